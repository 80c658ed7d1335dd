import { formsInside } from '../../engine/editing/offers';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { NodeRef } from '../../engine/service/references';
import type { Project } from '../../src/studio/project';
import { mayEdit } from '../../src/studio/read-only';
import { lazyComponent } from '../ui/lazy';
import type { Composition } from './composition';
import type { EntityRequest } from './NewEntity';

export type { Composition };

const Composer = lazyComponent(() => import('./Composer'));
const NewEntity = lazyComponent(() => import('./NewEntity'));
const NewRegion = lazyComponent(() => import('./NewRegion'));

export function compose(project: Project, composition: Composition): void {
  if (mayEdit(project)) project.dialogs.open(<Composer {...composition} />);
}

export interface InsideOptions {
  /** The line of the block to follow. */
  readonly after?: NodeRef;
  readonly only?: (form: FormId) => boolean;
}

/** Asks what to add inside a block, and adds it. */
export function addInside(project: Project, parent: NodeRef, { after, only = () => true }: InsideOptions = {}): void {
  const { story } = project;
  const { body } = FORMS[parent.form];
  if (body === 'variants') return void story.perform({ gesture: 'addVariant', holder: parent });
  if (body === 'alternatives')
    return void story.perform({ gesture: 'addLine', parent, after, spec: { form: 'alternative' } });
  compose(project, {
    parent,
    after,
    forms: formsInside(story.getState().dialect, parent.form).filter(only),
    correction: story.ask('addableInside', { parent }).then((forms) => forms && { forms: forms.filter(only) }),
  });
}

export function askEntity(project: Project, request: EntityRequest): void {
  if (!mayEdit(project)) return;
  project.dialogs.open(request.kind === 'region' && !request.holder ? <NewRegion /> : <NewEntity {...request} />);
}
