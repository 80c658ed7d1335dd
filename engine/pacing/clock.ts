import { waiting } from '../actions/waiting';
import { termsOf } from '../compiler/analysis/entity-names';
import type { Model } from '../compiler/analysis/model';
import type { Program } from '../compiler/program/program';
import type { Branch } from '../compiler/program/rules';
import type { Sequence } from '../compiler/program/schedule';
import { statementsIn } from '../compiler/program/walk';
import { anyHoles, closestWith, type Node } from '../compiler/syntax/tree';
import { spacedKey } from '../compiler/text/names';
import { counted } from '../compiler/text/wording';
import { ENDING_OF, isEndingStatement, SILENT } from '../runtime/events';
import type { Game } from '../runtime/game';
import { EXPIRED, UNSTARTED } from '../runtime/schedule/timers';
import { Session } from '../runtime/session';
import { perform } from '../runtime/turn';

/** Something that happens on a turn, or lasts until `to`. */
export interface ClockMark {
  readonly label: string;
  readonly turn: number;
  readonly to?: number;
  readonly isDeadline?: boolean;
  readonly line: Node | undefined;
  /** How many turns earlier it can be dragged. One without this stays where it is. */
  readonly slack?: number;
}

export interface ClockLane {
  readonly name: string;
  readonly marks: readonly ClockMark[];
  /** What has no place on the axis. */
  readonly note?: string | undefined;
}

/** The run that says when whatever waits on the player begins. */
export interface KnownRun {
  readonly commands: readonly string[];
  readonly seed: number;
}

const MOST_LANES = 40;

/** The values of some slots at each turn of a run. Once its commands are spent, the player waits. */
function valuesOf(game: Game, slots: readonly number[], { commands, seed }: KnownRun, turns: number): number[][] {
  const session = new Session(game, { seed });
  const [{ world }, values] = [session, slots.map((): number[] => [])];
  const note = (): void => slots.forEach((slot, at) => values[at]?.push(world.get(slot)));
  session.start();
  note();
  for (let turn = 0; turn < turns && !session.isOver; turn++) {
    const command = commands[turn];
    if (command === undefined) perform(world, [{ action: waiting.name }], SILENT);
    else session.send(command);
    note();
  }
  return values;
}

function aboutBranch({ body }: Branch, fallback: string): Pick<ClockMark, 'label' | 'isDeadline'> {
  const statements = statementsIn(body);
  const ending = statements.find(isEndingStatement);
  const said = ending?.phrase ?? statements.find((one) => one.kind === 'phrase')?.phrase;
  const label = said === undefined || /[.#]/.test(said) ? fallback : spacedKey(said);
  return ending ? { label: `${label}: ${ENDING_OF[ending.kind]}`, isDeadline: ending.kind !== 'win' } : { label };
}

function sequenceLane(
  { sites }: Model,
  { conventions }: Program,
  { name, steps }: Sequence,
  stepAt: readonly number[],
): ClockLane {
  const marks: ClockMark[] = [];
  const offset = Number(conventions.openingTakesTurn);
  for (const [at, step] of steps.entries()) {
    const [{ anchor }, last = -offset] = [step, marks.at(-1)?.turn];
    const about = { ...aboutBranch(step, `step ${at + 1}`), line: sites[step.site] };
    if (anchor.kind === 'becomes') {
      const turn = stepAt.findIndex((next) => next > at);
      if (turn < 0) return { name, marks, note: `waits for “${anchor.state}”, which the best run never brings about` };
      marks.push({ ...about, turn });
    } else {
      const turn =
        anchor.kind === 'later' ? last + Math.max(1, anchor.turns) : Math.max(last + 1, anchor.turn - offset);
      marks.push({ ...about, turn, slack: turn - last - 1 });
    }
  }
  return { name, marks };
}

function timerLane(
  { sites }: Model,
  { name, site, stages }: Program['timers'][number],
  phases: readonly number[],
): ClockLane {
  const turn = phases.findIndex((phase) => phase !== UNSTARTED);
  const lasts = counted(stages.length + 1, 'turn');
  if (turn < 0) return { name, marks: [], note: `lasts ${lasts}, and the best run never starts it` };
  const to = phases.indexOf(EXPIRED, turn);
  const mark = { label: lasts, turn, to: to < 0 ? turn + stages.length + 1 : to };
  return { name, marks: [{ ...mark, line: sites[site], slack: Math.max(0, stages.length - 1) }] };
}

function patrolLane({ sites }: Model, { entities }: Program, person: number, rooms: readonly number[]): ClockLane {
  const { name = '', site = -1, traits } = entities[person] ?? {};
  const block = sites[site];
  const line = block && termsOf(block).find((term) => anyHoles(term).trait?.text === 'patrol');
  const arrivals = rooms.flatMap((room, turn) => (room === rooms[turn - 1] ? [] : { room, turn }));
  const marks = arrivals.map(({ room, turn }, at): ClockMark => {
    const label = entities[room]?.name ?? 'away';
    // Every stay is as long as the others, so dragging the first sets them all.
    return {
      label,
      turn,
      to: arrivals[at + 1]?.turn ?? rooms.length - 1,
      line,
      ...(at === 0 && { slack: traits?.patrol?.['wait-turns'] ?? 0 }),
    };
  });
  return { name: `${name}’s patrol`, marks };
}

/** The rules, ways and phrases that wait for a turn. */
function gateLanes(model: Model, { conventions, rules }: Program): ClockLane[] {
  return model.sites.flatMap((line) => {
    if (line?.form !== 'turn-come') return [];
    const [holder, number] = [closestWith(line, 'rule'), Number(anyHoles(line).turn?.text)];
    const rule = rules.find(({ site }) => model.sites[site] === holder);
    const about = rule ? aboutBranch(rule, `turn ${number}`) : { label: `turn ${number} comes` };
    return {
      name: `what waits for turn ${number}`,
      marks: [{ ...about, turn: number - Number(conventions.openingTakesTurn), line, slack: number - 1 }],
    };
  });
}

/** What happens by the clock, over so many turns. Patrols are as they go while the player only waits. */
export function clockOf(
  model: Model,
  game: Game,
  best: KnownRun,
  turns: number,
): { lanes: ClockLane[]; leftOut: number } {
  const { program, slots, timers } = game;
  const sequences = program.sequences.slice(0, MOST_LANES);
  const people = program.entities.flatMap(({ traits }, id) => (traits.patrol ? id : []));
  const watched = [
    ...sequences.map(({ name }) => slots.find(`sequence ${name}.step`) ?? 0),
    ...timers.map(({ phase }) => phase),
  ];
  const onBest = watched.length > 0 ? valuesOf(game, watched, best, turns) : [];
  const idle = people.length > 0 ? valuesOf(game, people.slice(0, MOST_LANES), { ...best, commands: [] }, turns) : [];
  const lanes = [
    ...idle.map((rooms, at) => patrolLane(model, program, people[at] ?? -1, rooms)),
    ...sequences.map((sequence, at) => sequenceLane(model, program, sequence, onBest[at] ?? [])),
    ...timers.map(({ timer }, at) => timerLane(model, timer, onBest[sequences.length + at] ?? [])),
    ...gateLanes(model, program),
  ];
  const unlaid = people.length - idle.length + program.sequences.length - sequences.length;
  return { lanes: lanes.slice(0, MOST_LANES), leftOut: Math.max(0, lanes.length - MOST_LANES) + unlaid };
}
