import { byId, type Site } from '../../compiler/program/ids';
import type { Arc, ArcChapter, Question } from '../../compiler/program/schedule';
import type { Kind } from '../../steps/kinds';
import { type Fact, Steps } from '../../steps/steps';
import type { CompileContext, BoundArc, Game, Reader, World } from '../game';
import { sayMessage } from '../narration/phrases';
import { compileCondition, matchesOf } from '../rules/conditions';
import { frameFor } from '../rules/frame';
import { fire } from '../rules/fire';
import { bindBranch } from '../rules/rules';
import { compileValue } from '../rules/values';

function measure(context: CompileContext, question: Question, site: Site): Reader<number> {
  if (question.shape === 'count') {
    const { quantity } = question;
    if (quantity.kind === 'score') return (world) => world.get(context.game.score);
    if (quantity.kind === 'matches')
      return (world, frame) => matchesOf(world, { site, condition: quantity.condition }, frame).length;
    const read = compileValue(context, quantity);
    return (world, frame) => Number(read(world, frame)) || 0;
  }
  const tests = (question.shape === 'yes' ? [question.condition] : question.conditions).map((condition) =>
    compileCondition(context, condition),
  );
  return (world, frame) => tests.reduce((mask, test, bit) => (test(world, frame) ? mask | (1 << bit) : mask), 0);
}

export function bindArc(game: Game, arc: Arc): BoundArc {
  const name = `arc ${arc.name}`;
  const all = arc.chapters.flatMap((chapter) => chapter.steps);
  const kinds = all.map(({ key, pool, countHidden, question: { shape } }): Kind => ({
    key,
    shape,
    pool,
    shows: shape !== 'yes' && !countHidden,
  }));
  const measures = all.map(({ question, site }) => measure({ game, name }, question, site));
  const asking: BoundArc['asking'] = { world: undefined };
  const steps = new Steps(kinds, {
    value: (kind) => (asking.world ? byId(measures, kind)(asking.world, frameFor(asking.world)) : 0),
    party: () => asking.world?.seats !== undefined,
    present: (seat) => asking.world?.seats?.[seat] !== undefined,
  });
  let kind = 0;
  for (const chapter of arc.chapters) {
    steps.addChapter();
    for (const { question } of chapter.steps)
      steps.add({
        kind: kind++,
        param: question.shape === 'mask-all' ? 2 ** question.need - 1 : 0,
        need: question.shape === 'yes' ? 1 : question.need,
      });
  }
  return {
    arc,
    steps,
    asking,
    chapter: game.slots.allocate({
      name: `${name}.chapter`,
      kind: 'arc',
      holds: [...arc.chapters.map(({ key }) => key), '(finished)'],
      site: arc.site,
    }),
    ticked: game.slots.allocate({ name: `${name}.ticked`, kind: 'ticked', site: arc.site }),
    completions: arc.chapters.map(
      ({ key, completion }) => completion && bindBranch(game, `${name}.${key}`, completion),
    ),
  };
}

/** Points the tables at the host's progress, with every other seat's share as it is now. */
function consult(bound: BoundArc, world: World): Steps {
  const { asking, chapter, ticked } = bound;
  const steps = world.remote?.tablesOf(bound) ?? bound.steps;
  const host = world.seats?.[0] ?? world;
  steps.setCurrent(host.get(chapter));
  steps.setDone(host.get(ticked));
  world.seats?.forEach((other, seat) => {
    asking.world = other;
    if (other && seat > 0) steps.share(seat, steps.current, steps.myShares());
  });
  asking.world = host;
  return steps;
}

function complete(world: World, { arc, completions }: BoundArc, index: number): void {
  const { site, key, title } = byId(arc.chapters, index);
  const [completion, next] = [completions[index], arc.chapters[index + 1]];
  world.tell({ kind: 'arc-chapter', site, owner: arc.name, key, title });
  sayMessage(world, 'arc-chapter-done', { chapter: title }, 'rank', site);
  if (completion) fire(world, completion, frameFor(world));
  if (next) sayMessage(world, 'arc-chapter-begins', { chapter: next.title }, 'rank', next.site);
}

