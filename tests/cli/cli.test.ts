import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { STOCK_ACTIONS } from '../../engine/actions';
import { STOCK_MESSAGES } from '../../engine/actions/messages';
import { FIRST_LIGHT_WIN, play, sample, samplePath, SAMPLES } from '../support/stories';

const CLI = 'dist/cli/fretboard.js';
const FIRST = samplePath('first-light');
const folder = mkdtempSync(join(tmpdir(), 'fretboard-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (words: string[], input = '') => spawnSync(process.execPath, [CLI, ...words], { input, encoding: 'utf8' });
function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
let audited: string | undefined;
const firstAudit = () => (audited ??= run(['audit', FIRST, '--json']).stdout);
const BROKEN = file('broken.story', 'create the Hall\n  a room\n  north to the Yard\n');

test.each(SAMPLES)('%s has no diagnostics, and its recorded tests pass', (id) => {
  expect(JSON.parse(run(['check', samplePath(id), '--json']).stdout).diagnostics).toEqual([]);
  expect(run(['test', samplePath(id)])).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass/) });
});

test('test finds the tests that the studio would after a change of id, and shows a difference', () => {
  mkdirSync(join(folder, 'renamed'));
  const renamed = sample('first-light').replace('id: first-light', 'id: last-light');
  const path = file('renamed/game.story', renamed);
  file('renamed/first-light.tests.json', readFileSync(FIRST.replace('.story', '.tests.json')));
  expect(renamed).toContain('last-light');
  expect(run(['test', path]).status).toBe(0);

  file('renamed/game.story', renamed.replace(/^(\s+)win /m, '$1lose '));
  expect(run(['test', path])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('The ending is “lose”, and was “win”.'),
  });

  file('renamed/other.story', sample('first-light'));
  expect(run(['test', path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has first-light.tests.json, and other stories'),
  });
});

test('check locates an error', () => {
  const { status, stdout } = run(['check', BROKEN, '--json']);
  expect([status, JSON.parse(stdout).diagnostics]).toMatchObject([1, [{ severity: 'error', line: 3 }]]);
});

test('play prints a line of JSON for each turn', () => {
  const turns = run(['play', FIRST, '--json'], FIRST_LIGHT_WIN.replaceAll('. ', '\n')).stdout.trim().split('\n');
  expect(turns).toHaveLength(12);
  expect(JSON.parse(turns.at(-1)!)).toMatchObject({ ending: 'win', score: 30, rank: 'Keeper of the Light' });
});

test('play seats a party', () => {
  const { stdout } = run(
    ['play', samplePath('soup-for-the-ferry'), '--json', '--seats', '2'],
    'w\nchop wood\n@2 w\n@2 chop wood',
  );
  expect(JSON.stringify(JSON.parse(stdout.trim().split('\n').at(-1)!).arcs)).toMatch(/"got":2,"want":4/);
});

test('an author’s control characters never reach the terminal', () => {
  const { stdout } = run(['play', file('loud.story', 'create the Hall\n  a room\n\n  Red \u001b[31m alert.\n')]);
  expect([stdout.includes('alert'), stdout.includes('\u001b')]).toEqual([true, false]);
});

test('audit reports a win', () => {
  expect(JSON.parse(firstAudit())).toMatchObject({
    win: { verdict: 'found' },
    stuck: { verdict: 'impossible' },
  });
});

test('export writes a dialect, says what it chose, and never replaces its input', () => {
  const [input, output] = [file('own.story', sample('first-light')), join(folder, 'four.story')];
  expect(run(['export', input, '--to', '4.2', '-o', output])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Alex'),
  });
  expect(run(['check', output]).status).toBe(0);
  expect(run(['export', input, '--to', '4.2', '-o', input]).status).toBe(2);
  expect(readFileSync(input, 'utf8')).toBe(sample('first-light'));
});

test('a published game holds none of the editor’s help', () => {
  const output = join(folder, 'small.html');
  expect(run(['publish', FIRST, '-o', output, '--seconds', '1']).status).toBe(0);
  const page = readFileSync(output, 'utf8');
  expect(page).toContain(STOCK_MESSAGES['action-all-of-nothing']);
  expect(STOCK_ACTIONS.filter(({ help }) => page.includes(help))).toEqual([]);
});

test('publish refuses a story with errors, and lists them', () => {
  expect(run(['publish', BROKEN, '-o', join(folder, 'game.html')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Yard'),
  });
});

test.each([
  [['check', 'missing.story'], /missing\.story/],
  [['check', file('empty.story', '')], /empty/],
  [['check', file('picture.story', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0))], /PNG|image/],
  [['play', FIRST, '--seats', '13'], /12/],
  [['export', FIRST, '--to', '5'], /4\.2/],
  [['dance'], /dance/],
])('%j is refused with its cause', (words, cause) => {
  const { status, stderr } = run(words);
  expect([status, stderr, /^\s+at /m.test(stderr)]).toEqual([2, expect.stringMatching(cause), false]);
});

