import { type Milestone, milestoneInWords, milestonesOf } from '../chart/milestones';
import { Probed } from '../chart/probes';
import type { Program } from '../compiler/program/program';
import type { Game } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { Session } from '../runtime/session';
import type { KnownRun } from './clock';

/** What a player who earns nothing for a long time is slowest to find. */
export interface Stall {
  /** “giving the bun”. */
  readonly milestone: string;
  /** The command by which the best run does it. */
  readonly command: string;
  /** How long they take over it. Nothing if they never do it. */
  readonly turns: number | undefined;
}

/** A run that ends with its drought, which begins after `from` commands. */
export interface StalledRun extends KnownRun {
  readonly from: number;
}

/** The milestones that a run passes, in order, each with the number of commands that it has taken by then. */
function passedBy(probed: Probed, game: Game, all: Milestone[], { commands, seed }: KnownRun): Map<Milestone, number> {
  const [session, passed] = [new Session(game, { seed }), new Map<Milestone, number>()];
  const note = (count: number): void => {
    for (const one of all) if (!passed.has(one) && probed.hasHappened(session.world, one)) passed.set(one, count);
  };
  session.start();
  note(0);
  for (const [at, command] of commands.entries()) {
    session.world.journal = [];
    session.send(command);
    note(at + 1);
  }
  return passed;
}

/** Only what the best run does counts as getting on, since a player can pick up any number of useless things. */
export function stallOf(program: Program, best: KnownRun, run: StalledRun): Stall | undefined {
  const all = [...milestonesOf(program).values()].filter(({ kind }) => kind !== 'ending');
  const probed = new Probed(program, all);
  const game = loadGame(probed.program);
  const needed = passedBy(probed, game, all, best);
  const passed = passedBy(probed, game, [...needed.keys()], run);
  const missing = [...needed.keys()].find((one) => !passed.has(one));
  const steps = [...passed].filter(([, count]) => count > run.from);
  if (missing) steps.push([missing, run.commands.length]);
  const waits = steps.map(([milestone, count], at) => ({ milestone, turns: count - (steps[at - 1]?.[1] ?? run.from) }));
  const [longest] = waits.sort((a, b) => b.turns - a.turns);
  const command = longest && best.commands[(needed.get(longest.milestone) ?? 0) - 1];
  if (!longest || command === undefined) return undefined;
  const { milestone, turns } = longest;
  return { milestone: milestoneInWords(program, milestone), command, turns: milestone === missing ? undefined : turns };
}
