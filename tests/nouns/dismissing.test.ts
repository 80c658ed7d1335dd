import { expect, test } from 'vitest';
import { dismissedIn, dismissNoun } from '../../src/studio/dismissed-nouns';
import { openNew } from '../../src/studio/projects/library';
import { contentsOf, newBrowser } from '../studio/browser';
import { HALL, lines } from '../support/stories';

async function opened(nouns: object) {
  const side = JSON.stringify({ version: 1, settings: { nouns } });
  const project = await openNew(
    newBrowser().newTab(),
    contentsOf({ 'a.story': lines(...HALL), 'a.fretboard.json': side }),
  );
  return { project, settings: () => project.document.getState().sidecar.settings };
}

test('dismissed nouns are read from the side file and kept there, and undo brings one back', async () => {
  const { project, settings } = await opened({ version: 1, dismissed: ['tide'] });
  dismissNoun(project, 'gap', true);
  expect(settings().get('nouns')).toEqual({ version: 1, dismissed: ['gap', 'tide'] });
  await project.history.undo();
  expect(dismissedIn(settings())).toEqual(['tide']);
  dismissNoun(project, 'tide', false);
  expect(settings().has('nouns')).toBe(false);
});

test('a list from a later release is left as it is', async () => {
  const later = { version: 2, dismissed: { Hall: ['tide'] } };
  const { project, settings } = await opened(later);
  dismissNoun(project, 'gap', true);
  expect(settings().get('nouns')).toEqual(later);
});
