import type { Publication } from '../../engine/export/publication';
import type { Hinter } from '../../engine/hints/hint';
import type { Best } from '../../engine/rewards/bests';
import type { Playthrough } from '../../engine/rewards/playthrough';
import type { Locate } from '../play/media';

/** Afresh, from where the player left off, or as the ghost's. */
export type Beginning = 'new' | 'resumed' | 'ghost';

/** What the page needs from the browser. */
export interface Host {
  readonly publication: Publication;
  readonly locate: Locate;
  readonly best: () => Best | undefined;
  readonly start: (how: Beginning) => Pick<Run, 'playthrough' | 'hinter'>;
  readonly canResume: () => boolean;
  /** Its world is kept in step with others', and cannot go back to a save. */
  readonly refusesSaves?: boolean;
  /** The browser has refused the player's place. */
  readonly isForgetful: () => boolean;
  readonly isMuted: () => boolean;
  readonly setMuted: (isMuted: boolean) => void;
  /** Hands over a file whose name is the story's title and then `ending`. */
  readonly download: (ending: string, text: string) => void;
}

export interface Run {
  readonly key: number;
  readonly playthrough: Playthrough;
  readonly hinter: Hinter | undefined;
  readonly ghost: { readonly commands: readonly string[]; readonly which: string } | undefined;
}

export type Start = (how: Beginning, ghost?: Run['ghost']) => void;
