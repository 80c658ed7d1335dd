import { wrongKind } from '../compiler/analysis/media';
import { insertDeclaration } from '../compiler/syntax/placing';
import type { HoleValues, NodeSpec } from '../compiler/syntax/print';
import type { Change } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import { quote } from '../compiler/text/wording';
import { formHasRole, type FormId, FORMS, phraseHoleOf } from '../language/forms';
import { withArticles } from './articles';
import { type Draft, refuse } from './drafting';
import { isDeclared } from './names';
import { withStarterBody } from './starter-body';
import { actionsMeantBy } from './verbs';

/** A line as the designer filled it in. */
export interface LineContent {
  readonly spec: NodeSpec;
  /** The form's own text, or else the words of the new phrase that it names. */
  readonly text?: string;
  /** For an arc, a chapter or a step: what its first step asks. */
  readonly condition?: NodeSpec;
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

/** An action takes a stock verb's place only under that action's own name, and the designer is told. */
function checkVerb({ model, notices }: Draft, name: string): void {
  const [meant] = actionsMeantBy(model, name);
  if (!meant?.isStock) return;
  if (meant.name !== name)
    refuse(
      `${quote(name)} already means ${quote(meant.name)}. Give a thing a rule for that, or use that name to replace it everywhere.`,
    );
  notices.push(`${quote(meant.verb)} now does only what this action says, anywhere in the game.`);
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
export function completeLine(draft: Draft, { spec, text = '', condition }: LineContent): CompleteLine {
  const { model } = draft;
  const { form } = spec;
  const holes = withArticles(model, form, withKeyFromTitle(form, spec.holes ?? {}));
  checkPath(draft, form, holes);
  if (form === 'define-action') checkVerb(draft, String(holes.name));
  const phraseHole = phraseHoleOf(form);
  if (phraseHole === undefined)
    return { spec: withStarterBody(model, { ...spec, holes }, text, condition), phrase: [] };
  return { spec: withStarterBody(model, { ...spec, holes }), phrase: phraseDefinition(draft, holes[phraseHole], text) };
}
