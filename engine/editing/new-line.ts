import { wrongKind } from '../compiler/analysis/media';
import { insertDeclaration } from '../compiler/syntax/placing';
import type { HoleValues, NodeSpec } from '../compiler/syntax/print';
import type { Change } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import { formHasRole, type FormId, FORMS } from '../language/forms';
import { withArticles } from './articles';
import { type Draft, refuse } from './drafting';
import { isDeclared } from './names';
import { withStarterBody } from './starter-body';

/** A line as the designer filled it in. */
export interface LineContent {
  readonly spec: NodeSpec;
  /** The form's own text, or else the words of the new phrase that it names. */
  readonly text?: string;
}

interface CompleteLine {
  readonly spec: NodeSpec;
  /** Defines the new phrase that the line names, where its words were given. */
  readonly phrase: Change;
}

/** Refuses a media file of the wrong kind. One that is only missing may be added later. */
export function checkPath({ sources }: Draft, form: FormId, { path }: HoleValues): void {
  if (!formHasRole(form, 'asset') || typeof path !== 'string') return;
  const fault = wrongKind(sources, FORMS[form].holes.name?.declares === 'image' ? 'image' : 'sound', path);
  if (fault) refuse(fault);
}

function withKeyFromTitle(form: FormId, holes: HoleValues): HoleValues {
  const lacksKey = FORMS[form].holes.key?.declares && !holes.key;
  return lacksKey && holes.title ? { ...holes, key: toKey(String(holes.title)) } : holes;
}

function phraseDefinition(draft: Draft, key: unknown, text: string): Change {
  if (typeof key !== 'string' || key === '' || text.trim() === '' || isDeclared(draft.model, 'phrase', key)) return [];
  const children: NodeSpec[] = [{ form: 'prose', holes: { text } }];
  return [insertDeclaration(draft, { form: 'define-phrase', holes: { key }, children })];
}

/** Makes a filled-in line whole: its articles, its key, what must be inside it, and the phrase that it says. */
export function completeLine(draft: Draft, { spec, text = '' }: LineContent): CompleteLine {
  const { model } = draft;
  const { form } = spec;
  const holes = withArticles(model, form, withKeyFromTitle(form, spec.holes ?? {}));
  checkPath(draft, form, holes);
  const [phraseHole] = Object.entries(FORMS[form].holes).find(([, { type }]) => type === 'phrase') ?? [];
  if (phraseHole === undefined) return { spec: withStarterBody(model, { ...spec, holes }, text), phrase: [] };
  return { spec: withStarterBody(model, { ...spec, holes }), phrase: phraseDefinition(draft, holes[phraseHole], text) };
}
