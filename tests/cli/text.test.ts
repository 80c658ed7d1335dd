import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { EVERY_KIND } from '../script/support';
import { corpusPaths } from '../support/corpus-files';
import { sized } from '../support/thorough';
import { samplePath, SAMPLES } from '../support/stories';

const root = mkdtempSync(join(tmpdir(), 'fretboard-'));
afterAll(() => rmSync(root, { recursive: true }));

function project(files: Record<string, string | Uint8Array>) {
  const cwd = mkdtempSync(join(root, 'text-'));
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const write = (name: string, content: string | Uint8Array) => writeFileSync(join(cwd, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    cwd,
    read,
    write,
    edit: (name: string, from: string, to: string) => write(name, read(name).replace(from, to)),
    text: (line: string) =>
      spawnSync(process.execPath, [resolve('dist/cli/fretboard.js'), 'text', ...line.split(' ')], {
        cwd,
        encoding: 'utf8',
      }),
  };
}

const STORIES = [...sized(['the-missing-marrow'], SAMPLES).map(samplePath), ...corpusPaths('games')];

test.each(STORIES)('%s makes the round trip in both formats, byte for byte', (path) => {
  const { cwd, text } = project({});
  for (const table of ['t.csv', 't.po']) {
    expect(text(`export ${resolve(path)} -o ${table}`).status).toBe(0);
    expect(text(`import ${resolve(path)} ${table} -o back.story`)).toMatchObject({
      status: 0,
      stderr: 'The table changes nothing.\n',
    });
    expect(readFileSync(join(cwd, 'back.story')).equals(readFileSync(path))).toBe(true);
  }
});

// `.ci/run` installs gettext, so there it is never passed over.
test.runIf(spawnSync('msgfmt', ['--version']).status === 0)('gettext accepts our PO files', () => {
  const { cwd, text, edit } = project({ 'a.story': EVERY_KIND });
  const check = (file: string) => spawnSync('msgfmt', ['--check', '-o', 'out.mo', file], { cwd, encoding: 'utf8' });
  for (const path of STORIES) {
    text(`export ${resolve(path)} -o t.po`);
    expect(check('t.po'), path).toMatchObject({ status: 0, stderr: '' });
  }
  text('export a.story -o t.po --locale pt-BR');
  edit('t.po', '"Cobbles."\nmsgstr ""', '"Cobbles."\nmsgstr "\\"Pedras\\".\\n\\nSó."');
  text('import a.story t.po');
  text('export a.story -o t.po --locale pt_BR');
  expect(readFileSync(join(cwd, 't.po'), 'utf8')).toContain('Pedras');
  expect(check('t.po')).toMatchObject({ status: 0, stderr: '' });
});

test('corrections go into the story, its imports and its side file, which keep their line ends', () => {
  const [main, phrases] = EVERY_KIND.split(/(?=define phrase drizzle)/) as [string, string];
  const story = `\ufeff${main}import "words"\n`.replaceAll('\n', '\r\n');
  const side = {
    version: 1,
    layout: {},
    settings: { rewardNames: { version: 1, bars: { places: 'Exploring', odd: 4 } } },
  };
  const { text, edit, read } = project({
    'a.story': story,
    'words.chord': phrases,
    'a.fretboard.json': JSON.stringify(side),
  });
  text('export a.story -o t.csv');
  for (const [from, to] of [
    ['Cobbles.', 'Mud.'],
    ['Wetter', 'Damper'],
    ['Exploring', 'Roaming'],
  ])
    edit('t.csv', from!, to!);
  expect(text('import a.story t.csv --dry-run').stderr).toMatch(
    /description:yard\n {2}- Cobbles\.\n {2}\+ Mud\.\n.*3 texts would change/s,
  );
  expect(read('a.story')).toBe(story);
  expect(text('import a.story t.csv').status).toBe(0);
  expect([read('a.story'), read('words.chord')]).toEqual([
    story.replace('Cobbles', 'Mud'),
    phrases.replace('Wetter', 'Damper'),
  ]);
  expect(JSON.parse(read('a.fretboard.json')).settings.rewardNames.bars).toEqual({ places: 'Roaming', odd: 4 });
});

test('hints and positions in the side file follow a corrected name', () => {
  const side = (name: string, what: string) => ({
    version: 1,
    layout: { map: { 'entity:hall': { x: 0, y: 0 }, [`entity:${name}`]: { x: 1, y: 2 } } },
    settings: { presentation: { version: 1, hintTexts: { [`taking#entity:${name}`]: { what } } } },
  });
  const { text, edit, read } = project({
    'a.story': EVERY_KIND,
    'a.fretboard.json': JSON.stringify(side('bell', 'Ring it.')),
  });
  text('export a.story -o t.csv');
  edit('t.csv', ',bell\r', ',great gong\r');
  edit('t.csv', 'Cobbles.', 'A wide stretch of cobbles.');
  edit('t.csv', 'Ring it.', 'Strike it.');
  expect(text('import a.story t.csv').status).toBe(0);
  expect(JSON.parse(read('a.fretboard.json'))).toEqual(side('great gong', 'Strike it.'));
});

test('a conflict stops the import until it is settled', () => {
  const { text, edit, read } = project({ 'a.story': EVERY_KIND });
  text('export a.story -o t.csv');
  edit('t.csv', 'Cobbles.', 'Mud.');
  edit('t.csv', 'Brass.', 'Tin.');
  edit('a.story', 'Cobbles.', 'Gravel.');
  const before = read('a.story');
  expect(text('import a.story t.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 conflict to settle'),
  });
  expect(read('a.story')).toBe(before);
  text('import a.story t.csv --conflicts keep -o kept.story');
  text('import a.story t.csv --conflicts take');
  expect(read('kept.story')).toBe(before.replace('Brass', 'Tin'));
  expect(read('a.story')).toBe(before.replace('Brass', 'Tin').replace('Gravel', 'Mud'));
});

