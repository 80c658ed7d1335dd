import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { holesOf } from '../../engine/compiler/syntax/placing';
import { printHead } from '../../engine/compiler/syntax/print';
import { hasRole, type Node } from '../../engine/compiler/syntax/tree';
import { compileValid, lines, play } from '../support/stories';

const read = (name: string) => readFileSync(`tests/language/stories/${name}.story`, 'utf8');
const linesIn = (nodes: readonly Node[]): Node[] => nodes.flatMap((node) => [node, ...linesIn(node.children)]);
const warningsIn = (text: string) =>
  compileValid(text).diagnostics.flatMap(({ severity, code }) => (severity === 'warning' ? code : []));

/** Between them, the stories use each production of Chord 4.2's grammar. */
const WARNINGS = {
  world: ['rung-text-never-said'],
  rules: [],
  people: ['resists-except'],
  transport: ['unreachable-room', 'unreachable-room'],
  corners: [],
};

describe.each(Object.entries(WARNINGS))('the story of %s', (name, warnings) => {
  const text = read(name);

  test('is Chord 4.2, with only the warnings that it should have', () => {
    expect([compileValid(text).model.dialect, warningsIn(text)]).toEqual(['4.2', warnings]);
  });

  test('has no line of Chord that is taken for a description', () => {
    const prose = linesIn(compileValid(text).model.declarations).filter(({ form }) => form === 'prose');
    expect(prose.map(({ holes }) => holes.text!.text).filter((words) => /^[a-z]/.test(words))).toEqual([]);
  });

  test('prints as it was written, but for the spellings that have a usual one', () => {
    const story = compileValid(text);
    const respelled = linesIn(story.model.declarations).flatMap((node) => {
      if (hasRole(node, 'text') || node.form === 'alternative') return [];
      const [written, printed] = [
        text.slice(node.head.start, node.head.end),
        printHead({ form: node.form, holes: holesOf(story, node) }, '4.2'),
      ];
      return written === printed ? [] : `${written}  =>  ${printed}`;
    });
    expect(respelled).toMatchSnapshot();
  });

  test('plays', () => {
    expect(play(text, 'look. take all. wait. wait').said.filter((said) => said === '')).toEqual([]);
  });
});

test.each([
  'claims / needs rooms: the Yard, and the Mill / claim it can be won /   the story ends in victory\nend claims',
  'grammar "verbs"',
])('%s is kept, with one warning', (block) => {
  expect(warningsIn(lines(block))).toEqual(['not-simulated']);
});

test('a group’s rooms have the traits and lines that come straight under it', () => {
  const { entities } = compileValid(read('corners')).program;
  expect(entities.filter(({ name, traits }) => name.startsWith('Siding') && traits.dark)).toHaveLength(2);
  expect(play(read('world'), 'north').last).toMatch(/^Among the Trees\s+Wasps rise/);
});

test('a group’s description may come straight under it, whatever its first letter', () => {
  const group = 'create the Sands / a region / rooms Dune 1 to 2 /   sand, and more sand.';
  expect(play(lines(group, 'create Ida / a person, playable / in the Dune 1')).said[0]).toContain('more sand.');
});

test('“during” gates an exit, and is a plain word in a name', () => {
  const corners = read('corners');
  expect(play(corners, 'south').last).not.toMatch(/dark/i);
  expect(play(corners, 'xyzzy flag. south').last).toMatch(/dark/i);
  expect(play(corners, 'north').last).toContain('Still.');
});

test('several people act with a verb that has no -s', () => {
  expect(play(read('corners'), 'wait').things.flag).toMatchObject({ in: 'wandering surveyors' });
});

test('an event’s fields may have keys of several words, and values that belong to someone', () => {
  const program = JSON.stringify([compileValid(read('rules')).program, compileValid(read('corners')).program]);
  expect(program).toContain('{"name":"far off","value":{"kind":"word","word":"true"}}');
  expect(program).toContain('{"name":"nerve","value":{"kind":"counter"');
});
