import { CONNECTIVES } from '../../language/forms/conditions';
import type { HoleSpec, Separator } from '../../language/holes';
import { MAX_NESTING } from '../../language/limits';
import { type HolePart, holePart, type Part } from '../../language/spelling';
import { appended } from '../text/lists';
import type { Span } from '../text/span';
import { Attempt } from './attempt';
import { bareNode, enclose, makeHole, makeNode, type OpenNode } from './building';
import { type Candidate, candidatesAt, LINE_END, type Place } from './candidates';
import { itemEnd, longestEnd, nextItemStart, shortestEnd } from './extents';
import { findOutsideBrackets, isArticle, isSingleSpaced, joinTokens, type Token, unquote } from './tokens';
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

const isOr = (text: string): boolean => text === 'or';
const isAnd = (text: string): boolean => text === 'and';

function holdsNode({ type }: HolePart): boolean {
  return type === 'inline' || type === 'condition' || type === 'requirement';
}

/** The fixed words of a spelling from one of its parts on. */
function wordsAfter(parts: readonly Part[], index: number): string[] {
  const upTo = parts.findIndex((part, at) => at > index && part.kind === 'literal');
  return parts.slice(index + 1, upTo + 1).flatMap((part) => {
    if (part.kind === 'literal') return part.text;
    return (part.kind === 'hole' && part.choices?.flat()) || [];
  });
}

const DURING = ['during'];
const AFTER_ACTIONS = ['during', 'anything'];

/** The words, other than those that end any list, that can come after this one. */
function followersOf({ parts, elidesWhile }: Candidate, index: number, list: HolePart): readonly string[] | undefined {
  if (list.type === 'knowledge') return wordsAfter(parts, index);
  if (list.type === 'action') return AFTER_ACTIONS;
  return elidesWhile ? DURING : undefined;
}

/** Fits the tokens of a line to the table of forms, by backtracking. */
export class Matcher {
  failure: Failure | undefined;
  private line: Attempt | undefined;
  private depth = 0;
  private lastSpan: Span | undefined;

  /**
   * Failures are only followed when `explaining`, since valid lines need not pay for them. Given the file's `source`,
   * holes take their text from it, which is quicker than joining tokens.
   */
  constructor(
    private readonly file: string,
    private readonly tokens: readonly Token[],
    private readonly explaining = false,
    private readonly source?: string,
  ) {}

  /** The first of `candidates` that fits the tokens exactly. */
  match(
    candidates: readonly Candidate[],
    from = 0,
    to: number = this.tokens.length,
    anchored = false,
  ): ValidNode | undefined {
    return this.matchWithin(undefined, candidates, from, to, anchored);
  }

  private matchWithin(
    outer: Attempt | undefined,
    candidates: readonly Candidate[],
    from: number,
    to: number,
    anchored: boolean,
  ): ValidNode | undefined {
    const absent = this.explaining || candidates.length === 1 ? 0 : ~this.bitsOf(from, to);
    for (const candidate of candidates) {
      if (candidate.keywordBits & absent) continue;
      if (!this.explaining && !this.hasInOrder(candidate.keywords, from, to)) continue;
      const attempt = outer ? (outer.inner ??= new Attempt(candidate)) : (this.line ??= new Attempt(candidate));
      attempt.candidate = candidate;
      attempt.to = to;
      attempt.filled = 0;
      if (!this.matchParts(attempt, 0, from, anchored)) continue;
      const holes = {};
      const node = bareNode(candidate.form, candidate.row, this.span(from, to), holes);
      (node as OpenNode).spelledFor = candidate.range;
      this.fill(holes, attempt, node);
      return node;
    }
    return undefined;
  }

  private bitsOf(from: number, to: number): number {
    let bits = 0;
    for (let at = from; at < to; at++) bits |= this.tokens[at]!.bit;
    return bits;
  }

  private hasInOrder(words: readonly string[], from: number, to: number): boolean {
    let found = 0;
    for (let at = from; at < to && found < words.length; at++) if (this.tokens[at]?.text === words[found]) found++;
    return found === words.length;
  }

