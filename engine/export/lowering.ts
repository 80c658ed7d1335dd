import { childrenOf, type ValidNode } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import type { Conversion } from './conversion';

export type Arc = ValidNode<'define-arc'>;

export interface Chapter {
  readonly node: ValidNode<'chapter'>;
  readonly arc: Arc;
  readonly index: number;
}

/** The plain Chord that is being gathered to stand for Fretboard's own additions. */
export class Lowering {
  readonly counters = new Map<string, string>();
  readonly rules: string[] = [];
  readonly phrases: string[] = [];
  readonly goals: string[] = [];
  /** The steps of the sequence that counts turns. */
  readonly clock: string[] = [];
  /** The arcs' tests in plain Chord. They are not in the story yet, so a line that is copied needs them. */
  conditions: Change = [];

  constructor(readonly conversion: Conversion) {}

  counter(wanted: string, most = 1): string {
    const name = this.conversion.freeName(toKey(wanted));
    this.counters.set(name, `define counter ${name} starts 0 between 0 and ${most}`);
    return name;
  }

  phrase(wanted: string, text: string): string {
    const key = this.conversion.freeName(wanted);
    // A brace in a title is only text, where in a phrase it would begin a marker.
    this.phrases.push(`  ${key}:`, `    ${text.replaceAll('{', '(').replaceAll('}', ')')}`);
    return key;
  }

  rule(condition: string, body: readonly string[], once = true): void {
    const head = `on every turn while ${condition}${once ? ', once' : ''}`;
    this.rules.push(head, ...body.map((line) => line && `  ${line}`), 'end on', '');
  }

  /** The counter of an arc's finished chapters. */
  progress(arc: Arc): string {
    return this.counter(`${arc.holes.name.text.replace(/^the /i, '')} chapters`, childrenOf(arc, 'chapter').length);
  }

  /** The counter that says whether a step has ticked. */
  met(chapter: string, step: string): string {
    return this.counter(`${chapter}-${step} met`);
  }

  isCurrent({ arc, index }: Chapter): string {
    const counter = this.progress(arc);
    return `${index > 0 ? `${counter} is at least ${index} and ` : ''}${counter} is at most ${index}`;
  }
}