/** Moves one seat on to a chapter and its ticks, by way of these facts. */
export function moveOn(seat: World, bound: BoundArc, chapter: number, ticked: number, facts: readonly Fact[]): void {
  seat.set(bound.chapter, chapter);
  seat.set(bound.ticked, ticked);
  for (const fact of facts) {
    if (fact.what === 'chapter') complete(seat, bound, fact.chapter);
    else {
      const { site, key, title } = byId(byId(bound.arc.chapters, fact.chapter).steps, fact.step);
      seat.tell({ kind: 'arc-step', site, owner: bound.arc.name, key, title });
      sayMessage(seat, 'arc-step-met', { step: title }, 'rank', site);
    }
  }
}

function advance(world: World, bound: BoundArc): boolean {
  const steps = consult(bound, world);
  if (!steps.check()) return false;
  const [facts, current, doneMask] = [steps.takeFacts(), steps.current, steps.doneMask];
  for (const seat of world.seats ?? [world]) if (seat) moveOn(seat, bound, current, doneMask, facts);
  return true;
}

/** Checks every arc until nothing changes. It must end, since each pass that changes anything ticks a step. */
export function settleArcs(world: World): void {
  for (let changed = world.game.arcs.length > 0; changed;) {
    changed = false;
    for (const arc of world.game.arcs) changed = advance(world, arc) || changed;
  }
}

/** Gives a seat that joins late the host's progress, and what each finished chapter did. */
export function catchUp(world: World, host: World): void {
  for (const arc of world.game.arcs) {
    for (let index = world.get(arc.chapter); index < host.get(arc.chapter); index++) {
      world.set(arc.chapter, index + 1);
      complete(world, arc, index);
    }
    world.set(arc.ticked, host.get(arc.ticked));
  }
}

export interface StepStatus {
  readonly site: number;
  readonly key: string;
  readonly title: string;
  readonly met: boolean;
  /** Null where no count is shown. */
  readonly got: number | null;
  readonly want: number;
  /** The seats, from 1, that an `each` step still waits for. */
  readonly lacking: readonly number[];
  /** What each seat brings, with a gap for an empty one. */
  readonly shares: readonly (number | undefined)[];
}

export interface ArcStatus {
  readonly arc: Arc;
  readonly index: number;
  /** Nothing once the arc is finished. */
  readonly chapter: ArcChapter | undefined;
  readonly steps: readonly StepStatus[];
  /** The sites of steps in later chapters that the host already meets. */
  readonly alreadyTrue: readonly number[];
}

/** As `world`'s seat sees them: on a step that a seat must meet alone, the count is its own. */
export function arcStatuses(world: World): ArcStatus[] {
  return world.game.arcs.map((bound) => {
    const tables = consult(bound, world);
    const { arc, asking } = bound;
    const host = asking.world;
    const chapter = arc.chapters[tables.current];
    const steps = (chapter?.steps ?? []).map(({ site, key, title, pool }, at): StepStatus => {
      if (pool === 'each' || pool === 'any') asking.world = world;
      const [met, got] = [tables.isDone(at), tables.partyGot(at)];
      asking.world = host;
      const step = byId(tables.stepsIn(tables.current), at);
      const lacking = pool === 'each' && !met ? tables.lacking(at).map((seat) => seat + 1) : [];
      return {
        site,
        key,
        title,
        met,
        got: tables.shows(step.kind) ? got : null,
        want: tables.want(step),
        lacking,
        shares: ((world.remote ?? world).seats ?? [world]).map((other, seat) => other && tables.shareOf(seat, at)),
      };
    });
    const alreadyTrue = arc.chapters.flatMap((later, index) =>
      index > tables.current ? later.steps.filter((_, at) => tables.checkAt(index, at)).map(({ site }) => site) : [],
    );
    return { arc, index: tables.current, chapter, steps, alreadyTrue };
  });
}