test('the server listens on loopback and serves only the studio', async () => {
  const server = spawn(process.execPath, [CLI, '--port', '0']);
  try {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, 'data')))![0];
    expect(await (await fetch(url)).text()).toContain('Fretboard');
    expect((await fetch(`${url}/..%2fcli/fretboard.js`)).status).toBe(404);
    const statusOf = async (options: object) => {
      const [response] = await once(request(url, options).end(), 'response');
      return (response as IncomingMessage).resume().statusCode;
    };
    expect(await statusOf({ headers: { host: 'stories.example' } })).toBe(403);
    expect(await statusOf({ method: 'POST' })).toBe(405);
    expect(await statusOf({ path: '/../cli/fretboard.js' })).toBe(404);
    expect(await statusOf({ headers: { range: 'bytes=9-3' } })).toBe(200);
    expect((await fetch(`${url}/sw.js`)).headers.get('cache-control')).toBe('no-cache');
  } finally {
    server.kill();
  }
});

const HALL_STORY =
  'story\n  title: Hall\n  authors:\n    Fretboard\n\ncreate the Hall\n  a room\n\ncreate the player\n  starts in the Hall\n';

test('export lists each difference with its line, as check hints at it', () => {
  const path = file('boat.story', `${HALL_STORY}\ncreate the boat\n  pronouns she\n`);
  const { status, stdout, stderr } = run(['export', path, '--to', '3.3']);
  const [hint] = JSON.parse(run(['check', path, '--json']).stdout).diagnostics;
  expect([status, stdout]).toEqual([0, `${HALL_STORY}\ncreate the boat\n`]);
  expect(hint).toMatchObject({ severity: 'hint', line: 13 });
  expect(stderr).toBe(`lost: ${path}:13: ${hint.message}\n`);
});

test('export writes nothing that Sharpee would refuse', () => {
  const path = file('cup.story', `${HALL_STORY}\ncreate the чашка\n`);
  const output = file('kept.story', 'An earlier export.');
  const { status, stderr } = run(['export', path, '--to', '3.3', '-o', output]);
  expect([status, readFileSync(output, 'utf8')]).toEqual([1, 'An earlier export.']);
  expect(stderr).toMatch(/^refused: .*cup\.story:12: .*“чашка”/);
});

test('export writes UTF-8 with no byte-order mark, whatever the source was', () => {
  const text = `${HALL_STORY}\ncreate the café\n`.replaceAll('\n', '\r\n');
  expect(run(['export', file('wide.story', Buffer.from(`\uFEFF${text}`, 'utf16le')), '--to', '3.3']).stdout).toBe(text);
});

test('audit lists the chart’s milestones, each after what it needs and with a way there', () => {
  const { puzzles } = JSON.parse(firstAudit());
  const called = (label: string) => puzzles.find((one: any) => one.label === label);
  const needs = (label: string) => called(label).after.map((at: number) => puzzles[at].label);
  expect([needs('Get iron key'), needs('Reaching the Tower Foot')]).toEqual([[], ['Get iron key']]);
  expect(play(sample('first-light'), called('boats-home').commands.join('. ')).ending).toBe('win');
});

test('--require order holds a story to the side file’s promises', () => {
  const path = file('ordered.story', sample('first-light'));
  const auditWith = (...entries: object[]) => {
    const settings = Object.fromEntries(
      entries.map((entry, at) => [`chart ${at}`, { version: 1, kind: 'promise', ...entry }]),
    );
    file('ordered.fretboard.json', JSON.stringify({ version: 1, settings }));
    return run(['audit', path, '--require', 'order']);
  };
  const kept = { before: ['entity:iron key#get'], after: 'entity:lamp room#reach' };
  expect(auditWith(kept, { ...kept, after: 'entity:attic#reach' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/1 of 1 drawn wire proved[^]*promise-dropped/),
  });
  expect(auditWith({ ...kept, before: ['entity:box of matches#get'] })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/but can come without it\. \[order-broken.*\n.*unlock/),
  });
  expect(auditWith({ ...kept, version: 2 })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer Fretboard'),
  });
});

test('simulate gives the same on any number of cores, and its median run replays', () => {
  const simulate = (...words: string[]) =>
    run(['simulate', FIRST, '--runs', '40', '--turns', '300', '--json', ...words]).stdout;
  const printed = simulate('--cores', '1');
  expect([simulate('--cores', '2'), simulate('--cores', '4')]).toEqual([printed, printed]);
  expect(simulate('--seed', '900')).not.toBe(printed.replace('"seed":1', '"seed":900'));
  const { won, lost, playing, median, scores } = JSON.parse(printed);
  expect([won + lost + playing, scores.length]).toEqual([40, 4]);
  expect(play(sample('first-light'), median.commands.join('. '), median.seed).score).toBe(median.score);
  expect(run(['simulate', FIRST, '--player', 'cheat'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('wanderer'),
  });
});
