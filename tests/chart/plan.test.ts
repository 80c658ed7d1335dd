import { expect, test } from 'vitest';
import { promisesIn, symbolKeysIn } from '../../engine/chart/plan';
import { PRESENTATION_SECTION } from '../../src/storage/presentation-settings';
import { symbolKeyOf } from '../../src/storage/rekeying';
import { changePlan, planOf } from '../../src/studio/chart-plan';
import { openNew } from '../../src/studio/projects/library';
import { contentsOf, eventually, newBrowser } from '../studio/browser';
import { sample } from '../support/stories';

const PROMISE = { kind: 'promise', before: ['entity:iron key#get'], after: 'entity:lamp room#reach' } as const;

async function opened(settings: object = {}) {
  const side = JSON.stringify({ version: 1, layout: { world: { 'entity:quay': { x: 1, y: 2 } } }, settings });
  const project = await openNew(
    newBrowser().newTab(),
    contentsOf({ 'a.story': sample('first-light'), 'a.fretboard.json': side }),
  );
  const promises = () => promisesIn(planOf(project.document.getState().sidecar.settings));
  const sideFile = () =>
    JSON.parse(new TextDecoder().decode(project.document.contents().files.get('a.fretboard.json')));
  return { project, promises, sideFile };
}

test('a promise joins a version 1 side file, and leaves all else in it, a newer entry included', async () => {
  const others = { 'chart 0': { version: 2, kind: 'promise', odds: 3 }, audit: { version: 1, meant: ['a'] } };
  const { project, promises, sideFile } = await opened(others);
  changePlan(project, { add: [PROMISE] }, 'Draw a wire');
  expect(promises()).toEqual([{ before: PROMISE.before, after: PROMISE.after }]);
  expect(sideFile()).toMatchObject({
    version: 1,
    layout: { world: { 'entity:quay': { x: 1, y: 2 } } },
    settings: others,
  });
});

test('a promise follows a rename, in the same step of undo', async () => {
  const { project, promises } = await opened({ 'chart 0': { version: 1, ...PROMISE } });
  await project.story.settled();
  const symbol = { ref: 'symbol', key: 'entity:iron key', kind: 'entity', name: 'iron key' } as const;
  await project.story.perform({ gesture: 'rename', symbol, name: 'Brass Key' });
  await eventually(() => promises()[0]!.before).toEqual(['entity:brass key#get']);
  await project.history.undo();
  expect(promises()[0]!.before).toEqual(PROMISE.before);
});

const TALK = `create the Hall
  a room

create Ada
  a person, proper
  in the Hall
  mood calm
  states: shy, warm

create the player
  starts in the Hall

define topics for Ada
  about "rain":
    then asks why
  about "rainbow":
    change Ada to warm
end topics

define exchange why for Ada
  answer "No reason":
    change Ada to warm
end exchange
`;

test.each([
  { was: 'rain', typed: ['rain', 'snow'], is: 'snow' },
  { was: 'rain', typed: ['rain', 'rainbow', 'rainbows'], is: 'rainbows' },
  { was: 'answer why no reason', typed: ['No reason', 'Boredom'], is: 'answer why boredom' },
])('a promise, a card’s place and its hints follow “$was” to “$is”', async ({ was, typed, is }) => {
  const sideWith = (words: string) => {
    const id = `entity:ada#learn#${words}`;
    const settings = {
      'chart 0': { version: 1, kind: 'promise', before: [id], after: 'entity:hall#reach' },
      [PRESENTATION_SECTION]: { version: 1, hintTexts: { [id]: { nudge: 'Ask.' } } },
    };
    return { version: 1, layout: { puzzles: { [id]: { x: 1, y: 2 } } }, settings };
  };
  const files = { 'a.story': TALK, 'a.fretboard.json': JSON.stringify(sideWith(was)) };
  const { document, edits, story } = await openNew(newBrowser().newTab(), contentsOf(files));
  const start = TALK.indexOf(`"${typed[0]}"`) + 1;
  for (const [at, text] of typed.slice(1).entries()) {
    await story.settled();
    edits.changeText([{ file: 'a.story', start, end: start + typed[at]!.length, text }], { label: 'Type' });
  }
  const sideFile = () => JSON.parse(new TextDecoder().decode(document.contents().files.get('a.fretboard.json')));
  await eventually(sideFile).toMatchObject(sideWith(is));
});

test('beats, which go by their numbers, are not followed onto each other', () => {
  const beat = 'entity:ada#learn#thread debt 3';
  expect(symbolKeysIn({ kind: 'card', milestone: beat })).toEqual(['entity:ada']);
  expect(symbolKeyOf(beat)).toBe('entity:ada');
});
