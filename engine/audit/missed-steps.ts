import type { Site } from '../compiler/program/ids';
import { quote } from '../compiler/text/wording';
import type { Game, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import type { Link } from './because/link';
import { replayTo } from './dead-ends';
import { type GraphOfPlay, LEADS_THERE } from './searches';

/** A step that a play can lose for good, in a game that can still be won. */
export interface MissedStep {
  /** It is the same after unrelated edits, so that an author can mark it as meant. */
  readonly key: string;
  readonly message: string;
  readonly site: Site;
  readonly because: readonly Link[];
  readonly commands: readonly string[];
}

/** The steps of an arc's current chapter that are still open. */
export interface UndoneSteps {
  readonly chapter: string;
  readonly steps: readonly string[];
}

/** The ways to lose each step that are replayed, since dice may spoil one. */
const MOST_TRIES = 8;

export function isStepDone(
  get: (slot: Slot) => number,
  { chapter, ticked }: Game['arcs'][number],
  index: number,
  step: number,
): boolean {
  return index < get(chapter) || (index === get(chapter) && (get(ticked) & (1 << step)) !== 0);
}

export function undoneIn(world: World): UndoneSteps[] {
  return world.game.arcs.flatMap((arc) => {
    const index = world.get(arc.chapter);
    const { title = '', steps = [] } = arc.arc.chapters[index] ?? {};
    const open = steps.filter((_, at) => !isStepDone((slot) => world.get(slot), arc, index, at));
    return open.length > 0 ? { chapter: title, steps: open.map((step) => step.title) } : [];
  });
}

export class MissedSteps {
  private readonly found = new Map<Site, MissedStep>();

  get all(): MissedStep[] {
    return [...this.found.values()];
  }

  /** For when a fuller search takes over, or the seed changes. */
  clear(): void {
    this.found.clear();
  }

  /** Looks among the states that a hunt has tried. One that leaves moves out cannot show that a step is lost. */
  *take(graph: GraphOfPlay, seed: number): Generator<void, void> {
    const { space, expanded, toWin } = graph;
    const { slice, table, endings, parents } = space;
    if (space.isLossy) return;
    for (const arc of slice.game.arcs) {
      // With a step go all those of later chapters, which are not listed again.
      const stopsAt = new Float64Array(expanded).fill(Infinity);
      for (const [index, chapter] of arc.arc.chapters.entries())
        for (const [at, { key, title, site }] of chapter.steps.entries()) {
          const ticks = graph.leadingTo((state) =>
            isStepDone((slot) => table.valueOf(state, slot) ?? 0, arc, index, at),
          );
          const firsts: number[] = [];
          for (let state = 0; state < expanded; state++) {
            if (ticks[state] || (stopsAt[state] ?? Infinity) < index) continue;
            stopsAt[state] = index;
            const isPlayable = endings.at(state) === 0 && toWin[state] === LEADS_THERE;
            if (isPlayable && ticks[parents.at(state)] === LEADS_THERE && firsts.length < MOST_TRIES)
              firsts.push(state);
          }
          for (const state of firsts) {
            const commands = this.found.has(site) ? undefined : replayTo(space, state, seed)?.commands;
            if (!commands) continue;
            const loss = `After ${quote(commands.at(-1) ?? '')}, the step ${quote(title)} can never be done.`;
            const time = slice.deadlines.length > 0 ? ', given time' : '';
            const rest = `The game can still be won${time}, but the chapter ${quote(chapter.title)} stays open.`;
            const because = [loss, rest].map((message) => ({ message, site }));
            this.found.set(site, { key: `step ${chapter.key} ${key}`, message: loss, site, because, commands });
          }
          yield;
        }
    }
  }
}
