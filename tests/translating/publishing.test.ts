import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sample, samplePath } from '../support/stories';

const folder = mkdtempSync(join(tmpdir(), 'fretboard-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [STORY, GAME] = ['game.story', 'game.html'].map((name) => join(folder, name));
writeFileSync(STORY, sample('first-light'));

const publish = (story: string, locale: string, output = GAME) =>
  spawnSync(process.execPath, ['dist/cli/fretboard.js', 'publish', story, '--locale', locale, '-o', output], {
    encoding: 'utf8',
  });

test('a missing translation is an error that names its file', () => {
  const output = join(folder, 'none.html');
  expect(publish(STORY, 'de', output)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no German translation: .*game\.de\.translation\.json/),
  });
  expect(existsSync(output)).toBe(false);
});

test('a whole translation is published without a warning, with its routes named', () => {
  expect(publish(samplePath('first-light'), 'fr')).toMatchObject({ status: 0, stderr: `Published ${GAME}.\n` });
  const page = readFileSync(GAME, 'utf8');
  expect(page).toMatch(/<html lang="fr" dir="ltr">[^]*<title>Première Lueur<\/title>/);
  expect(page).toContain('"name":"Tous les points"');
});

test('missing and stale rows are counted, each marker at fault is named, and the file is never written over', () => {
  const rows = {
    'story:title': { source: 'Last Light', text: '</title><b>אור' },
    'message:taking-taken': { source: 'You pick up {the item}.', text: 'לקחת {the itme}.' },
    'message:dropping-dropped': { source: 'You set down {the item}.', text: 'הנחת.' },
  };
  const file = join(folder, 'game.he.translation.json');
  writeFileSync(file, JSON.stringify({ version: 1, locale: 'he', rows }));
  const { status, stderr } = publish(STORY, 'he');
  expect(status).toBe(0);
  const [, missing, all] = /Hebrew lacks (\d+) of (\d+) rows/.exec(stderr)!;
  expect(+all - +missing).toBe(3);
  expect(stderr).toContain('Hebrew has 1 stale row');
  expect(stderr).toMatch(/taking-taken.*\{the itme\}.*Did you mean \{the item\}\? Players read the original/);
  expect(stderr).toMatch(/dropping-dropped.*\{the item\} is lost/);
  expect(readFileSync(GAME, 'utf8')).toMatch(/<html lang="he" dir="rtl">[^]*<title>&#60;\/title&#62;/);
  expect(publish(STORY, 'he', file).status).toBe(2);
  expect(JSON.parse(readFileSync(file, 'utf8')).rows).toEqual(rows);
});