  /** A failure only counts once it is `anchored`: some keyword has shown that this spelling was meant. */
  private matchParts(attempt: Attempt, index: number, at: number, anchored: boolean): boolean {
    const { parts, onsets } = attempt.candidate;
    if (!this.explaining) {
      if (at === attempt.to) return (onsets[index]! & LINE_END) !== 0;
      if ((onsets[index]! & this.tokens[at]!.bit) === 0) return false;
    }
    const part = index < parts.length ? parts[index] : undefined;
    if (!part) return at === attempt.to || this.fail(attempt, at, END, anchored);
    if (part.kind === 'optional') {
      return (
        this.matchParts(attempt, index + 1, at, anchored) ||
        this.matchParts(attempt, index + 1 + part.length, at, anchored)
      );
    }
    const token = at < attempt.to ? this.tokens[at] : undefined;
    if (!token) return this.fail(attempt, at, part, anchored);
    if (part.kind === 'literal') {
      // “during the storm” is short for “while during the storm”.
      if (token.text === 'during' && part.text === 'while' && attempt.candidate.elidesWhile)
        return this.matchParts(attempt, index + 1, at, true);
      if (token.text !== part.text) return this.fail(attempt, at, part, anchored);
      return this.matchParts(attempt, index + 1, at + 1, anchored || !isArticle(part.text));
    }
    if (part.list) return this.matchList(attempt, index, part, part.list, at, anchored);
    let found = false;
    const longest = longestEnd(part, token, this.tokens, at, attempt.to, attempt.candidate.hasTail);
    for (let end = shortestEnd(part, token, at, longest); end <= longest; end++) {
      const node = this.nodeIn(attempt, part, at, end, anchored);
      if (!node && holdsNode(part)) continue;
      found = true;
      attempt.push(part, at, end, node);
      if (this.carryOn(attempt, index, part, end, anchored)) return true;
    }
    return !found && this.fail(attempt, at, part, anchored);
  }

  /** Goes on after the hole that was just filled, and empties it again if the rest does not fit. */
  private carryOn(attempt: Attempt, index: number, part: HolePart, at: number, anchored: boolean): boolean {
    const isKeyword = part.choices !== undefined || part.type === 'requirement';
    if (this.matchParts(attempt, index + 1, at, anchored || isKeyword)) return true;
    attempt.filled--;
    return false;
  }

  /** A list takes as many items as it can, and never gives any back. */
  private matchList(
    attempt: Attempt,
    index: number,
    part: HolePart,
    separator: Separator,
    from: number,
    anchored: boolean,
  ): boolean {
    let items: Hole[] | undefined;
    let to = from;
    const followers = followersOf(attempt.candidate, index, part);
    for (
      let start: number | undefined = from;
      start !== undefined;
      start = nextItemStart(separator, this.tokens, to, attempt.to)
    ) {
      const end = itemEnd(separator, this.tokens, start, attempt.to, attempt.candidate.hasTail, followers);
      const item = this.readItem(attempt, part, start, end, anchored, anchored || items !== undefined);
      if (!item) break;
      items = appended(items, item);
      to = end;
    }
    if (!items) return false;
    attempt.push(part, from, to, undefined, items);
    return this.carryOn(attempt, index, part, to, anchored);
  }

  /** An item has to take all its tokens. Any but the first is anchored by the one before it. */
  private readItem(
    attempt: Attempt,
    part: HolePart,
    from: number,
    to: number,
    listAnchored: boolean,
    anchored: boolean,
  ): Hole | undefined {
    const first = from < to ? this.tokens[from] : undefined;
    if (!first) return void this.fail(attempt, from, part, anchored);
    let found = false;
    const longest = longestEnd(part, first, this.tokens, from, to, attempt.candidate.hasTail);
    for (let end = shortestEnd(part, first, from, longest); end <= longest; end++) {
      const node = this.nodeIn(attempt, part, from, end, anchored);
      if (!node && holdsNode(part)) continue;
      if (end === to) return this.hole(part.spec, from, to, node, undefined, part.type === 'string');
      found = true;
      this.fail(attempt, end, END, listAnchored);
    }
    return void (found || this.fail(attempt, from, part, anchored));
  }

