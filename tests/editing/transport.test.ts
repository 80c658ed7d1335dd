import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { type Node, nodeAt } from '../../engine/compiler/syntax/tree';
import { textOf } from '../../engine/compiler/text/sources';
import { type Done, isRefusal, type Outcome } from '../../engine/editing/gesture';
import { addLine } from '../../engine/editing/gestures/add-line';
import { duplicate } from '../../engine/editing/gestures/duplicate';
import { editLine } from '../../engine/editing/gestures/edit-line';
import { removeNodes } from '../../engine/editing/gestures/remove-nodes';
import { VOYAGES } from '../support/voyages';

function lineOf(text: string, words: string) {
  const story = compile(text);
  const at = { file: story.sources.main, offset: text.indexOf(words) };
  return { story, node: nodeAt(story.model.trees.get(at.file)!.nodes, at) as Node };
}

function edit(text: string, words: string, values: Record<string, string | string[]>) {
  const { story, node } = lineOf(text, words);
  return editLine(story, { node, values });
}

function done(outcome: Outcome) {
  expect(isRefusal(outcome) && outcome.refused).toBe(false);
  const { story, notices } = outcome as Done;
  return { text: textOf(story.sources), notices };
}

test.each([
  ['size: 7', 'width', 'size', 'Lake'],
  ['size: 7 by 4', 'height', 'size', 'Lake'],
  ['pace: 1', 'turns', 'pace', 'launch'],
  ['stride: 1', 'units', 'stride', 'launch'],
  ['drift: 1 unit every 50', 'turns', 'drift', 'Lake'],
])('“%s” with %s under 1 is warned of in the source, and refused in a field', (line, hole, what, name) => {
  for (const value of ['0', '-2']) {
    const message = `The ${what} of “${name}” must be at least 1, and cannot be ${value}.`;
    const { diagnostics } = compile(VOYAGES.launch.replace(line, line.replace(/\d+$/, value)));
    expect(diagnostics.filter(({ code }) => code === 'count-too-small')).toMatchObject([
      { severity: 'warning', message },
    ]);
    expect(edit(VOYAGES.launch, line, { [hole]: value })).toEqual({ refused: message });
  }
});

test('a vehicle that has a pace of 0 already can still be changed, and copied', () => {
  const text = VOYAGES.launch.replace('pace: 1 turn', 'pace: 0 turns');
  expect(done(edit(text, 'stride:', { units: '2' })).text).toContain('stride: 2 units');
  const { story, node } = lineOf(text, 'create the launch');
  expect(done(duplicate(story, { nodes: [node] })).text.match(/pace: 0 turns/g)).toHaveLength(2);
});

test('the word after a count agrees with it', () => {
  expect(done(edit(VOYAGES.tram, 'pace:', { turns: '1' })).text).toContain('pace: 1 turn\n');
  expect(done(edit(VOYAGES.launch, 'pace:', { turns: '11' })).text).toContain('pace: 11 turns\n');
  expect(done(edit(VOYAGES.launch, 'drift:', { turns: '1' })).text).toContain('drift: 1 unit every 1 turn\n');
});

test.each([
  ['tram', 'drive:', { drive: 'state' }, '“pace: 2 turns”'],
  ['launch', 'drive:', { drive: 'control' }, '“commands: compass, destinations, coordinates”'],
  ['cart', 'movement:', { movement: 'streets' }, '“pace: 1 turn”'],
  [
    'yawl',
    'movement:',
    { movement: 'compass' },
    '“commands: naval, compass”, “stride: 1 unit”, “sails: furled, full”, “sails start: furled” and “sailing”',
  ],
] as const)('the %s’s designer is told what goes with a change of its “%s”', (name, line, values, lost) => {
  expect(done(edit(VOYAGES[name], line, values)).notices).toEqual([`${lost} no longer applied, and went.`]);
});

test('a room aboard takes the place of “carries”, and says so', () => {
  const { story, node } = lineOf(VOYAGES.tram, 'create the tram');
  const { notices } = done(addLine(story, { parent: node, spec: { form: 'aboard', holes: { rooms: ['the Halt'] } } }));
  expect(notices).toEqual(['“carries: in” no longer applied, and went.']);
});

test('a deletion settles a vehicle too: without sails it has a pace again', () => {
  const { story, node } = lineOf(VOYAGES.yawl, 'sails: furled');
  const { text, notices } = done(removeNodes(story, { nodes: [node] }));
  expect(notices).toEqual(['“sails start: furled” and “sailing” no longer applied, and went.']);
  expect(text).toContain('pace: 1 turn\n');
});

test('a vehicle that is not whole is left as it is by an edit elsewhere', () => {
  const text = VOYAGES.launch.replace('  carries: in\n', '');
  expect(done(edit(text, 'size:', { width: '9' })).text).toBe(text.replace('size: 7', 'size: 9'));
});
