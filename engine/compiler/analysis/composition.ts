import { isStockTrait, KIND_SETTINGS, type SettingSpec, STOCK_TRAITS } from '../../language/traits';
import { isOneOf, type Kind, KINDS, STARTING_STATES } from '../../language/words';
import type { Entity, StoryTraitUse } from '../program/entity';
import type { NamedValue, Value } from '../program/value';
import { insertDeclaration } from '../syntax/placing';
import { childOf, childrenOf, type Hole, itemsOf, type Node, textsOf, type ValidNode } from '../syntax/tree';
import { insert } from '../text/change';
import { foldName } from '../text/names';
import { quote, series, withArticle } from '../text/wording';
import { type Analysis, present } from './analysis';
import { isPersonalityWord } from './characters/modelled';
import { gateOf } from './conditions';
import { type EntityOutline, resolveEntities, resolveEntity, type Term } from './entity-names';
import { needExtension } from './extensions';
import { bracketedItems } from './holes';
import type { StorySymbol } from './model';
import { literal, readNumber } from './values';

type Composition = Pick<Entity, 'traits' | 'storyTraits' | 'starts' | 'capacity' | 'maxWeight'>;

/** What an entity's terms have said so far. */
interface Draft {
  readonly kind: Kind;
  readonly traits: Record<string, object>;
  readonly storyTraits: StoryTraitUse[];
  readonly starts: ValidNode<'starts'>[];
  /** The settings of its kind, once that has been read. */
  limits: Record<string, unknown> | undefined;
}

const NO_SETTINGS = {};

