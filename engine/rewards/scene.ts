import type { MediaEvent, TurnEvent } from '../runtime/events';
import type { TurnEnd } from '../runtime/session';

/** The music, ambient sounds and pictures that are on, as the cues that began them. */
export type Scene = readonly MediaEvent[];

/** A cue replaces whatever has its channel. */
const channelOf = ({ cue, layer }: MediaEvent): string => cue.replace(/.*-/, '') + (layer ?? '');

function after(scene: Scene, event: TurnEvent): Scene {
  if (event.kind !== 'media' || event.cue === 'play-sound') return scene;
  const { cue, path } = event;
  const rest = scene.filter((on) =>
    cue === 'hide-image' ? on.cue !== 'show-image' : cue !== 'clear' && channelOf(on) !== channelOf(event),
  );
  return path ? [...rest, event] : rest;
}

/** Keeps the scene in step with a world that can go back, which holds none of it. */
export class SceneTracker {
  /** The scene of the saved place. */
  saved: Scene = [];
  /** Each scene, with the length that the world's journal had once it was set. */
  private history: (readonly [journal: number, scene: Scene])[];
  /** The line of play at which each picture last came into view, by its path. */
  private readonly shownAt = new Map<string | undefined, number>();

  constructor(first: Scene = []) {
    this.history = [[0, first]];
  }

  get scene(): Scene {
    return this.history.at(-1)?.[1] ?? [];
  }

  /** The pictures to draw with a line of play. Each that is on is drawn once. */
  picturesAt(line: number): Scene {
    return this.scene.filter(({ cue, path }) => cue === 'show-image' && (this.shownAt.get(path) ?? 0) === line);
  }

  /** With no `turnEnds`, as for the opening, the events are taken as one. */
  follow(line: number, events: readonly TurnEvent[], turnEnds: readonly TurnEnd[] = []): void {
    const before = this.scene;
    let start = 0;
    for (const { events: end, journal, outcome } of turnEnds) {
      const own = events.slice(start, (start = end));
      const isRestored = own.some((event) => event.kind === 'text' && event.message === 'restoring-game-restored');
      this.history = this.history.filter(([mark]) => mark <= journal && outcome !== 'restarting');
      if (outcome === 'saving') this.saved = this.scene;
      this.set(journal, own.reduce(after, isRestored ? this.saved : this.scene));
    }
    this.set(this.history.at(-1)?.[0] ?? 0, events.slice(start).reduce(after, this.scene));
    for (const cue of this.scene) if (events.includes(cue) || !before.includes(cue)) this.shownAt.set(cue.path, line);
  }

  private set(journal: number, scene: Scene): void {
    if (scene !== this.scene) this.history.push([journal, scene]);
  }
}
