import { FORMS } from '../language/forms';
import type { HoleSpec } from '../language/holes';
import { MAX_NESTING } from '../language/limits';
import type { HolePart, Part } from '../language/spelling';
import type { Span } from '../text/span';
import { makeNode, type OpenNode } from './building';
import { type Candidate, candidatesAt, type Place } from './candidates';
import { listRanges, possibleEnds } from './extents';
import { findOutsideBrackets, isArticle, joinTokens, splitOutsideBrackets, type Token, unquote } from './tokens';
import type { Hole } from './tree';

export type Expectation =
  Exclude<Part, { kind: 'optional' }> | { readonly kind: 'end' } | { readonly kind: 'shallower' };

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

interface Attempt {
  readonly candidate: Candidate;
  readonly to: number;
  readonly holes: Record<string, Hole>;
}

/** Fits the tokens of one line to the table of forms, by backtracking. */
export class Matcher {
  failure: Failure | undefined;
  private line: Attempt | undefined;
  private depth = 0;

  /** Failures are only followed when `explaining`, since sound lines need not pay for them. */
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
  ): OpenNode | undefined {
    const outermost = this.line === undefined;
    let node: OpenNode | undefined;
    for (const candidate of candidates) {
      const attempt = { candidate, to, holes: {} };
      if (outermost) this.line = attempt;
      if (!this.matchParts(attempt, 0, from, anchored)) continue;
      node = makeNode(candidate.form, this.span(from, to), attempt.holes);
      if (candidate.range) node.spelledFor = candidate.range;
      break;
    }
    if (outermost) this.line = undefined;
    return node;
  }

  /** A failure only counts once it is `anchored`: some keyword has shown that this spelling was meant. */
  private matchParts(attempt: Attempt, index: number, at: number, anchored: boolean): boolean {
    const part = attempt.candidate.parts[index];
    if (!part) return at === attempt.to || this.fail(attempt, at, { kind: 'end' }, anchored);
    if (part.kind === 'optional') {
      return (
        this.matchParts(attempt, index + 1, at, anchored) ||
        this.matchParts(attempt, index + 1 + part.length, at, anchored)
      );
    }
    if (at >= attempt.to) return this.fail(attempt, at, part, anchored);
    if (part.kind === 'literal') {
      if (this.tokens[at]!.text !== part.text) return this.fail(attempt, at, part, anchored);
      return this.matchParts(attempt, index + 1, at + 1, anchored || !isArticle(part.text));
    }
    const earlier = attempt.holes[part.name];
    const carryOn = (hole: Hole, end: number): boolean => {
      attempt.holes[part.name] = hole;
      const isKeyword = part.choices !== undefined || part.spec.type === 'requirement';
      if (this.matchParts(attempt, index + 1, end, anchored || isKeyword)) return true;
      if (earlier) attempt.holes[part.name] = earlier;
      else delete attempt.holes[part.name];
      return false;
    };
    return part.spec.list
      ? this.matchList(attempt, part, at, anchored, carryOn)
      : this.matchHole(attempt, part, at, attempt.to, anchored, carryOn);
  }

  private matchHole(
    attempt: Attempt,
    part: HolePart,
    from: number,
    to: number,
    anchored: boolean,
    carryOn: (hole: Hole, end: number) => boolean,
  ): boolean {
    if (from >= to) return this.fail(attempt, from, part, anchored);
    const { tokens } = this;
    const ends = part.choices
      ? part.choices
          .filter((words) => from + words.length <= to && words.every((word, at) => tokens[from + at]!.text === word))
          .map((words) => from + words.length)
      : possibleEnds(part.spec.type, tokens, from, to, attempt.candidate.hasTail);
    let found = false;
    for (const end of ends) {
      const hole = this.read(attempt, part.spec, from, end, anchored);
      if (hole && carryOn(hole, end)) return true;
      found ||= hole !== undefined;
    }
    return found ? false : this.fail(attempt, from, part, anchored);
  }

  private matchList(
    attempt: Attempt,
    part: HolePart,
    from: number,
    anchored: boolean,
    carryOn: (hole: Hole, end: number) => boolean,
  ): boolean {
    const ranges = listRanges(part.spec, this.tokens, from, attempt.to, attempt.candidate.hasTail);
    const items: Hole[] = [];
    for (const [start, end] of ranges) {
      const keep = (item: Hole, at: number): boolean =>
        at === end ? items.push(item) > 0 : this.fail(attempt, at, { kind: 'end' }, anchored);
      if (!this.matchHole(attempt, part, start, end, anchored || items.length > 0, keep)) break;
    }
    if (items.length === 0) return false;
    const end = ranges[items.length - 1]![1];
    return carryOn(
      { spec: part.spec, span: this.span(from, end), text: joinTokens(this.tokens, from, end), items },
      end,
    );
  }

  private read(attempt: Attempt, spec: HoleSpec, from: number, to: number, anchored: boolean): Hole | undefined {
    if (from === to) return undefined;
    const span = this.span(from, to);
    if (spec.type === 'string') return { spec, span, text: unquote(this.tokens[from]!) };
    if (spec.type !== 'condition' && spec.type !== 'requirement' && spec.type !== 'inline') {
      return { spec, span, text: joinTokens(this.tokens, from, to) };
    }
    const node =
      spec.type === 'condition'
        ? this.condition(attempt, from, to)
        : this.inline(spec.context ?? 'requirement', from, to, anchored);
    return node && { spec, span, text: joinTokens(this.tokens, from, to), node };
  }

  private inline(place: Place, from: number, to: number, anchored: boolean): OpenNode | undefined {
    return this.match(candidatesAt(place, this.tokens[from]!.text), from, to, anchored);
  }

  private condition(attempt: Attempt, from: number, to: number): OpenNode | undefined {
    if (this.depth >= MAX_NESTING) return void this.fail(attempt, this.tokens.length + 1, { kind: 'shallower' }, true);
    this.depth++;
    const node = this.junction(attempt, 'or', from, to);
    this.depth--;
    return node;
  }

  private junction(attempt: Attempt, form: 'or' | 'and', from: number, to: number): OpenNode | undefined {
    const spec = FORMS[form].holes.parts!;
    const items: Hole[] = [];
    for (const [start, end] of splitOutsideBrackets(this.tokens, from, to, form)) {
      if (start === end)
        return void this.fail(attempt, start, { kind: 'hole', name: 'parts', spec, choices: undefined }, true);
      const node = form === 'or' ? this.junction(attempt, 'and', start, end) : this.unary(attempt, start, end);
      if (!node || end - start === to - from) return node;
      items.push({ spec, span: this.span(start, end), text: joinTokens(this.tokens, start, end), node });
    }
    const span = this.span(from, to);
    return makeNode(form, span, { parts: { spec, span, text: joinTokens(this.tokens, from, to), items } });
  }

  private unary(attempt: Attempt, from: number, to: number): OpenNode | undefined {
    const { text } = this.tokens[from]!;
    if (text === 'not' && to > from + 1) {
      const part = this.read(attempt, FORMS.not.holes.part!, from + 1, to, true);
      return part && makeNode('not', this.span(from, to), { part });
    }
    if (text !== '(') return this.inline('condition', from, to, true);
    const close = findOutsideBrackets(this.tokens, from + 1, to, (word) => word === ')');
    if (close === to - 1) return this.condition(attempt, from + 1, close);
    return void this.fail(
      attempt,
      Math.min(close + 1, to),
      close === to ? { kind: 'literal', text: ')' } : { kind: 'end' },
      true,
    );
  }

  private fail(attempt: Attempt, at: number, expected: Expectation, anchored: boolean): false {
    if (!this.explaining || !anchored || (this.failure && at < this.failure.at)) return false;
    if (this.failure?.at === at) this.failure.expected.push(expected);
    else
      this.failure = {
        at,
        expected: [expected],
        candidate: this.line!.candidate,
        holes: { ...this.line!.holes },
        within: attempt.candidate,
        attempts: [],
      };
    this.failure.attempts.push({ expected, form: attempt.candidate.form, holes: { ...attempt.holes } });
    return false;
  }

  private span(from: number, to: number): Span {
    return { file: this.file, start: this.tokens[from]!.start, end: this.tokens[to - 1]!.end };
  }
}