function settingValue(analysis: Analysis, spec: SettingSpec, hole: Hole, node: Node): unknown {
  const wrong = (wanted: string): undefined =>
    analysis.error('setting-type', `This setting takes ${wanted}.`, hole.span);
  const isList = hole.text.startsWith('[');
  switch (spec.type) {
    case 'entity':
      return isList ? wrong('one thing') : resolveEntity(analysis, hole, node);
    case 'entities':
    case 'rooms':
      return isList
        ? present(bracketedItems(analysis, hole).map((item) => resolveEntity(analysis, item, node, ['room'])))
        : wrong('a list of rooms in square brackets');
    case 'number':
      return /^\d+(\.\d+)?$/.test(hole.text) ? readNumber(analysis, hole) : wrong('a number');
    case 'text':
      return /^["“„]/.test(hole.text) ? hole.text.slice(1, -1) : wrong('text in double quotes');
    case 'boolean':
      return /^(true|false)$/.test(hole.text) ? hole.text === 'true' : wrong('“true” or “false”');
    case 'word':
      return spec.words?.includes(hole.text) === false ? wrong(series(spec.words.map(quote), 'or')) : hole.text;
  }
}

/** Adds to `values` what follows a kind's or stock trait's `with`. */
function addSettings(
  analysis: Analysis,
  term: ValidNode<'kind' | 'trait-use'>,
  specs: Readonly<Record<string, SettingSpec>>,
  values: Record<string, unknown>,
): void {
  for (const { node } of itemsOf(term.holes.settings)) {
    const { key, value } = node.holes;
    const [name, spec] = Object.entries(specs).find(([known, { bare }]) => (key ? known === key.text : bare)) ?? [];
    const keys = Object.keys(specs);
    if (name && spec) values[name] = settingValue(analysis, spec, value, node);
    else
      analysis.unknown(
        'unknown-setting',
        keys.length > 0 ? `The settings here are ${series(keys.map(quote), 'and')}.` : 'This takes no settings.',
        key ?? value,
        () => keys,
      );
  }
}

/** What an author gives a field, on an entity or after `starts`. */
export function fieldValue(analysis: Analysis, field: Node<'data-field'>, hole: Hole, node: Node): Value | undefined {
  const options = textsOf(field.holes.options);
  const type = field.holes.type?.text;
  if (type === 'entity') {
    const entity = resolveEntity(analysis, hole, node);
    return entity === undefined ? undefined : { kind: 'entity', entity };
  }
  const value = literal(analysis, hole) ?? { kind: 'word', word: options.length > 0 ? foldName(hole.text) : hole.text };
  if (type === 'number' && value.kind !== 'number')
    return analysis.error('setting-type', 'This field takes a number.', hole.span);
  if (options.length > 0 && !options.includes(hole.text))
    return analysis.unknown(
      'unknown-value',
      `${quote(hole.text)} is not one of ${series(options.map(quote), 'or')}.`,
      hole,
      () => options,
    );
  return value;
}

function storyTrait(analysis: Analysis, term: ValidNode<'trait-use'>, trait: StorySymbol): StoryTraitUse {
  analysis.refer(trait, term.holes.trait.span, term);
  const fields = present(childrenOf(childOf(trait.node, 'data'), 'data-field').map(({ holes }) => holes.name?.text));
  const data = itemsOf(term.holes.settings).map(({ node }): NamedValue | undefined => {
    const { key, value } = node.holes;
    const name = key?.text ?? (fields.length === 1 ? fields[0] : undefined);
    const field = name === undefined ? undefined : analysis.find('field', name, trait);
    if (!field)
      return analysis.unknown(
        'unknown-field',
        `The trait ${quote(trait.name)} has no such field, so this is ignored.`,
        key ?? value,
        () => fields,
        undefined,
        'warning',
      );
    if (key) analysis.refer(field, key.span, node);
    const lowered = fieldValue(analysis, field.node, value, node);
    return lowered && { name: foldName(field.name), value: lowered };
  });
  return { site: analysis.site(term), trait: trait.index, data: present(data), while: gateOf(analysis, term) };
}

function stockTrait(
  analysis: Analysis,
  term: ValidNode<'trait-use'>,
  name: keyof typeof STOCK_TRAITS,
  kind: Kind,
): object {
  const spec = STOCK_TRAITS[name];
  if (spec.kinds && !spec.kinds.includes(kind))
    analysis.error('trait-kind', `Only ${series(spec.kinds.map(withArticle), 'or')} can be ${quote(name)}.`, term.head);
  if (term.holes.while && !spec.conditional)
    analysis.error(
      'conditional-trait',
      `${quote(name)} cannot depend on a condition. Refuse the action in a rule instead.`,
      term.holes.while.span,
    );
  if (spec.needs) needExtension(analysis, spec.needs, quote(name), term.head);
  const use = { site: analysis.site(term), while: gateOf(analysis, term) };
  addSettings(analysis, term, spec.settings, use);
  for (const key in spec.settings)
    if (spec.settings[key]?.required && !Object.hasOwn(use, key))
      analysis.error('missing-setting', `${quote(name)} needs its ${key}: write “with ${key} […]”.`, term.head);
  return use;
}

function notePersonality(analysis: Analysis, hole: Hole, term: Node): void {
  const own = analysis.find('personality', hole.text);
  if (own) analysis.refer(own, hole.span, term);
  if (isPersonalityWord(analysis, hole.text)) return;
  const definition = { form: 'define-personality', holes: { name: hole.text } } as const;
  analysis.warn('unknown-personality', `There is no personality word ${quote(hole.text)}.`, hole.span, {
    title: `Define ${quote(hole.text)}`,
    change: [insertDeclaration(analysis, definition)],
  });
}

function unknownTrait(analysis: Analysis, term: ValidNode<'trait-use'>, kind: Kind): void {
  const hole = term.holes.trait;
  if (kind === 'person' && isPersonalityWord(analysis, hole.text)) return notePersonality(analysis, hole, term);
  if (isOneOf(KINDS, hole.text))
    return analysis.error(
      'kind-needs-article',
      `A kind takes its article: write ${quote(withArticle(hole.text))}.`,
      hole.span,
      {
        title: 'Add the article',
        change: [insert(hole.span.file, hole.span.start, withArticle(hole.text).replace(/ .*/, ' '))],
      },
    );
  const fix = {
    title: `Define the trait ${quote(hole.text)}`,
    change: [insertDeclaration(analysis, { form: 'define-trait', holes: { name: hole.text } })],
  };
  analysis.unknown(
    'unknown-trait',
    `There is no trait called ${quote(hole.text)}.`,
    hole,
    () => [...Object.keys(STOCK_TRAITS), ...analysis.names('trait')],
    fix,
  );
}

function addKind(analysis: Analysis, draft: Draft, term: ValidNode<'kind'>): void {
  const written = term.holes.kind;
  if (!isOneOf(KINDS, written.text))
    return analysis.unknown(
      'unknown-kind',
      `${quote(written.text)} is not a kind. The kinds are ${series(KINDS, 'and')}; a trait takes no article.`,
      written,
      () => KINDS,
    );
  if (draft.limits)
    return analysis.error(
      'multiple-kinds',
      `This is already ${withArticle(draft.kind)}, and an entity has one kind.`,
      term.head,
    );
  draft.limits = {};
  if (written.text === 'expanse' && analysis.dialect >= '4.1')
    needExtension(analysis, 'expanses', 'An expanse', term.head);
  addSettings(analysis, term, KIND_SETTINGS[draft.kind] ?? NO_SETTINGS, draft.limits);
}

function addTrait(analysis: Analysis, draft: Draft, term: ValidNode<'trait-use'>): void {
  const { trait } = term.holes;
  const own = analysis.find('trait', trait.text);
  if (own) draft.storyTraits.push(storyTrait(analysis, term, own));
  else if (isStockTrait(trait.text)) draft.traits[trait.text] = stockTrait(analysis, term, trait.text, draft.kind);
  else unknownTrait(analysis, term, draft.kind);
}

/** A trait with a form of its own is named for the form's first word: `attached to`, `opens when unlocked`. */
function firstWord(text: string): string {
  return text.replace(/ .*/, '');
}

function addTerm(analysis: Analysis, draft: Draft, term: Term): void {
  const { traits } = draft;
  switch (term.form) {
    case 'kind':
      return addKind(analysis, draft, term);
    case 'trait-use':
      return addTrait(analysis, draft, term);
    case 'starts':
      draft.starts.push(term);
      return;
    case 'number-form':
      traits[term.holes.number.text] = { site: analysis.site(term), other: term.holes.other?.text };
      return;
    case 'linked-trait': {
      const [site, { link, entity }] = [analysis.site(term), term.holes];
      if (link.text === 'attached to') traits.attached = { site, to: resolveEntity(analysis, entity, term) };
      else traits.powered = { site, sources: resolveEntities(analysis, entity, term) };
      return;
    }
    case 'price':
      traits.costs = {
        site: analysis.site(term),
        amount: readNumber(analysis, term.holes.amount),
        counter: foldName(term.holes.counter.text),
      };
      return;
    case 'worn-on':
      traits.wearable = { site: analysis.site(term), part: term.holes.part.text };
      return;
    case 'personality':
      return notePersonality(analysis, term.holes.word, term);
    case 'profile':
      return;
    default:
      return term satisfies never;
  }
}

function checkStart(analysis: Analysis, { kind, traits }: Draft, { holes, head }: ValidNode<'starts'>): void {
  const needed = STARTING_STATES[holes.state.text];
  if (traits[needed] || (kind === 'door' && needed === 'openable') || (needed === 'light-source' && traits.flammable))
    return;
  analysis.error('starts-state-pairing', `“starts ${holes.state.text}” needs the trait ${quote(needed)}.`, head, {
    title: `Add ${quote(needed)}`,
    change: [insert(head.file, head.start, `${needed}, `)],
  });
}

function numberIn(limits: Draft['limits'], key: string): number | undefined {
  const value = limits?.[key];
  return typeof value === 'number' ? value : undefined;
}

/** `kind` is the one that it plays as. */
export function lowerComposition(analysis: Analysis, create: Node, { terms }: EntityOutline, kind: Kind): Composition {
  const draft: Draft = { kind, traits: {}, storyTraits: [], starts: [], limits: undefined };
  for (const term of terms) addTerm(analysis, draft, term);
  const { traits, storyTraits, starts, limits } = draft;
  for (const term of starts) checkStart(analysis, draft, term);
  const holds = childOf(create, 'capacity')?.holes.count;
  const capacity = holds
    ? readNumber(analysis, holds)
    : (numberIn(limits, 'max items') ?? numberIn(limits, 'capacity'));
  const servings = childOf(create, 'servings');
  if (servings?.holes.count)
    traits.servings = { site: analysis.site(servings), count: readNumber(analysis, servings.holes.count) };
  for (const line of create.children)
    if (line.form === 'coupling' && line.holes.what)
      traits[firstWord(line.holes.what.text)] = { site: analysis.site(line) };
  return {
    traits,
    storyTraits,
    starts: starts.map(({ holes }) => holes.state.text),
    capacity,
    maxWeight: numberIn(limits, 'max weight'),
  };
}
