import type { Program } from '../compiler/program/program';

/** A stock text that is no reply to an action, and so cannot be overridden. */
export interface Wording {
  /** As `Locale.texts` has it. */
  readonly key: string;
  readonly label: string;
  readonly text: string;
}

export function wordingsOf(_program: Program): Wording[] {
  return [];
}
