import { wrongKind } from '../../engine/compiler/analysis/media';
import type { Refusal } from '../../engine/editing/gesture';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { Project } from '../../src/studio/project';
import type { NamedKind } from '../../src/studio/projects/named-paths';

/** What sort of file a form names, if it is one that a project holds. */
export function kindNamedBy(form: FormId): NamedKind | undefined {
  if (form === 'import') return 'chord';
  const declares = FORMS[form].holes.name?.declares;
  if (declares === 'sound' || declares === 'music') return 'sound';
  return declares === 'image' ? 'image' : undefined;
}

/** Refuses a file of the wrong kind. One that is only missing may be added later. */
export function refusePath({ document }: Project, form: FormId, path: string): Refusal | undefined {
  const kind = kindNamedBy(form);
  const refused = kind && kind !== 'chord' && wrongKind(document.getState().sources, kind, path);
  return refused ? { refused } : undefined;
}
