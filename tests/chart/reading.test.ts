import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finished } from '../../engine/causes/reach/reach';
import { chartOf } from '../../engine/chart/chart';
import { findMilestone, milestoneInWords } from '../../engine/chart/milestones';
import { serve } from '../graphs/served';
import { compileValid } from '../support/stories';
import { block, oldStory, person, room, thing } from '../support/tiny-stories';
import { charting } from './charting';

const sample = (name: string) => readFileSync(`samples/${name}/${name}.story`, 'utf8');
const [MARROW, SOUP] = [sample('the-missing-marrow'), sample('soup-for-the-ferry')];

test('a win that each way reaches with one thing waits for that thing', async () => {
  const wires = await charting(MARROW).wires();
  expect(wires.filter((wire) => wire.endsWith('#win'))).toEqual(['entity:marrow#get > phrase:hester-victory#win']);
});

test.each(['giving', 'showing'])('%s something waits for one of the things that there are', (action) => {
  const ada = person('Ada', '', block(`after ${action} it`, 'win'));
  const { wires } = finished(chartOf(compileValid(oldStory(room('Hall'), ada, thing('pear'), thing('fig'))).program));
  const firsts = wires.filter(({ after }) => after.kind === 'do').map(({ before }) => before.map(({ id }) => id));
  expect(firsts).toEqual([['entity:pear#get', 'entity:fig#get']]);
});

test('shared steps have no card, unless a stored plan names them, and are never called by their topic', async () => {
  const { cards } = (await charting(MARROW).board()).drawing;
  expect(JSON.stringify(cards)).not.toContain('shared steps');
  const { program } = compileValid(MARROW);
  const stored = findMilestone(program, 'entity:hester#learn#shared steps 1')!;
  expect(finished(chartOf(program, [stored])).cards).toContain(stored);
  expect(milestoneInWords(program, stored)).toBe('hearing Hester go on');
});

test('what a step counts stands in that step’s chapter', async () => {
  const { cards } = (await charting(SOUP).board()).drawing;
  const groupOf = (gist: string) => cards.find((card) => card.gist === gist)?.group;
  expect(['Chop the driftwood', 'Stir the pot'].map(groupOf)).toEqual(['chapter:gather', 'chapter:cook']);
});

test('a chapter’s award names the chapter', async () => {
  const { cards } = (await serve(SOUP).board({ view: 'scores' })).drawing;
  expect(cards.flatMap(({ rows }) => rows.flatMap(({ text }) => (text.endsWith('complete') ? text : [])))).toEqual(
    ['Fill the larder', 'Make the soup', 'Meet the boat'].map((title) => `When the chapter “${title}” is complete`),
  );
});