  private nodeIn(attempt: Attempt, part: HolePart, from: number, to: number, anchored: boolean): ValidNode | undefined {
    if (part.type === 'condition') return this.condition(attempt, from, to);
    return holdsNode(part) ? this.inline(attempt, part.spec.context ?? 'requirement', from, to, anchored) : undefined;
  }

  /** Makes the holes that have been filled. `owner` takes in the nodes that they hold. */
  private fill(holes: Record<string, Hole>, { fillings, filled }: Attempt, owner?: ValidNode): Record<string, Hole> {
    for (let at = 0; at < filled; at++) {
      const { part, from, to, node, items } = fillings[at]!;
      const hole = this.hole(part.spec, from, to, node, items, part.type === 'string' && !items);
      holes[part.name] = hole;
      if (owner && holdsNode(part)) enclose(owner, hole);
    }
    return holes;
  }

  private hole(
    spec: HoleSpec,
    from: number,
    to: number,
    node?: ValidNode,
    items?: readonly Hole[],
    isString = false,
  ): Hole {
    const span = this.span(from, to);
    const only = to === from + 1 ? this.tokens[from] : undefined;
    if (only) return makeHole(spec, span, isString ? unquote(only) : only.text, node, items);
    const { source, tokens } = this;
    const isInSource = source !== undefined && isSingleSpaced(source, tokens, from, to);
    return makeHole(
      spec,
      span,
      isInSource ? source.slice(span.start, span.end) : joinTokens(tokens, from, to),
      node,
      items,
    );
  }

  private inline(outer: Attempt, place: Place, from: number, to: number, anchored: boolean): ValidNode | undefined {
    const first = this.tokens[from];
    return first && this.matchWithin(outer, candidatesAt(place, first.text), from, to, anchored);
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
    let items: Hole[] | undefined;
    for (let start = from; start <= to;) {
      const end = findOutsideBrackets(this.tokens, start, to, form === 'or' ? isOr : isAnd);
      if (start === end) return void this.fail(attempt, start, holePart('parts', spec), true);
      const node = form === 'or' ? this.junction(attempt, 'and', start, end) : this.unary(attempt, start, end);
      if (!node || end - start === to - from) return node;
      items = appended(items, this.hole(spec, start, end, node));
      start = end + 1;
    }
    return makeNode(form, this.span(from, to), { parts: this.hole(spec, from, to, undefined, items) });
  }

  private unary(attempt: Attempt, from: number, to: number): ValidNode | undefined {
    const text = this.tokens[from]?.text;
    if (text === 'not' && to > from + 1) {
      const node = this.condition(attempt, from + 1, to);
      const part = node && this.hole(CONNECTIVES.not.holes.part, from + 1, to, node);
      return part && makeNode('not', this.span(from, to), { part });
    }
    if (text !== '(') return this.inline(attempt, 'condition', from, to, true);
    const close = findOutsideBrackets(this.tokens, from + 1, to, (word) => word === ')');
    if (close === to - 1) return this.condition(attempt, from + 1, close);
    return void this.fail(attempt, Math.min(close + 1, to), close === to ? { kind: 'literal', text: ')' } : END, true);
  }

  private fail(attempt: Attempt, at: number, expected: Expectation, anchored: boolean): false {
    if (this.explaining && anchored && !(this.failure && at < this.failure.at)) this.noteFailure(attempt, at, expected);
    return false;
  }

  private noteFailure(attempt: Attempt, at: number, expected: Expectation): void {
    const line = this.line ?? attempt;
    if (this.failure?.at !== at) {
      const holes = this.fill({}, line);
      this.failure = { at, expected: [], candidate: line.candidate, holes, within: attempt.candidate, attempts: [] };
    }
    this.failure.expected.push(expected);
    this.failure.attempts.push({ expected, form: attempt.candidate.form, holes: this.fill({}, attempt) });
  }

  /** A list of one item, the node in it and that node's hole often cover the same words, and share one span. */
  private span(from: number, to: number): Span {
    const { start } = this.tokens[from]!;
    const { end } = this.tokens[to - 1]!;
    if (this.lastSpan?.start !== start || this.lastSpan.end !== end) this.lastSpan = { file: this.file, start, end };
    return this.lastSpan;
  }
}
