import type { Model } from '../compiler/analysis/model';
import { PLACEHOLDER } from '../compiler/analysis/references';
import type { NodeSpec } from '../compiler/syntax/print';
import { type FormId, FORMS } from '../language/forms';
import { refuse } from './drafting';
import { freeName } from './names';
import { newAction } from './new-declarations';

/** A form with whatever must be inside it, so that it is valid as soon as it is added. `text` is for the forms that hold some. */
export function withStarterBody(model: Model, spec: NodeSpec, text = '', condition?: NodeSpec): NodeSpec {
  const { form, holes = {} } = spec;
  const { body } = FORMS[form];
  const prose: readonly NodeSpec[] = text.trim() === '' ? PLACEHOLDER : [{ form: 'prose', holes: { text } }];
  const asked = (line: FormId): NodeSpec => ({
    form: line,
    holes: { condition: condition ?? refuse('Say when the step is done.') },
  });
  const step = (): NodeSpec => ({
    form: 'step',
    holes: { key: freeName(model, 'step', 'first-step'), title: 'First step' },
    children: [asked('ask-when')],
  });
  const chapter = (key: string): NodeSpec => ({
    form: 'chapter',
    holes: { key, title: 'First chapter' },
    children: [step()],
  });
  const pattern = (words: string): NodeSpec => ({ form: 'pattern', holes: { pattern: words } });
  const bodies: Partial<Record<FormId, () => NodeSpec['children']>> = {
    'define-action': () => newAction(String(holes.name)).children,
    'define-machine': () => [
      { form: 'machine-starts', holes: { state: 'idle' } },
      { form: 'machine-state', holes: { name: 'idle' } },
    ],
    'define-arc': () => [chapter(freeName(model, 'chapter', 'opening'))],
    chapter: () => [step()],
    step: () => [asked('ask-when')],
    'ask-all': () => [asked('listed-condition')],
    'ask-any': () => [asked('listed-condition')],
    'define-channel': () => [
      { form: 'channel-mode', holes: { mode: 'replace' } },
      { form: 'channel-return', holes: { field: 'value', event: String(holes.name) } },
    ],
    'define-pronouns': () =>
      Object.entries({
        subject: 'they',
        object: 'them',
        possessive: 'their',
        'possessive-pronoun': 'theirs',
        reflexive: 'themself',
      }).map(([which, word]) => ({ form: 'pronoun-case', holes: { case: which, word } })),
    passage: () => [{ form: 'grammar', children: [pattern('climb through')] }],
    'story-chapter-row': () => [{ form: 'begins' }],
    phrase: () => (text.trim() === '' ? [] : prose),
    kill: () => [],
    'timer-stage': () => (text.trim() === '' ? [] : prose),
    alternative: () => [
      { form: 'phrase', holes: { phrase: freeName(model, 'phrase', 'another-way') }, children: prose },
    ],
    select: () =>
      ['one-way', 'another-way'].map((key) => ({
        form: 'alternative',
        children: [{ form: 'phrase', holes: { phrase: freeName(model, 'phrase', key) } }],
      })),
  };
  return {
    ...spec,
    children: spec.children ?? bodies[form]?.() ?? (body === 'variants' || body === 'prose' ? prose : []),
  };
}
