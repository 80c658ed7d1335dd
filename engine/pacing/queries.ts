import type { Program } from '../compiler/program/program';
import type { Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import { loadForPlay } from '../playtest/replayer';
import { identityOf, type Recording } from '../rewards/recording';
import { endsInMiss } from '../runtime/missed';
import { Session } from '../runtime/session';
import { turnsTaken } from '../runtime/status';
import type { QueryContext } from '../service/context';
import { type ClockLane, clockOf, type KnownRun } from './clock';
import { curveOf, type PlayedCurve, type Sample } from './curves';
import { fixesFor, type MissFix } from './miss-fixes';
import { type Replayed, replayed } from './misses';
import { retimed } from './retiming';
import { type Stall, type StalledRun, stallOf } from './stall';

export interface PacingFrame {
  readonly maxScore: number;
  /** The story's own number for the turn before the first command. */
  readonly firstTurn: number;
  /** Lowest first. They have no lines while the text has an error. */
  readonly ranks: readonly { readonly name: string; readonly at: number; readonly line: Node | undefined }[];
  readonly best: PlayedCurve | undefined;
  readonly clock: readonly ClockLane[];
  readonly lanesLeftOut: number;
}

export interface Shown {
  readonly best: KnownRun | undefined;
  readonly turns: number;
}

const gameFor = remembering(loadForPlay);

function curveOfCommands(program: Program, { commands, seed }: KnownRun): PlayedCurve {
  const session = new Session(gameFor(program), { seed });
  const sample = (): Sample => ({
    turn: turnsTaken(session.world),
    score: session.world.get(session.world.game.score),
  });
  session.start();
  return curveOf([sample(), ...commands.map((command) => session.send(command) && sample())]);
}

/** All of the pacing chart that needs no simulation. */
function pacingFrame({ story, lastValid }: QueryContext, { best, turns }: Shown): PacingFrame | undefined {
  if (!lastValid) return undefined;
  const { program, model } = lastValid;
  const current = (line: Node | undefined): Node | undefined => (story === lastValid ? line : undefined);
  const { lanes, leftOut } = clockOf(model, gameFor(program), best ?? { commands: [], seed: 1 }, turns);
  return {
    maxScore: gameFor(program).maxScore,
    firstTurn: Number(program.conventions.openingTakesTurn),
    ranks: (program.ranks?.rungs ?? []).map(({ name, at, site }) => ({ name, at, line: current(model.sites[site]) })),
    best: best && curveOfCommands(program, best),
    clock: lanes.map((lane) => ({ ...lane, marks: lane.marks.map((mark) => ({ ...mark, line: current(mark.line) })) })),
    lanesLeftOut: leftOut,
  };
}

function stall(
  { lastValid }: QueryContext,
  { best, run }: { readonly best: KnownRun | undefined; readonly run: StalledRun | undefined },
): Stall | undefined {
  return lastValid && best && run && stallOf(lastValid.program, best, run);
}

/** The designer's own play, as far as the pane has got. */
function ownCurve(context: QueryContext): PlayedCurve | undefined {
  const playing = context.playing();
  if (!playing) return undefined;
  const { run, seat } = playing;
  const samples: Sample[] = [];
  const first = Number(run.game.program.conventions.openingTakesTurn);
  for (const { step, status } of run.turnsOf(seat)) {
    const sample = { turn: Math.max(0, status.turn - first), score: status.score };
    while (samples.length < step) samples.push(samples.at(-1) ?? sample);
    samples[step] = sample;
  }
  return curveOf(samples);
}

function realPlayers(
  { story, lastValid }: QueryContext,
  { recordings }: { readonly recordings: readonly Recording[] },
): Replayed | undefined {
  if (!lastValid) return undefined;
  const found = replayed(lastValid, gameFor(lastValid.program), recordings);
  return story === lastValid ? found : { ...found, misses: found.misses.map((miss) => ({ ...miss, fixes: [] })) };
}

/** What it takes to put a mark of the clock on a turn. The page may not yet have drawn where it now is. */
function retiming(
  context: QueryContext,
  { line, to, ...shown }: Shown & { readonly line: Node; readonly to: number },
): ReturnType<typeof retimed> {
  const mark = pacingFrame(context, shown)
    ?.clock.flatMap(({ marks }) => marks)
    .find((one) => one.line === line);
  if (!mark) return { refused: 'That is no longer on the clock.' };
  const by = to - (mark.to ?? mark.turn);
  return by === 0 ? [] : retimed(context.story.model, line, by);
}

/** What would have the story understand the pane's last command, if that is at `step` and has failed. */
function commandFixes(
  context: QueryContext,
  { step }: { readonly step: number },
): { readonly step: number; readonly input: string; readonly fixes: readonly MissFix[] } | undefined {
  const playing = context.story === context.lastValid ? context.playing() : undefined;
  const turn = playing?.run.turnsOf(playing.seat).at(-1);
  if (!playing || turn?.step !== step || !endsInMiss(turn.turnEnds)) return undefined;
  const input = turn.turnEnds.at(-1)?.words.join(' ') ?? '';
  const fixes = fixesFor(context.story, playing.world, input, {});
  return { step, input, fixes: fixes.filter(({ kind, isLikely }) => kind !== 'scenery' || isLikely) };
}

export const PACING_QUERIES = {
  commandFixes,
  pacingFrame,
  ownCurve,
  realPlayers,
  retiming,
  stall,
  storyIdentity: ({ story }: QueryContext): Recording['story'] => identityOf(story.model.draft.about),
};
