import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insert, replace } from '../../engine/compiler/text/change';
import { utf8 } from '../../src/storage/files';
import { loadProject } from '../../src/storage/projects';
import type { Project } from '../../src/studio/project';
import '../support/stories';
import { eventually, newBrowser, said, sourceOf } from './browser';
import { designer, START } from './designer';

const KINDS = [
  'type',
  'type',
  'erase',
  'gesture',
  'move',
  'nudge',
  'file',
  'replace',
  'undo',
  'undo',
  'redo',
  'save',
  'wait',
] as const;
const acts = fc.array(fc.record({ tab: fc.nat(2), kind: fc.constantFrom(...KINDS), at: fc.nat(999) }), {
  minLength: 10,
  maxLength: 40,
});

test('tabs that edit, undo and save at random end with the same bytes, and each undoes only its own work', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 3 }), acts, async (count, script) => {
      const browser = newBrowser();
      const tabs = [await browser.create(START)];
      const { id } = tabs[0]!.project;
      while (tabs.length < count) tabs.push(await browser.open(id));
      const designers = tabs.map(({ project }) => designer(project));
      const underWay = [];
      for (const [serial, { tab, kind, at }] of script.entries()) {
        underWay.push(designers[tab % count]!.act[kind](at, serial));
        // Only a new task lets the tabs hear each other.
        if (kind === 'wait') await new Promise((resolve) => setTimeout(resolve));
        else if (at % 2 === 0) await underWay.at(-1);
      }
      await Promise.all(underWay);
      for (const { studio } of tabs) await studio.secureWork();
      for (const { project } of tabs) await project.saving.catchUp();
      const { main, files } = (await loadProject(browser.projects, id))!;
      tabs.push(await browser.open(id));
      for (const { studio, project } of tabs) {
        expect(studio.getState().project?.document.contents()).toEqual({ main, files });
        expect(project.document.seed).toBe(tabs[0]!.project.document.seed);
        studio.close();
      }
      expect(designers.flatMap(({ trespasses }) => trespasses)).toEqual([]);
    }),
  ));

test('in one tab, each undo and redo gives back the very bytes', () =>
  fc.assert(
    fc.asyncProperty(acts, async (script) => {
      const { studio, project } = await newBrowser().create(START);
      const { act } = designer(project);
      const states = [project.document.contents()];
      let now = 0;
      const unwind = script.map(() => ({ kind: 'undo', at: 0 }) as const);
      for (const [serial, { kind, at }] of [...script, ...unwind].entries()) {
        await act[kind](at, serial);
        const contents = project.document.contents();
        if (kind === 'undo') now = Math.max(now - 1, 0);
        else if (kind === 'redo') now = Math.min(now + 1, states.length - 1);
        else if (JSON.stringify([...contents.files]) !== JSON.stringify([...states[now]!.files]))
          states.splice(++now, Infinity, contents);
        expect(contents).toEqual(states[now]);
      }
      studio.close();
    }),
  ));

test('typing that was erased, brought back and typed into is still undone whole', async () => {
  const { edits, history, document } = (await newBrowser().create(START)).project;
  const start = document.contents();
  edits.changeText([insert('a.story', 3, 'abc')]);
  edits.changeText([replace({ file: 'a.story', start: 3, end: 6 }, '')]);
  await history.undo();
  edits.changeText([insert('a.story', 4, 'X')]);
  await history.undo();
  await history.undo();
  expect(document.contents()).toEqual(start);
});

test('a deleted file comes back after another of its name was added and undone', async () => {
  const { edits, history, document } = (await newBrowser().create(START)).project;
  edits.writeFiles([['map.png', utf8('first')]], 'Add');
  const withFirst = document.contents();
  edits.writeFiles([['map.png', undefined]], 'Delete');
  edits.writeFiles([['map.png', utf8('second')]], 'Add');
  await history.undo();
  edits.changeText([insert('a.story', 3, 'abc')]);
  await history.undo();
  await history.undo();
  expect(document.contents()).toEqual(withFirst);
});

test('undo of a step that another tab has overtaken says so, and leaves the step before it', async () => {
  const browser = newBrowser();
  const { project } = await browser.create(START);
  const other = (await browser.open(project.id)).project;
  const cardIn = ({ document }: Project) => document.getState().sidecar.layout.get('world')?.get('card')?.x;
  project.edits.changeText([insert('a.story', 3, 'A paragraph.')]);
  project.edits.moveNodes('world', [['card', { x: 1, y: 0 }]]);
  await eventually(() => cardIn(other)).toBe(1);
  other.edits.moveNodes('world', [['card', { x: 2, y: 0 }]]);
  await eventually(() => cardIn(project)).toBe(2);
  await project.history.undo();
  expect(sourceOf(project)).toContain('A paragraph.');
  expect([said(project), project.history.getState().undoLabel]).toEqual([
    'There was nothing left of “Move” to undo.',
    'Typing',
  ]);
});