test('a correction that would break the story names its row, and nothing is written', () => {
  const { text, edit, read } = project({ 'a.story': EVERY_KIND });
  text('export a.story -o t.csv');
  edit('t.csv', 'Cobbles.', 'Mud.');
  edit('t.csv', 'evening, {name}', 'evening, {nmae}');
  expect(text('import a.story t.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/t\.csv: Row \d+: The marker \{nmae\}.*Nothing was changed/),
  });
  expect(read('a.story')).toBe(EVERY_KIND);
});

test('a translation goes beside the story, and never over one that cannot be read', () => {
  const { text, edit, read, write } = project({ 'a.story': EVERY_KIND });
  text('export a.story -o t.csv --locale fr');
  edit('t.csv', 'Cobbles.,', 'Gravel.,Des pavés.');
  expect(text('import a.story t.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('--locale') });
  expect(text('import a.story t.csv --locale fr')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('never changes the story'),
  });
  expect(read('a.story')).toBe(EVERY_KIND);
  expect(JSON.parse(read('a.fr.translation.json'))).toEqual({
    version: 1,
    locale: 'fr',
    rows: { 'description:yard': { source: 'Cobbles.', text: 'Des pavés.' } },
  });
  text('export a.story -o t.po --locale fr');
  expect(text('import a.story t.po --locale de')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in French, not German'),
  });
  write('a.fr.translation.json', '{"version":2}');
  expect(text('import a.story t.csv --locale fr')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('newer Fretboard'),
  });
  expect(read('a.fr.translation.json')).toBe('{"version":2}');
});

test('a thing that is renamed and reworded at once keeps its translations', () => {
  const rows = { 'description:bell': { source: 'Brass.', text: 'Du laiton.' } };
  const { text, edit, read } = project({
    'a.story': EVERY_KIND,
    'a.fr.translation.json': JSON.stringify({ version: 1, locale: 'fr', rows }),
  });
  text('export a.story -o t.csv');
  edit('t.csv', ',,bell', ',,gong');
  edit('t.csv', 'Brass.', 'Tin.');
  expect(text('import a.story t.csv').status).toBe(0);
  expect(JSON.parse(read('a.fr.translation.json')).rows).toEqual({ 'description:gong': rows['description:bell'] });
});
