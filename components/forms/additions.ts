import { addableForms } from '../../engine/editing/offers';
import type { PlacedAddition } from '../../engine/inspector/addition-places';
import type { FormId } from '../../engine/language/forms';
import type { Kind } from '../../engine/language/words';
import type { Answer } from '../../engine/service/protocol';
import type { Project } from '../../src/studio/project';
import type { Addition } from './addition-names';
import { askEntity, compose } from './compose';

type Adder = (project: Project) => void;

/** Each gesture that is under way is made first, since it may move the selection. */
async function placeFor(project: Project, addition: PlacedAddition): Promise<Answer<'additionPlace'>> {
  await project.drafts.flush();
  return project.story.ask('additionPlace', { addition });
}

const entity =
  (kind: Kind, holder?: 'in view'): Adder =>
  (project) =>
    askEntity(project, { kind, holder });

const declaration =
  (form: FormId): Adder =>
  (project) =>
    compose(project, { forms: [form] });

/** `likely` is what the dialog opens with. */
const nearSelection =
  (addition: PlacedAddition, ...likely: FormId[]): Adder =>
  (project) =>
    compose(project, { forms: likely, correction: placeFor(project, addition) });

export const ADDITIONS: Readonly<Record<Addition, Adder>> = {
  room: entity('room'),
  thing: entity('thing', 'in view'),
  person: entity('person', 'in view'),
  region: entity('region'),
  rule: nearSelection('rule'),
  trait: declaration('define-trait'),
  action: declaration('define-action'),
  sequence: declaration('define-sequence'),
  machine: declaration('define-machine'),
  'topic table': declaration('define-topics'),
  score: nearSelection('score', 'score'),
  rank: (project) => compose(project, { parent: 'header', forms: ['rank'] }),
  phrase: declaration('define-phrase'),
  phrasebook: declaration('define-phrasebook'),
  'stock message': declaration('override-message'),
  arc: declaration('define-arc'),
  chapter: nearSelection('chapter', 'chapter'),
  step: nearSelection('step', 'step'),
  counter: declaration('define-counter'),
};

export async function addStatement(project: Project): Promise<void> {
  const { dialogs, notices } = project;
  const correction = placeFor(project, 'statement');
  compose(project, { forms: [], correction });
  const { serial } = dialogs.getState();
  if (await correction) return;
  if (dialogs.getState().serial === serial) dialogs.close();
  notices.toast('Select a rule first.');
}

export function addOther(project: Project): void {
  const forms = addableForms(project.story.getState(), 'file');
  compose(project, { forms: forms.filter((form) => form !== 'story' && form !== 'create') });
}
