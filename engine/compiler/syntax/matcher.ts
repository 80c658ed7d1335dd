import { CONNECTIVES } from '../../language/forms/conditions';
import type { HoleSpec, Separator } from '../../language/holes';
import { MAX_NESTING } from '../../language/limits';
import { type HolePart, holePart, type Part } from '../../language/spelling';
import type { Span } from '../text/span';
import { bareNode, enclose, makeHole, makeNode, type OpenNode } from './building';
import { type Candidate, candidatesAt, type Place } from './candidates';
import { choiceEnds, listRanges, possibleEnds } from './extents';
import { findOutsideBrackets, isArticle, joinTokens, splitOutsideBrackets, type Token, unquote } from './tokens';
import type { Hole, ValidNode } from './tree';

export type Expectation =
  Exclude<Part, { kind: 'optional' }> | { readonly kind: 'end' } | { readonly kind: 'shallower' };

const END: Expectation = { kind: 'end' };

/** The furthest that any spelling got along a line that none fits. */
export interface Failure {
  readonly at: number;
  readonly expected: Expectation[];
  /** The line's own spelling and what it had matched, even where the trouble is within one of its holes. */
  readonly candidate: Candidate;
  readonly holes: Record<string, Hole>;
  /** The innermost spelling being tried. */
  readonly within: Candidate;
  /** Each expectation with the form that had it and that form's holes so far, for completion. */
  readonly attempts: {
    readonly expected: Expectation;
    readonly form: Candidate['form'];
    readonly holes: Record<string, Hole>;
  }[];
}

/** The tokens that a hole has taken. It becomes a `Hole` only if the rest of the line fits. */
interface Filling {
  readonly part: HolePart;
  readonly from: number;
  readonly to: number;
  readonly node: ValidNode | undefined;
  readonly items: readonly Filling[] | undefined;
  /** The hole before it in the spelling. */
  readonly previous: Filling | undefined;
}

interface Attempt {
  readonly candidate: Candidate;
  readonly to: number;
  lastFilled: Filling | undefined;
}

/** Fits the tokens of one line to the table of forms, by backtracking. */
export class Matcher {
  failure: Failure | undefined;
  private line: Attempt | undefined;
  private depth = 0;

  /** Failures are only followed when `explaining`, since valid lines need not pay for them. */
  constructor(
    private readonly file: string,
    private readonly tokens: readonly Token[],
    private readonly explaining = false,
  ) {}

  /** The first of `candidates` that fits the tokens exactly. */
  match(
    candidates: readonly Candidate[],
    from = 0,
    to: number = this.tokens.length,
    anchored = false,
  ): ValidNode | undefined {
    const outermost = this.line === undefined;
    let node: ValidNode | undefined;
    for (const candidate of candidates) {
      if (!this.explaining && !this.hasInOrder(candidate.keywords, from, to)) continue;
      const attempt: Attempt = { candidate, to, lastFilled: undefined };
      if (outermost) this.line = attempt;
      if (!this.matchParts(attempt, 0, from, anchored)) continue;
      const holes = {};
      node = bareNode(candidate.form, candidate.row, this.span(from, to), holes);
      this.fill(holes, attempt.lastFilled, node);
      (node as OpenNode).spelledFor = candidate.range;
      break;
    }
    if (outermost) this.line = undefined;
    return node;
  }

  private hasInOrder(words: readonly string[], from: number, to: number): boolean {
    let found = 0;
    for (let at = from; at < to && found < words.length; at++) if (this.tokens[at]?.text === words[found]) found++;
    return found === words.length;
  }

  /** A failure only counts once it is `anchored`: some keyword has shown that this spelling was meant. */
  private matchParts(attempt: Attempt, index: number, at: number, anchored: boolean): boolean {
    const part = attempt.candidate.parts[index];
    if (!part) return at === attempt.to || this.fail(attempt, at, END, anchored);
    if (part.kind === 'optional') {
      return (
        this.matchParts(attempt, index + 1, at, anchored) ||
        this.matchParts(attempt, index + 1 + part.length, at, anchored)
      );
    }
    if (at >= attempt.to) return this.fail(attempt, at, part, anchored);
    if (part.kind === 'literal') {
      if (this.tokens[at]?.text !== part.text) return this.fail(attempt, at, part, anchored);
      return this.matchParts(attempt, index + 1, at + 1, anchored || !isArticle(part.text));
    }
    if (part.list) {
      const list = this.readList(attempt, part, part.list, at, anchored);
      return list !== undefined && this.carryOn(attempt, index, list, anchored);
    }
    let found = false;
    for (const end of this.endsOf(attempt, part, at, attempt.to)) {
      const filling = this.read(attempt, part, at, end, anchored);
      if (filling && this.carryOn(attempt, index, filling, anchored)) return true;
      found ||= filling !== undefined;
    }
    return !found && this.fail(attempt, at, part, anchored);
  }

  private carryOn(attempt: Attempt, index: number, filling: Filling, anchored: boolean): boolean {
    const isKeyword = filling.part.choices !== undefined || filling.part.type === 'requirement';
    attempt.lastFilled = filling;
    if (this.matchParts(attempt, index + 1, filling.to, anchored || isKeyword)) return true;
    attempt.lastFilled = filling.previous;
    return false;
  }

  private endsOf(attempt: Attempt, part: HolePart, from: number, to: number): readonly number[] {
    return part.choices
      ? choiceEnds(part.choices, this.tokens, from, to)
      : possibleEnds(part.type, this.tokens, from, to, attempt.candidate.hasTail);
  }

