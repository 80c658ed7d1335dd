import fc from 'fast-check';
import { expect, test } from 'vitest';
import { utf8 } from '../../src/storage/files';
import { listVersions } from '../../src/storage/versions';
import { createBlobStore } from '../../src/studio/document/blobs';
import type { Project } from '../../src/studio/project';
import { addFiles } from '../../src/studio/projects/adding';
import { rewordRows, setStatus, typeInRow } from '../../src/studio/script';
import { addLanguage, languagesIn, removeLanguage, typeTranslation } from '../../src/studio/script-languages';
import { currentRows } from '../../src/studio/script-rows';
import { eventually, newBrowser, said, sourceOf, story } from './browser';

const FRENCH = 'a.fr.translation.json';
const withSide = (settings: object) => ({
  'a.story': story('Tide'),
  'a.fretboard.json': JSON.stringify({ version: 1, settings }),
});
const HINTED = withSide({ presentation: { version: 1, hintTexts: { win: { how: 'Bare hands.' } } } });
const rowsIn = async (project: Project) => (await currentRows(project))!;
const rowSaying = async (project: Project, text: string) => (await rowsIn(project)).find((row) => row.text === text)!;
const french = ({ document }: Project) =>
  Object.values(languagesIn(document.getState().others).usable.get('fr')?.translation.rows ?? {}).map(
    ({ text }) => text,
  );

async function translate(project: Project, text: string, base = '') {
  const row = await rowSaying(project, 'Bare.');
  return typeTranslation(project, await rowsIn(project), 'fr', { row, text, base });
}

test('rewording the story and the side file is one step of undo, or nothing at all', async () => {
  const { project } = await newBrowser().create(HINTED);
  const before = project.document.contents().files;
  const edits = [await rowSaying(project, 'Bare hands.'), await rowSaying(project, 'Bare.')].map(({ id, text }) => ({
    id,
    at: id,
    base: text,
    text: text.replace('Bare', 'Cold'),
  }));
  const refusal = await rewordRows(project, [edits[0]!, { ...edits[1]!, text: '' }], 'Replace');
  expect(refusal?.refused).toContain(`${edits[1]!.id}: A text cannot be empty.`);
  expect(project.document.contents().files).toEqual(before);

  expect(await rewordRows(project, edits, 'Replace')).toBeUndefined();
  expect(sourceOf(project)).toContain('Cold.');
  expect(await rowSaying(project, 'Cold hands.')).toBeDefined();
  await project.history.undo();
  expect(project.document.contents().files).toEqual(before);
  expect(project.history.getState()).toEqual({ undoLabel: undefined, redoLabel: 'Replace' });
});

test('typing in a side row keeps what has been typed there meanwhile', async () => {
  const { project } = await newBrowser().create(HINTED);
  const { id, text: base } = await rowSaying(project, 'Bare hands.');
  await typeInRow(project, { id, base, text: 'Bare hands. Try.' });
  await typeInRow(project, { id, base, text: 'Use: Bare hands.' });
  expect((await rowsIn(project)).at(-1)?.text).toBe('Use: Bare hands. Try.');
});

test('status is a versioned section that goes when it is empty, and a newer one is left alone', async () => {
  const section = ({ document }: Project) => document.getState().sidecar.settings.get('script');
  const { project } = await newBrowser().create();
  const [rows, row] = [await rowsIn(project), await rowSaying(project, 'Tide')];
  setStatus(project, rows, [row], true);
  expect(section(project)).toEqual({ version: 1, final: { 'story:title': expect.any(String) } });
  setStatus(project, rows, [row], false);
  expect(section(project)).toBeUndefined();

  const newer = (await newBrowser().create(withSide({ script: { version: 2, final: [] } }))).project;
  expect(setStatus(newer, rows, [row], true)).toBe(false);
  expect(section(newer)).toEqual({ version: 2, final: [] });
  expect(said(newer)).toContain('newer Fretboard');
});

test.each([
  ['{"version": 9}', 'newer Fretboard'],
  ['{"version": 1, "loc', 'is damaged'],
])('a translation that reads %s is never written over', async (text, reason) => {
  const { project } = await newBrowser().create({ 'a.story': story('Tide'), [FRENCH]: text });
  expect(addLanguage(project, 'fr')?.refused).toContain(reason);
  expect(await translate(project, 'Nu.')).toHaveProperty('refused');
  expect(project.document.contents().files.get(FRENCH)).toEqual(utf8(text));
});

