import { type Labels, labelsFor } from '../commands/gloss';
import { completeCommand, suggestCommands } from '../commands/suggest';
import type { Locale } from '../compiler/program/program';
import { type Scene, SceneTracker } from '../rewards/scene';
import { shownRung } from '../runtime/schedule/meters';
import { shownStatus, type Status } from '../runtime/status';
import type { QueryContext } from '../service/context';
import type { Playing } from './replayer';
import { type ShownTurn, showTurn } from './transcript';

interface Page {
  /** Only the latest, so that a long game costs no more than a short one. */
  readonly turns: readonly ShownTurn[];
  readonly hasEarlier: boolean;
  /** The turn that an edit first changed, if it lies before these, and how many turns would take it in. */
  readonly earlierChange: { readonly number: number; readonly count: number } | undefined;
}

/** All that the play pane shows above its details. */
export interface Pane extends Page, Pick<Playing, 'seat' | 'differsAt'> {
  /** The valid revision that is being played, and that the sites belong to. */
  readonly revision: number;
  readonly status: Status;
  readonly rungs: readonly { readonly name: string; readonly at: number }[] | undefined;
  /** The seats that are taken. */
  readonly seats: readonly number[];
  readonly suggestions: readonly string[];
  /** The answers of the question that is open. */
  readonly choices: readonly string[];
  readonly language?: Omit<Locale, 'texts'>;
  /** What the suggestions and the answers read as in a translation. */
  readonly labels?: Labels;
  readonly scene: Scene;
  /** The pictures that are on, by the index of the turn that shows them. */
  readonly pictures: Readonly<Record<number, Scene>>;
}

export interface Progress extends Pick<Playing, 'played' | 'pauses'> {
  /** There is none until the replay has caught up. */
  readonly pane: Pane | undefined;
}

const MOST_SUGGESTIONS = 8;

/** A line of many commands counts for as many turns. */
function lastPage({ run, seat, differsAt }: Playing, wanted: number): Page {
  const turns: ShownTurn[] = [];
  let [count, hasEarlier] = [0, false];
  let earlierChange: Page['earlierChange'];
  for (const [index, turn] of [...run.turns.entries()].reverse()) {
    if (!run.isReadBy(seat, turn)) continue;
    hasEarlier = count >= wanted;
    count += turn.turnEnds.length || 1;
    if (!hasEarlier) turns.push(showTurn(turn, index, run.game.program));
    else if (turn.step === differsAt) earlierChange = { number: turn.status.turn, count };
  }
  return { turns: turns.reverse(), hasEarlier, earlierChange };
}

function mediaOf({ run, seat }: Playing): Pick<Pane, 'scene' | 'pictures'> {
  const tracker = new SceneTracker();
  const turns = run.game.program.assets.length > 0 ? run.turns : [];
  for (const [index, turn] of turns.entries())
    if (run.isReadBy(seat, turn)) tracker.follow(index, turn.events, turn.turnEnds);
  const shown = turns.map((_, index) => [index, tracker.picturesAt(index)] as const);
  return { scene: tracker.scene, pictures: Object.fromEntries(shown.filter(([, { length }]) => length > 0)) };
}

/** `steps` is how many commands lead to the designer's place. There is no answer until the story has been valid. */
export function playPane(
  context: QueryContext,
  { steps, turns }: { readonly steps: number; readonly turns: number },
): Progress | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const { run, world, seat, differsAt, played, pauses } = playing;
  if (played < steps) return { played, pauses, pane: undefined };
  const status = shownStatus(world);
  const { ranks, locale } = run.game.program;
  const suggestions = status.ending ? ['undo', 'restart'] : suggestCommands(world, MOST_SUGGESTIONS);
  const pane: Pane = {
    ...lastPage(playing, turns),
    ...mediaOf(playing),
    revision: lastValid.revision,
    seat,
    differsAt,
    status,
    rungs: ranks?.rungs.map((rung) => ({ name: shownRung(rung), at: rung.at })),
    seats: run.party.sessions.flatMap((session, at) => (session ? at + 1 : [])),
    suggestions,
    ...(locale && {
      language: { tag: locale.tag, direction: locale.direction },
      labels: labelsFor(world, suggestions),
    }),
    choices: world.game.cast?.choices(world).map(({ text }) => text) ?? [],
  };
  return { played, pauses, pane };
}

/** The answer repeats what was typed, since more may have been by the time it comes. */
export function commandCompletions(
  context: QueryContext,
  { typed }: { readonly typed: string },
): { readonly typed: string; readonly commands: readonly string[] } {
  const world = typed.trim() === '' ? undefined : context.playing()?.world;
  return { typed, commands: world ? completeCommand(world, typed) : [] };
}