  private readList(
    attempt: Attempt,
    part: HolePart,
    separator: Separator,
    from: number,
    anchored: boolean,
  ): Filling | undefined {
    const items: Filling[] = [];
    for (const [start, end] of listRanges(separator, this.tokens, from, attempt.to, attempt.candidate.hasTail)) {
      const item = this.readItem(attempt, part, start, end, anchored, anchored || items.length > 0);
      if (!item) break;
      items.push(item);
    }
    const last = items.at(-1);
    return last && { part, from, to: last.to, node: undefined, items, previous: attempt.lastFilled };
  }

  /** An item has to take all its tokens. Any but the first is anchored by the one before it. */
  private readItem(
    attempt: Attempt,
    part: HolePart,
    from: number,
    to: number,
    listAnchored: boolean,
    anchored: boolean,
  ): Filling | undefined {
    let found = false;
    for (const end of from < to ? this.endsOf(attempt, part, from, to) : []) {
      const item = this.read(attempt, part, from, end, anchored);
      if (!item) continue;
      if (end === to) return item;
      found = true;
      this.fail(attempt, end, END, listAnchored);
    }
    return void (found || this.fail(attempt, from, part, anchored));
  }

  private read(attempt: Attempt, part: HolePart, from: number, to: number, anchored: boolean): Filling | undefined {
    if (from === to) return undefined;
    const { type } = part;
    if (type !== 'condition' && type !== 'requirement' && type !== 'inline')
      return { part, from, to, node: undefined, items: undefined, previous: attempt.lastFilled };
    const node =
      type === 'condition'
        ? this.condition(attempt, from, to)
        : this.inline(part.spec.context ?? 'requirement', from, to, anchored);
    return node && { part, from, to, node, items: undefined, previous: attempt.lastFilled };
  }

  /** Makes the holes up to `filling`, in their order. `owner` takes in the nodes that they hold. */
  private fill(holes: Record<string, Hole>, filling: Filling | undefined, owner?: ValidNode): Record<string, Hole> {
    if (!filling) return holes;
    this.fill(holes, filling.previous, owner);
    const hole = this.holeOf(filling);
    holes[filling.part.name] = hole;
    if (owner) enclose(owner, hole);
    return holes;
  }

  private holeOf({ part, from, to, node, items }: Filling): Hole {
    const quoted = part.type === 'string' && !items ? this.tokens[from] : undefined;
    const text = quoted ? unquote(quoted) : joinTokens(this.tokens, from, to);
    return makeHole(
      part.spec,
      this.span(from, to),
      text,
      node,
      items?.map((item) => this.holeOf(item)),
    );
  }

  private conditionHole(spec: HoleSpec, from: number, to: number, node?: ValidNode, items?: Hole[]): Hole {
    return makeHole(spec, this.span(from, to), joinTokens(this.tokens, from, to), node, items);
  }

  private inline(place: Place, from: number, to: number, anchored: boolean): ValidNode | undefined {
    const first = this.tokens[from];
    return first && this.match(candidatesAt(place, first.text), from, to, anchored);
  }

  private condition(attempt: Attempt, from: number, to: number): ValidNode | undefined {
    if (this.depth >= MAX_NESTING) return void this.fail(attempt, this.tokens.length + 1, { kind: 'shallower' }, true);
    this.depth++;
    const node = this.junction(attempt, 'or', from, to);
    this.depth--;
    return node;
  }

  private junction(attempt: Attempt, form: 'or' | 'and', from: number, to: number): ValidNode | undefined {
    const spec = CONNECTIVES[form].holes.parts;
    const items: Hole[] = [];
    for (const [start, end] of splitOutsideBrackets(this.tokens, from, to, form)) {
      if (start === end) return void this.fail(attempt, start, holePart('parts', spec), true);
      const node = form === 'or' ? this.junction(attempt, 'and', start, end) : this.unary(attempt, start, end);
      if (!node || end - start === to - from) return node;
      items.push(this.conditionHole(spec, start, end, node));
    }
    return makeNode(form, this.span(from, to), { parts: this.conditionHole(spec, from, to, undefined, items) });
  }

  private unary(attempt: Attempt, from: number, to: number): ValidNode | undefined {
    const text = this.tokens[from]?.text;
    if (text === 'not' && to > from + 1) {
      const node = this.condition(attempt, from + 1, to);
      const part = node && this.conditionHole(CONNECTIVES.not.holes.part, from + 1, to, node);
      return part && makeNode('not', this.span(from, to), { part });
    }
    if (text !== '(') return this.inline('condition', from, to, true);
    const close = findOutsideBrackets(this.tokens, from + 1, to, (word) => word === ')');
    if (close === to - 1) return this.condition(attempt, from + 1, close);
    return void this.fail(attempt, Math.min(close + 1, to), close === to ? { kind: 'literal', text: ')' } : END, true);
  }

  private fail(attempt: Attempt, at: number, expected: Expectation, anchored: boolean): false {
    if (!this.explaining || !anchored || (this.failure && at < this.failure.at)) return false;
    const line = this.line ?? attempt;
    if (this.failure?.at === at) this.failure.expected.push(expected);
    else
      this.failure = {
        at,
        expected: [expected],
        candidate: line.candidate,
        holes: this.fill({}, line.lastFilled),
        within: attempt.candidate,
        attempts: [],
      };
    this.failure.attempts.push({ expected, form: attempt.candidate.form, holes: this.fill({}, attempt.lastFilled) });
    return false;
  }

  private span(from: number, to: number): Span {
    return { file: this.file, start: this.tokens[from]!.start, end: this.tokens[to - 1]!.end };
  }
}
