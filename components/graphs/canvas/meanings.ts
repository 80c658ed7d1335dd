import type { Answer } from '../../../engine/service/protocol';
import type { Project } from '../../../src/studio/project';
import { add, withCompose } from '../../forms/commands';

/** Does what a join or a drop was found to mean, and says whether anything came of it. */
export async function carryOut(project: Project, meaning: Answer<'meaningOfDrop'>): Promise<boolean> {
  switch (meaning?.kind) {
    case undefined:
      return false;
    case 'perform':
      return project.story.perform(meaning.intent, { keepSelection: meaning.keepSelection });
    case 'compose':
      withCompose(project, ({ compose }) => compose(project, meaning.composition));
      return true;
    case 'add-inside':
      withCompose(project, ({ addInside }) => addInside(project, meaning.parent, { after: meaning.after }));
      return true;
    case 'add-room':
      withCompose(project, ({ askEntity }) => askEntity(project, { kind: 'room', from: meaning.from }));
      return true;
    case 'add-phrase':
      add(project, 'phrase');
      return true;
  }
}
