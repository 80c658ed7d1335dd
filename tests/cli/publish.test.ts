import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lines } from '../support/stories';

const STORY = lines(
  'story / title: Bell / use scoring',
  'create the Hall / a room /  / Bare.',
  'create the bell / in the Hall / score rung worth 5 /  / after examining it /   award rung /   win / end after',
);

function project(settings: object, files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'fretboard-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const all = { 'a.story': STORY, 'a.fretboard.json': JSON.stringify({ version: 1, settings }), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(cwd, name), text);
  const read = (name: string) => readFileSync(join(cwd, name));
  return {
    read,
    publish: (output = 'game.html') =>
      spawnSync(process.execPath, [resolve('dist/cli/fretboard.js'), 'publish', 'a.story', '-o', output], {
        cwd,
        encoding: 'utf8',
      }),
    carried: () => JSON.parse(/id="story">(.*?)<\/script>/s.exec(String(read('game.html')))![1]!),
  };
}

test('the side file gives the presentation, the cover and the names', () => {
  const presentation = { theme: 'night', cover: 'front.svg', touch: { map: false }, hints: false };
  const rewardNames = { bars: { 'entity:bell': 'Ringing' }, routes: { 'story#win': 'The peal' } };
  const { publish, carried, read } = project({ presentation, rewardNames }, { 'front.svg': '<svg/>' });
  expect(publish()).toMatchObject({ status: 0, stderr: 'Published game.html.\n' });
  expect(carried()).toMatchObject({
    presentation: { ...presentation, face: 'serif', touch: { map: false, compass: true } },
    media: [['front.svg', `data:image/svg+xml;base64,${btoa('<svg/>')}`]],
    plan: { bars: [{ label: 'Ringing' }], routes: [{ name: 'The peal' }] },
  });
  expect(publish('front.svg').status).toBe(2);
  expect(String(read('front.svg'))).toBe('<svg/>');
});

test('a zip holds the same page as index.html, and nothing else', () => {
  const { publish, read } = project({});
  expect([publish().status, publish('game.ZIP').status]).toEqual([0, 0]);
  const files = unzipSync(read('game.ZIP'));
  expect(Object.keys(files)).toEqual(['index.html']);
  expect(read('game.html').equals(files['index.html']!)).toBe(true);
});

test('warnings name their places on standard error, and the game is written', () => {
  const story = lines(
    'create the Hall / a room',
    'create the bell /  / Write this text. /  / after examining it /   win / end after',
  );
  const { publish, carried } = project(
    { presentation: { face: 7, theme: 'sea', cover: 'gone.png' } },
    { 'a.story': story },
  );
  const { status, stdout, stderr } = publish();
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^In a.fretboard.json, “presentation.face” should be .*"serif".*, and is 7/),
    expect.stringMatching(/^a.story:9: warning: The game cannot be won/),
    expect.stringMatching(/^a.story:6: warning: A text of “bell” is not written yet/),
    'a.story:1: warning: The room “Hall” has no description.',
    expect.stringMatching(/^a.story: warning: The cover “gone.png” is missing/),
    'Published game.html.',
  ]);
  expect(carried()).toMatchObject({ presentation: { theme: 'sea', face: 'serif' }, media: [] });
});
