import { expect, test } from 'vitest';
import { rewriteScript } from '../../engine/editing/gestures/rewrite-script';
import { scriptOf } from '../../engine/script/script';
import { compileValid, play } from '../support/stories';
import { allStories, EVERY_KIND, rewritten, sourceOf } from './support';

const story = compileValid(EVERY_KIND);
const after = (texts: Record<string, string>) => sourceOf(rewritten(story, texts));

test('every text of every story can be corrected at once, and reads back', () => {
  for (const [name, one] of allStories()) {
    const rows = scriptOf(one).filter(({ kind, fixed }) => !fixed && kind !== 'name');
    const texts = rows.map(
      ({ id, text, kind }) => [id, kind === 'topic' ? `${text} | zed ${id.replace(/\W/g, '')}` : `${text}zed`] as const,
    );
    const now = new Map(scriptOf(rewritten(one, Object.fromEntries(texts))).map(({ id, text }) => [id, text]));
    expect(
      texts.filter(([id, text]) => now.get(id) !== text),
      name,
    ).toEqual([]);
  }
});

test('a text that is given as it is changes no byte', () => {
  for (const [name, one] of allStories())
    expect(rewriteScript(one, { edits: scriptOf(one) }), name).toMatchObject({ change: [] });
});

test.each([
  ['rank#5', 'Friend', EVERY_KIND.replaceAll('"Guest"', '"Friend"')],
  ['topic:bo/weather', 'weather | drizzle', EVERY_KIND.replaceAll('"rain"', '"drizzle"')],
  ['name:bell', 'gong', EVERY_KIND.replaceAll('the bell', 'the gong')],
  ['writing:bell', 'Ring "twice"', EVERY_KIND.replace('Ring twice', 'Ring “twice”')],
  ['story:title', 'Every\nSort', EVERY_KIND.replace('Every Kind', 'Every Sort')],
  ['description:dune 1', 'Sand.', EVERY_KIND.replace('Sand on every side.', 'Sand.')],
  ['description:hall', 'A long hall{draught}.\n\nIts far end is lit.', EVERY_KIND.replace('is dark', 'is lit')],
  [
    'description:hall',
    'One room.',
    EVERY_KIND.replace('A long hall{draught}.', 'One room.').replace('\n\n  Its far end is dark.', ''),
  ],
  ['description:yard', 'Mud\u001b[31m.\r\n', EVERY_KIND.replace('Cobbles', 'Mud')],
])('%s is corrected with all that names it, and nothing else', (id, text, expected) =>
  expect(after({ [id]: text })).toBe(expected),
);

test('a stock reply is corrected by overriding it', () => {
  expect(play(after({ 'message:waiting-time-passes': 'Tick.{br}Tock.' }), 'wait').last).toBe('Tick.\nTock.');
});

test.each([
  ['phrase:greeting', 'Good evening, {nmae}.', /names no phrase/],
  ['phrase:drizzle#2', 'nothing', /would not read this text back/],
  ['rank#0', 'Guest', /already a rung/],
  ['name:bell', 'Yard', /already an? \w+ called “Yard”/],
  ['name:dune 2', 'Oasis', /one of a group/],
  ['description:bo', ' ', /cannot be empty/],
  ['description:ghost', 'Boo.', /no longer there/],
])('among good edits, a bad one of %s is named and none is made', (id, text, reason) => {
  const attempt = () => after({ 'description:yard': 'Mud.', [id]: text, 'description:bell': 'Tin.' });
  expect(attempt).toThrow(reason);
  expect(attempt).toThrow(new RegExp(`^${id}: `));
});

test('a text that changed meanwhile is refused, unless it is being typed in', () => {
  const edits = [{ id: 'description:yard', base: 'Cobble.', text: 'Wet Cobble.' }];
  expect(rewriteScript(story, { edits })).toMatchObject({ refused: 'That text has been changed meanwhile.' });
  expect(sourceOf((rewriteScript(story, { edits, merges: true }) as any).story)).toContain('Wet Cobbles.');
});