test('a translation is shared by two tabs, stored without a version for each edit, and brought back by undo', async () => {
  const browser = newBrowser();
  const { project } = await browser.create();
  addLanguage(project, 'fr');
  await translate(project, 'Nu.');
  await project.saving.saveNow();
  const other = (await browser.open(project.id)).project;
  await translate(other, 'Nu. Vide.', 'Nu.');
  await eventually(() => french(project)).toEqual(['Nu. Vide.']);
  await translate(project, 'Ici: Nu.', 'Nu.');
  await eventually(() => french(other)).toEqual(['Ici: Nu. Vide.']);
  await project.saving.saveNow();
  await eventually(() => browser.storedText(project.id, FRENCH)).toContain('Ici: Nu. Vide.');
  const labels = async () => (await listVersions(browser.projects, project.id)).versions.map(({ label }) => label);
  expect((await labels()).filter((label) => label.startsWith('Before'))).toEqual([]);

  await removeLanguage(project, 'fr');
  await project.saving.saveNow();
  await eventually(labels).toContain(`Before deleting “${FRENCH}”`);
  await project.history.undo();
  expect(french(project)).toEqual(['Ici: Nu. Vide.']);
  expect(sourceOf(project)).toBe(story('Tide'));
});

test('undo and redo walk through a translation’s edits', async () => {
  const { project } = await newBrowser().create();
  addLanguage(project, 'fr');
  const texts = ['Un.', 'Deux.', 'Trois.'];
  for (const [at, text] of texts.entries()) {
    project.history.endMerging();
    await translate(project, text, texts[at - 1]);
  }
  for (const [by, text] of [
    ['undo', 'Deux.'],
    ['undo', 'Un.'],
    ['redo', 'Deux.'],
    ['redo', 'Trois.'],
  ] as const) {
    await project.history[by]();
    expect(french(project)).toEqual([text]);
  }
});

test('translations follow a rename, though every text of the thing is then reworded, and undo takes them back', async () => {
  const entries = {
    'name:lamp': { source: 'lamp', text: 'lampe' },
    'description:lamp': { source: 'A dim lamp.', text: 'Faible.' },
    'phrase:lamp': { source: 'Hiss.', text: 'Pchh.' },
    'name:torch': { source: 'torch', text: 'torche' },
  };
  const { project } = await newBrowser().create({
    'a.story': `${story('Tide')}\ncreate the lamp\n\n  A dim lamp.\n\ndefine phrase lamp\n  Hiss.\nend phrase\n`,
    [FRENCH]: JSON.stringify({ version: 1, locale: 'fr', rows: entries }),
  });
  const stored = () => languagesIn(project.document.getState().others).usable.get('fr')!.translation.rows;
  await rowsIn(project);
  const edits = [
    { id: 'name:lamp', base: 'lamp', text: 'torch' },
    { id: 'description:lamp', base: 'A dim lamp.', text: 'A dim torch.' },
  ];
  expect(await rewordRows(project, edits, 'Replace')).toBeUndefined();
  await eventually(stored).toEqual({
    'name:torch': entries['name:lamp'],
    'description:torch': entries['description:lamp'],
    'phrase:lamp': entries['phrase:lamp'],
    'name:torch*': entries['name:torch'],
  });
  await project.history.undo();
  expect(stored()).toEqual(entries);
  expect(sourceOf(project)).toContain('A dim lamp.');
});

test('an added translation takes the story’s name, and waits if the project has that language', async () => {
  const { project } = await newBrowser().create();
  const file = (text: string) =>
    new File([JSON.stringify({ version: 1, locale: 'fr', rows: { x: { source: '', text } } })], 'old.translation.json');
  expect((await addFiles(project, [file('Un')])).paths).toEqual([FRENCH]);
  expect((await addFiles(project, [file('Deux')])).clashes.map(({ path }) => path)).toEqual([FRENCH]);
  expect(french(project)).toEqual(['Un']);
});

test('every content comes back whole, however they have superseded each other', () => {
  const index = fc.nat(5);
  const middles = fc.array(fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 6 }), {
    minLength: 6,
    maxLength: 6,
  });
  fc.assert(
    fc.property(middles, fc.array(fc.tuple(index, index, index)), (parts, steps) => {
      const contents = parts.map((part) => utf8(`aaaa${part}aaaa`));
      const store = createBlobStore(contents.map((bytes, at) => [`${at}`, bytes]));
      for (const [old, by, read] of steps) {
        store.supersede(`${old}`, `${by}`);
        if (read < 2) expect(store.get(`${read}`)).toEqual(contents[read]);
      }
      expect(contents.map((_, at) => store.get(`${at}`))).toEqual(contents);
    }),
    { seed: 1 },
  );
});
