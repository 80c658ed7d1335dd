import { expect, test } from 'vitest';
import { findStockAction } from '../../engine/actions';
import { compile } from '../../engine/compiler/compile';
import { repliesOf } from '../../engine/script/replies';
import { compileValid } from '../support/stories';
import { header, oldStory, person, room, story, thing } from '../support/tiny-stories';
import { manyStories, playAtRandom } from './reach-support';

const listed = (text: string) => repliesOf(compileValid(text).program) as string[];

test('every reply that random play gives is listed', () => {
  const [missing, given] = [new Set<string>(), new Set<string>()];
  for (const { name, program } of manyStories()) {
    const replies = new Set<string>(repliesOf(program));
    playAtRandom(program, 120, (events, typed) => {
      for (const event of events) {
        if (event.kind !== 'text' || event.message === undefined) continue;
        given.add(event.message);
        if (!replies.has(event.message)) missing.add(`${name}, “${typed}”: ${event.message}`);
      }
    });
  }
  expect([...missing]).toEqual([]);
  expect(given.size).toBeGreaterThan(150);
}, 600_000);

test.each([
  ['eating-eaten', [thing('bun', 'edible')]],
  ['wearing-worn', [thing('hat', 'wearable')]],
  ['opening-locked', [thing('box', 'a container, openable, lockable')]],
  ['reading-read-text', [thing('note', 'readable with text "Hello."')]],
  ['looking-room-dark', [room('Cellar', 'dark')]],
  ['attacking-combat-attack-hit', [header('use combat'), person('Bo', 'combatant')]],
  ['npc-follows', [person('Bo', 'follower')]],
  ['scoring-score-display', [header('use scoring')]],
])('%s is listed only with what it needs', (key, blocks) => {
  expect(listed(story(thing('stone')))).not.toContain(key);
  expect(listed(story(thing('stone'), ...blocks))).toContain(key);
});

test('a bare story lists nothing of hunger, arcs, vehicles or talk', () => {
  expect(listed(story()).filter((key) => /^(hunger|arc|talk|expanse|going-vehicle|npc)-/.test(key))).toEqual([]);
});

test('an action that the story’s Chord lacks has no replies', () => {
  const buying = (text: string) => listed(text).filter((key) => key.startsWith('buying-'));
  expect(buying(story(thing('stone')))).not.toEqual([]);
  expect(buying(oldStory(thing('stone')))).toEqual([]);
});

test('nor has one whose every pattern is removed', () => {
  const { grammar } = findStockAction('sleeping')!;
  const without = (patterns: readonly string[]) =>
    listed(story(['remove from action sleeping', ...patterns].join(' / '))).filter((key) =>
      key.startsWith('sleeping-'),
    );
  expect(without(grammar.slice(1))).not.toEqual([]);
  expect(without(grammar)).toEqual([]);
});

test('a broken story has replies too', () => {
  const { model, program } = compile(story(thing('bun', 'edible, unheard-of', 'in the Nowhere')));
  expect(program).toBeUndefined();
  expect(repliesOf(model.draft)).toContain('eating-eaten');
});
