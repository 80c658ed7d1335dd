import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { NodeSpec } from '../../engine/compiler/syntax/print';
import { childOf } from '../../engine/compiler/syntax/tree';
import { textOf } from '../../engine/compiler/text/sources';
import { gesture } from '../../engine/editing/finishing';
import { flowOf, type FlowStep } from '../../engine/editing/flow/reading';
import { writeFlows } from '../../engine/editing/flow/writing';
import { compileValid, HALL, lines, play } from '../support/stories';

// Random branches within branches are written as Chord and played, against a model in which each is an if and an else.

interface World {
  lamp: string;
  dial: string;
  hasCoin: boolean;
  ticks: number;
}
type Step = { does: number } | { asks: number; yes: Step[]; no: Step[] };

const is = (subject: string, value: string): NodeSpec => ({ form: 'is', holes: { subject, value } });
const change = (target: string, state: string): NodeSpec => ({ form: 'change', holes: { target, state } });
const HAS: NodeSpec = { form: 'has', holes: { subject: 'the player', thing: 'the coin' } };

const TESTS: [NodeSpec, (world: World) => boolean][] = [
  [is('the lamp', 'dim'), ({ lamp }) => lamp === 'dim'],
  [is('the dial', 'low'), ({ dial }) => dial === 'low'],
  [HAS, ({ hasCoin }) => hasCoin],
  [{ form: 'compare', holes: { counter: 'ticks', comparison: 'less than', amount: 2 } }, ({ ticks }) => ticks < 2],
  [{ form: 'or', holes: { parts: [HAS, is('the dial', 'mid')] } }, ({ hasCoin, dial }) => hasCoin || dial === 'mid'],
  [
    { form: 'and', holes: { parts: [is('the lamp', 'dim'), is('the dial', 'low')] } },
    ({ lamp, dial }) => lamp === 'dim' && dial === 'low',
  ],
];
const EFFECTS: [NodeSpec, (world: World) => unknown][] = [
  ...['dim', 'bright'].map((state): (typeof EFFECTS)[0] => [
    change('the lamp', state),
    (world) => (world.lamp = state),
  ]),
  ...['low', 'mid', 'high'].map((state): (typeof EFFECTS)[0] => [
    change('the dial', state),
    (world) => (world.dial = state),
  ]),
  [{ form: 'move', holes: { thing: 'the coin', place: 'the player' } }, (world) => (world.hasCoin = true)],
  [{ form: 'move', holes: { thing: 'the coin', place: 'the Hall' } }, (world) => (world.hasCoin = false)],
  [{ form: 'adjust', holes: { way: 'raise', counter: 'ticks', amount: 1 } }, (world) => world.ticks++],
];

const EMPTY = lines(
  ...HALL,
  'define counter ticks',
  'create the lamp / states, reversible: dim, bright',
  'create the dial / states, reversible: low, mid, high',
  'create the coin / in the Hall',
  'create the gong / in the Hall / after touching it / end after',
);

const { steps } = fc.letrec<{ steps: Step[]; step: Step }>((tie) => ({
  steps: fc.array(tie('step'), { maxLength: 3 }),
  step: fc.oneof(
    { maxDepth: 3 },
    fc.record({ does: fc.nat(EFFECTS.length - 1) }),
    fc.record({ asks: fc.nat(TESTS.length - 1), yes: tie('steps'), no: tie('steps') }),
  ),
}));

const toFlow = (step: Step): FlowStep =>
  'does' in step
    ? { kind: 'line', spec: EFFECTS[step.does]![0] }
    : { kind: 'branch', test: TESTS[step.asks]![0], yes: step.yes.map(toFlow), no: step.no.map(toFlow) };

function run(flow: Step[], world: World) {
  for (const step of flow)
    if ('does' in step) EFFECTS[step.does]![1](world);
    else run(TESTS[step.asks]![1](world) ? step.yes : step.no, world);
}

/** Writes the gong's rule afresh from what `next` makes of it. */
function rewritten(text: string, next: (flow: readonly FlowStep[]) => FlowStep[]) {
  const story = compileValid(text);
  const holder = childOf(story.model.symbols.get('entity:gong')!.node, 'clause')!;
  const before = flowOf(story, holder);
  const outcome = gesture((draft) => {
    writeFlows(draft, [{ holder, before, after: next(before) }]);
    return 'Write';
  })(story, {});
  if ('refused' in outcome) throw new Error(outcome.refused);
  return textOf(outcome.story.sources);
}

test('exactly one side of each branch runs, as written and once read back and written again', () => {
  fc.assert(
    fc.property(steps, (flow) => {
      const written = rewritten(EMPTY, () => flow.map(toFlow));
      for (const text of [written, rewritten(written, (read) => read.map((step) => ({ ...step })))]) {
        const world = { lamp: 'dim', dial: 'low', hasCoin: false, ticks: 0 };
        for (let turn = 0; turn < 3; turn++) run(flow, world);
        const { things, session, last } = play(text, 'touch gong. touch gong. touch gong. inventory');
        const ticks = session.world.get(session.world.game.story.counters.get('ticks')!.slot);
        expect(
          { lamp: things.lamp!.state, dial: things.dial!.state, hasCoin: last.includes('coin'), ticks },
          text,
        ).toEqual(world);
      }
    }),
  );
});
