import { describe, expect, test, vi } from 'vitest';
import { goingInWords } from '../../engine/graphs/calling';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import { type Gesture, isRefusal } from '../../engine/editing/gesture';
import { GESTURES } from '../../engine/editing/gestures/list';
import { lines } from '../support/stories';
import { CHART_EXAMPLES } from './examples/chart-examples';
import type { Example } from './examples/example';
import { FLOW_EXAMPLES } from './examples/flow-examples';
import { LINE_EXAMPLES } from './examples/line-examples';
import { SCRIPT_EXAMPLES } from './examples/script-examples';
import { TALK_EXAMPLES } from './examples/talk-examples';
import { WORLD_EXAMPLES } from './examples/world-examples';
import { finderFor } from './support';

vi.mock('../../engine/compiler/compile', { spy: true });

const EXAMPLES: Record<string, Record<string, Example>> = {
  ...WORLD_EXAMPLES,
  ...LINE_EXAMPLES,
  ...FLOW_EXAMPLES,
  ...CHART_EXAMPLES,
  ...TALK_EXAMPLES,
  ...SCRIPT_EXAMPLES,
};

function check(gesture: Gesture<any>, example: Example) {
  const { before, intent, after, selects, alsoGoes, notices = [], compiles = 1 } = example;
  const story = compile(lines(...before));
  vi.mocked(compile).mockClear();
  const outcome = gesture(story, intent(finderFor(story)));
  if (after instanceof RegExp) return expect(outcome).toEqual({ refused: expect.stringMatching(after) });
  if (isRefusal(outcome)) return expect.unreachable(outcome.refused);
  const text = lines(...after);
  expect(textOf(applyChange(story.sources, outcome.change))).toBe(text);
  expect(textOf(outcome.story.sources)).toBe(text);
  expect(vi.mocked(compile).mock.calls.length, 'compiles').toBe(compiles);
  if (selects) expect(text.slice(outcome.select!.offset).slice(0, selects.length)).toBe(selects);
  if (alsoGoes) expect(outcome.alsoGoes?.map(goingInWords)).toEqual(alsoGoes);
  expect(outcome.notices ?? []).toEqual(notices);
}

describe.each(Object.entries(GESTURES))('%s', (name, gesture) => {
  const examples = Object.entries(EXAMPLES[name] ?? {});
  test('has examples', () => expect(examples).not.toEqual([]));
  test.each(examples)('%s', (_, example) => check(gesture, example));
});
