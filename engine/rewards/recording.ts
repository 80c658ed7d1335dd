import type { Program } from '../compiler/program/program';

export const [RECORDING_FORMAT, RECORDING_VERSION] = ['fretboard-playthrough', 1];

/** A line that a player typed, with the turns taken and the score once it had been answered. */
export interface RecordedCommand {
  readonly input: string;
  readonly turn: number;
  readonly score: number;
  /** It was not understood. */
  readonly missed?: true | undefined;
  /** A translated game offered it, and shows it in its own language. */
  readonly isOffered?: true | undefined;
}

/** One player's time with a published game, as the file that they can save has it. */
export interface Recording {
  readonly format: string;
  readonly version: number;
  readonly story: { readonly id: string; readonly title: string };
  readonly seed: number;
  /** It goes on from a saved place whose earlier commands were not kept. */
  readonly isPartial?: true | undefined;
  readonly commands: readonly RecordedCommand[];
}

export const identityOf = ({ ifid, id, title }: Program['about']): Recording['story'] => ({
  id: ifid ?? id ?? title,
  title,
});
