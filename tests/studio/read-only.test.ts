import { expect, test, vi } from 'vitest';
import { insert } from '../../engine/compiler/text/change';
import { utf8 } from '../../src/storage/files';
import { writeJson } from '../../src/studio/document/shared-types';
import { READ_ONLY } from '../../src/studio/read-only';
import { replaceContents } from '../../src/studio/replacing';
import { contentsOf, newBrowser, sourceOf, story } from './browser';

vi.mock('../../src/studio/team/project-sync', () => ({ syncProject: () => undefined }));

const COMMENTER = { server: 'http://127.0.0.1/', project: 'shared', role: 'comment', token: 'unused' } as const;

test('a comment link changes nothing but comments, by any way in', async () => {
  const { project } = await newBrowser().create({ 'a.story': story('Tide') });
  const { edits, history, document } = project;
  edits.changeText([insert('a.story', 0, '## As an editor\n')]);
  project.team.belongTo(COMMENTER);
  const before = document.contents();
  const comment = () => writeJson(document.shared.settings, [['comment a', { text: 'Why?' }]]);

  edits.changeText([insert('a.story', 0, '## No\n')]);
  edits.moveNodes('world', [['card', { x: 1, y: 1 }]]);
  edits.writeFiles([['a.tests.json', utf8('{}')]], 'Keep a test');
  edits.setSettings('rewards', {}, 'Set');
  replaceContents(project, contentsOf({ 'a.story': story('Other') }), 'Restore');
  history.amend(comment);
  await history.undo();
  const outcome = await project.story.attempt({ gesture: 'addEntity', kind: 'room', name: 'Attic' });
  expect(outcome).toEqual({ refused: READ_ONLY });
  expect(document.contents()).toEqual(before);
  expect(project.notices.getState().toasts.map(({ message }) => message)).toEqual([READ_ONLY]);

  history.record({ label: 'Comment', isComment: true }, comment);
  const hasComment = [document.shared.settings.has('comment a')];
  for (const reverse of [history.undo, history.redo]) {
    await reverse();
    hasComment.push(document.shared.settings.has('comment a'));
  }
  expect(hasComment).toEqual([true, false, true]);

  project.team.belongTo(undefined);
  edits.changeText([insert('a.story', 0, '## Alone\n')]);
  expect(sourceOf(project)).toMatch(/^## Alone/);
});
