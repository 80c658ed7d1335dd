import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { HALL, lines } from '../support/stories';

const CLI = resolve('dist/cli/fretboard.js');
const STORY = lines(...HALL, `define phrase long / ${'word '.repeat(2000)}end. / end phrase`);
const EXPORT = ['export', 'a.story', '--to', '3.3'];
const isWindows = process.platform === 'win32';

let cwd: string;
const at = (name: string) => join(cwd, name);
const read = (name: string) => fs.readFileSync(at(name), 'utf8');
const run = (words: string[], stdout: number | 'pipe' = 'pipe') =>
  spawnSync(process.execPath, [CLI, ...words], { cwd, encoding: 'utf8', stdio: ['pipe', stdout, 'pipe'] });
/** A limit on the size of files cuts a write short, as a full disk does. */
const runCramped = (words: string[], redirection = '') =>
  spawnSync('sh', ['-c', `ulimit -f 2; exec "$@" ${redirection}`, 'sh', process.execPath, CLI, ...words], {
    cwd,
    encoding: 'utf8',
  });

beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), 'fretboard-'));
  fs.writeFileSync(at('a.story'), STORY);
  fs.writeFileSync(at('old'), 'old');
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

describe.skipIf(isWindows).each([
  ['export', EXPORT],
  ['publish', ['publish', 'a.story']],
])('%s -o', (_, command) => {
  const write = (name: string) => run([...command, '-o', name]);

  test('writes through links, to a file that need not exist, and keeps its mode', () => {
    fs.chmodSync(at('old'), 0o640);
    fs.mkdirSync(at('deep/inner'), { recursive: true });
    fs.symlinkSync('old', at('link'));
    fs.symlinkSync('deep/inner', at('shortcut'));
    fs.symlinkSync('shortcut/../new', at('dangling'));
    expect([write('link').status, write('dangling').status]).toEqual([0, 0]);
    expect([fs.readlinkSync(at('link')), fs.readlinkSync(at('dangling'))]).toEqual(['old', 'shortcut/../new']);
    expect([read('old'), read('deep/new')]).toEqual(Array(2).fill(expect.stringContaining('Hall')));
    expect(fs.statSync(at('old')).mode & 0o777).toBe(0o640);
  });

  test('writes into a named pipe', async () => {
    execFileSync('mkfifo', [at('pipe')]);
    const exit = once(spawn(process.execPath, [CLI, ...command, '-o', 'pipe'], { cwd }), 'exit');
    expect(await fs.promises.readFile(at('pipe'), 'utf8')).toContain('Hall');
    expect([(await exit)[0], fs.statSync(at('pipe')).isFIFO()]).toEqual([0, true]);
  });

  test('refuses what it must not replace', () => {
    fs.chmodSync(at('old'), 0o444);
    fs.symlinkSync('loop', at('loop'));
    fs.symlinkSync('a.story', at('soft'));
    fs.linkSync(at('a.story'), at('hard'));
    const causes = { old: /read-only/, loop: /circle/, soft: /story itself/, hard: /story itself/, '.': /folder/ };
    for (const [name, cause] of Object.entries(causes))
      expect(write(name)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect([read('old'), fs.statSync(at('old')).mode & 0o777, read('a.story')]).toEqual(['old', 0o444, STORY]);
  });

  test('says when other hard links keep the earlier contents', () => {
    fs.linkSync(at('old'), at('twin'));
    expect(write('old')).toMatchObject({ status: 0, stderr: expect.stringMatching(/other hard links/) });
    expect([read('old'), read('twin')]).toEqual([expect.stringContaining('Hall'), 'old']);
  });

  test('leaves the file as it was when the write is cut short', () => {
    expect(runCramped([...command, '-o', 'old'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/larger/) });
    expect([read('old'), fs.readdirSync(cwd).sort()]).toEqual(['old', ['a.story', 'old']]);
  });

  test('adds to standard output where that is the file named', () => {
    const log = fs.openSync(at('old'), 'a');
    expect(run([...command, '-o', 'old'], log).status).toBe(0);
    fs.closeSync(log);
    expect(read('old')).toMatch(/^old.*Hall/s);
  });
});

test('an export of several files replaces none if one cannot be written', () => {
  fs.writeFileSync(at('a.story'), lines('import "part"', ...HALL));
  fs.writeFileSync(at('part.chord'), lines('create the cup / in the Hall'));
  fs.mkdirSync(at('out/part.chord'), { recursive: true });
  fs.writeFileSync(at('out/a.story'), 'old');
  expect(run([...EXPORT, '-o', 'out/a.story'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/folder/) });
  expect(read('out/a.story')).toBe('old');
});

describe.skipIf(isWindows)('standard output', () => {
  const failure = { status: 2, stderr: expect.stringMatching(/Cannot write to standard output/) };

  test.each([[EXPORT], [['check', 'a.story', '--json']], [['play', 'a.story']], [['--help']]])(
    'that cannot be written fails %j',
    (words) => {
      const readOnly = fs.openSync(at('old'), 'r');
      expect(run(words, readOnly)).toMatchObject(failure);
      fs.closeSync(readOnly);
    },
  );

  test('that is cut short fails', () => expect(runCramped(EXPORT, '> out')).toMatchObject(failure));

  test('that nobody reads is no failure', async () => {
    const child = spawn(process.execPath, [CLI, 'play', 'a.story'], { cwd });
    child.stdout.destroy();
    child.stdin.end();
    const [messages, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([status, messages]).toEqual([0, []]);
  });
});
