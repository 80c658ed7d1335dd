import type { DialectRange } from '../../language/dialect';
import type { Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import type { Span } from '../../compiler/text/span';
import type { Additions } from './additions';
import type { StoryView } from './story-view';

/** `lost` is not carried over, `differs` plays another way, and `chosen` is a choice made for the author. */
export type Cost = 'lost' | 'differs' | 'chosen';

export interface Repair {
  /** Completes "The export …". */
  readonly does: string;
  /** Absent where the repaired story plays as the original does. */
  readonly cost?: Cost;
  readonly change: (additions: Additions) => Change;
}

/** One place where a story breaks a rule. */
export interface Finding {
  readonly node: Node;
  /** The part of a text that is at fault, where that is less than its line. */
  readonly span?: Span;
  /** What Sharpee does with the line, as a sentence. */
  readonly problem: string;
  readonly repair?: Repair;
}

/** Something that Sharpee enforces and Fretboard does not. Its hint and its repair both come from `find`. */
export interface SharpeeRule extends DialectRange {
  /** The code of its hints. Programs may rely on it. */
  readonly code: string;
  /** Whether Sharpee would not compile or load the story, or would only play it another way. */
  readonly inSharpee: 'refused' | 'differs';
  /** A warning that the compiler gives for the same line, which the hint then joins. */
  readonly warning?: string;
  readonly find: (view: StoryView) => readonly Finding[];
}

export function placeOf({ node, span = node.head }: Finding): { readonly span: Span } {
  return { span };
}

export function messageOf({ problem, repair }: Finding): string {
  return repair ? `${problem} The export ${repair.does}.` : problem;
}

/** A rule's findings among some nodes or other items, each of which gives one at most. */
export function findingsAmong<T>(items: Iterable<T>, inspect: (item: T) => Finding | false | undefined): Finding[] {
  // Every rule comes through here for every line, and `flatMap` took a tenth of an export.
  const findings: Finding[] = [];
  for (const item of items) {
    const finding = inspect(item);
    if (finding) findings.push(finding);
  }
  return findings;
}
