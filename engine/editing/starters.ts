import type { Model } from '../compiler/analysis/model';
import { newAction, PLACEHOLDER } from '../compiler/analysis/references';
import type { Dialect } from '../language/dialect';
import { type FormId, FORMS } from '../language/forms';
import type { HoleValues, NodeSpec } from '../compiler/syntax/print';
import { toKey } from '../compiler/text/names';
import { freeName } from './clipboard';

/** What new things begin as, so that each is sound as soon as it is added. */

export function newStoryText(title: string, dialect: Dialect = '3.3'): string {
  const name = title.replace(/\s+/g, ' ').trim() || 'Untitled';
  const header = `story\n  title: ${name}\n  authors:\n    Anonymous\n  id: ${toKey(name) || 'story'}\n  story-version: 0.1.0\n`;
  const room = 'create the First Room\n  a room\n\n  A bare room, waiting for its story.\n';
  const player =
    dialect === '3.3'
      ? 'create the player\n  starts in the First Room\n'
      : `create Alex\n  a person, playable\n  starts in the First Room\n\nbefore the game starts\n  change the player to Alex\nend before\n`;
  const marks = {
    '3.3': [],
    '3.6': ['create the pebble\n  in the First Room\n'],
    '4.1': ['create the pebble\n  a thing\n  in the First Room\n'],
    '4.2': ['create the pebble\n  a thing, singular\n  in the First Room\n'],
  }[dialect];
  return [header, room, ...marks, player].join('\n');
}

export function starterHoles(model: Model, form: FormId): HoleValues {
  const defaults: Partial<Record<FormId, HoleValues>> = {
    clause: { phase: 'after', actor: model.dialect === '3.3' ? undefined : 'the player' },
    score: { worth: 5 },
    adjust: { way: 'raise', amount: 1 },
    barrier: { barrier: 'blocked' },
    compare: { comparison: 'at least' },
    'slot-scope': { scope: 'reachable' },
    'data-field': { type: 'number' },
    select: { strategy: 'cycling' },
    phrases: { locale: 'en-US' },
    'define-phrases': { locale: 'en-US' },
    'override-messages': { locale: 'en-US' },
  };
  return defaults[form] ?? {};
}

const ANYWHERE: NodeSpec = { form: 'is-here', holes: { subject: 'the player' } };

export function starterStep(model: Model, chapterKey: string, key = 'first-step', title = 'First step'): NodeSpec {
  const room = model.draft.entities.findLast(({ kind }) => kind === 'room');
  const condition: NodeSpec =
    room && model.sites[room.site]
      ? { form: 'visited', holes: { room: `${room.article ?? ''} ${room.name}`.trim() } }
      : ANYWHERE;
  return {
    form: 'step',
    holes: { key: freeName(model, 'step', key, '-', model.symbols.get(`chapter:${chapterKey}`)), title },
    children: [{ form: 'ask-when', holes: { condition } }],
  };
}

/** A form with whatever must be inside it. `text` is for the forms that hold some. */
export function withStarterBody(model: Model, spec: NodeSpec, text = ''): NodeSpec {
  const { form, holes = {} } = spec;
  const { body } = FORMS[form];
  const prose: readonly NodeSpec[] = text.trim() === '' ? PLACEHOLDER : [{ form: 'prose', holes: { text } }];
  const chapter = (key: string): NodeSpec => ({
    form: 'chapter',
    holes: { key, title: 'First chapter' },
    children: [starterStep(model, key)],
  });
  const pattern = (words: string): NodeSpec => ({ form: 'pattern', holes: { pattern: words } });
  const bodies: Partial<Record<FormId, () => readonly NodeSpec[]>> = {
    'define-action': () => newAction(String(holes.name)).children!,
    'define-machine': () => [
      { form: 'machine-starts', holes: { state: 'idle' } },
      { form: 'machine-state', holes: { name: 'idle' } },
    ],
    'define-arc': () => [chapter(freeName(model, 'chapter', 'opening'))],
    chapter: () => [starterStep(model, String(holes.key))],
    step: () => starterStep(model, '').children!,
    'ask-all': () => [{ form: 'listed-condition', holes: { condition: ANYWHERE } }],
    'ask-any': () =>
      Array.from({ length: Math.min(31, Number(holes.need) || 1) }, () => ({
        form: 'listed-condition',
        holes: { condition: ANYWHERE },
      })),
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
