import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, expect, test } from 'vitest';

// The built package alone, with none of the checkout's dependencies in reach.
const folder = mkdtempSync(join(tmpdir(), 'fretboard-'));
for (const part of ['package.json', 'dist/engine'])
  cpSync(part, join(folder, 'node_modules/fretboard', part), { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const manual = readFileSync('docs/library.md', 'utf8');
const block = (language: string) => manual.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
const node = (...words: string[]) => spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });

test('the manual’s example prints what the manual says', () => {
  writeFileSync(join(folder, 'example.mjs'), block('js'));
  expect(node('example.mjs')).toMatchObject({ status: 0, stderr: '', stdout: block('text') });
});

test('the types accept the example, and refuse a wrong call', () => {
  const wrong = "// @ts-expect-error\nexportStory(story, '5');\n// @ts-expect-error\ngame.opening.score.length;\n";
  writeFileSync(join(folder, 'example.mts'), block('js') + wrong);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'example.mts')).toMatchObject({
    status: 0,
    stdout: '',
  });
}, 60_000);

test('the manual names every value that is exported', () => {
  const { stdout } = node('-e', "import('fretboard/engine').then((all) => console.log(Object.keys(all).join()))");
  const names = stdout.trim().split(',');
  expect(names).toEqual(['DIALECTS', 'MOST_SEATS', 'audit', 'compile', 'exportStory', 'startGame']);
  for (const name of names) expect(manual).toContain(`\`${name}`);
});

test('the module plays with nothing of Node’s or a browser’s', () => {
  const script = readFileSync('dist/engine/index.js', 'utf8').replace(/^export (\{.*\});$/m, (_, names: string) => {
    const pairs = names.replace(/(\S+) as (\w+)/g, '$2: $1');
    return `globalThis.engine = ${pairs};`;
  });
  const play = "engine.startGame(engine.compile('create the Hall\\n  a room\\n').story).send('look').room";
  expect(runInNewContext(`${script}\n${play}`)).toBe('Hall');
});

test.each(['react', 'elkjs', 'compromise', 'pluralize'])(
  'the studio, workers and all, gives %s’s licence once',
  (name) => {
    expect(readFileSync('dist/studio/third-party-licences.md', 'utf8').split(`\n## ${name} - `)).toHaveLength(2);
  },
);
