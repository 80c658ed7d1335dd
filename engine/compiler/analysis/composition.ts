import { CHARACTER_MODEL, PERSONALITY_WORDS } from '../../language/forms/kept';
import { isStockTrait, KIND_SETTINGS, type SettingSpec, STOCK_TRAITS } from '../../language/traits';
import { type Kind, KINDS, STARTING_STATES, type StartingState } from '../../language/words';
import type { Entity, StoryTraitUse } from '../program/entity';
import type { NamedValue, Value } from '../program/value';
import { insertDeclaration } from '../syntax/placing';
import { childOf, type Hole, holeItems, holeText, type Node } from '../syntax/tree';
import { insert } from '../text/change';
import { foldName } from '../text/names';
import { quote, series, withArticle } from '../text/wording';
import { type Analysis, present } from './analysis';
import { gateOf } from './conditions';
import { resolveEntity, termsOf } from './entity-names';
import { needExtension } from './extensions';
import { bracketedItems } from './holes';
import type { StorySymbol } from './model';
import { literal, readNumber } from './values';

type Composition = Pick<Entity, 'traits' | 'storyTraits' | 'starts' | 'capacity' | 'maxWeight'>;

function settingValue(analysis: Analysis, spec: SettingSpec, hole: Hole, node: Node): unknown {
  const wrong = (wanted: string): undefined =>
    analysis.error('setting-type', `This setting takes ${wanted}.`, hole.span);
  const isList = hole.text.startsWith('[');
  switch (spec.type) {
    case 'entity':
      return isList ? wrong('one thing') : resolveEntity(analysis, hole, node);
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

function stockSettings(
  analysis: Analysis,
  term: Node,
  specs: Readonly<Record<string, SettingSpec>>,
): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const keys = Object.keys(specs);
  for (const { node } of holeItems(term, 'settings')) {
    const { key, value } = node!.holes;
    const name = key?.text ?? keys.find((known) => specs[known]!.bare);
    if (name !== undefined && keys.includes(name)) values[name] = settingValue(analysis, specs[name]!, value!, node!);
    else
      analysis.unknown(
        'unknown-setting',
        keys.length > 0 ? `The settings here are ${series(keys.map(quote), 'and')}.` : 'This takes no settings.',
        key ?? value!,
        () => keys,
      );
  }
  const missing = keys.find((key) => specs[key]!.required && !Object.hasOwn(values, key));
  if (missing)
    analysis.error(
      'missing-setting',
      `${quote(holeText(term, 'trait')!)} needs its ${missing}: write “with ${missing} […]”.`,
      term.head,
    );
  return values;
}

/** What an author gives a field, on an entity or after `starts`. */
export function fieldValue(analysis: Analysis, field: Node, hole: Hole, node: Node): Value | undefined {
  const options = holeItems(field, 'options').map(({ text }) => text);
  const type = holeText(field, 'type');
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

function storyTrait(analysis: Analysis, term: Node, trait: StorySymbol): StoryTraitUse {
  analysis.refer(trait, term.holes.trait!.span, term);
  const fields = childOf(trait.node, 'data')?.children.flatMap((field) => holeText(field, 'name') ?? []) ?? [];
  const data = holeItems(term, 'settings').map(({ node }): NamedValue | undefined => {
    const { key, value } = node!.holes;
    const field = analysis.find('field', key?.text ?? (fields.length === 1 ? fields[0]! : ''), trait);
    if (!field)
      return analysis.unknown(
        'unknown-field',
        `The trait ${quote(trait.name)} has no such field, so this is ignored.`,
        key ?? value!,
        () => fields,
        undefined,
        'warning',
      );
    if (key) analysis.refer(field, key.span, node!);
    const lowered = fieldValue(analysis, field.node, value!, node!);
    return lowered && { name: foldName(field.name), value: lowered };
  });
  return { site: analysis.site(term), trait: trait.index, data: present(data), ...gateOf(analysis, term) };
}

function stockTrait(analysis: Analysis, term: Node, name: keyof typeof STOCK_TRAITS, kind: Kind): object {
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
  return { site: analysis.site(term), ...gateOf(analysis, term), ...stockSettings(analysis, term, spec.settings) };
}

function unknownTrait(analysis: Analysis, hole: Hole, kind: Kind): void {
  const isPersonality =
    (PERSONALITY_WORDS as readonly string[]).includes(hole.text) ||
    analysis.declarations.some((node) => node.form === 'character-word' && holeText(node, 'name') === hole.text);
  if (kind === 'person' && isPersonality) return analysis.keep(CHARACTER_MODEL, hole.span);
  if ((KINDS as readonly string[]).includes(hole.text))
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

export function lowerComposition(analysis: Analysis, create: Node, kind: Kind): Composition {
  const traits: Record<string, object> = {};
  const storyTraits: StoryTraitUse[] = [];
  const starts: Node[] = [];
  let limits: Record<string, unknown> | undefined;
  for (const term of termsOf(create)) {
    const { trait, kind: written } = term.holes;
    const own = trait && analysis.find('trait', trait.text);
    if (term.form === 'starts') starts.push(term);
    else if (term.form === 'number-form')
      traits[holeText(term, 'number')!] = {
        site: analysis.site(term),
        ...(term.holes.other && { other: term.holes.other.text }),
      };
    else if (term.form === 'linked-trait')
      traits[holeText(term, 'link')!.split(' ')[0]!] = {
        site: analysis.site(term),
        to: resolveEntity(analysis, term.holes.entity!, term),
      };
    else if (term.form === 'price')
      traits.costs = {
        site: analysis.site(term),
        amount: readNumber(analysis, term.holes.amount!),
        counter: foldName(holeText(term, 'counter')!),
      };
    else if (term.form === 'worn-on') traits.wearable = { site: analysis.site(term), part: holeText(term, 'part') };
    else if (written && !(KINDS as readonly string[]).includes(written.text))
      analysis.unknown(
        'unknown-kind',
        `${quote(written.text)} is not a kind. The kinds are ${series(KINDS.slice(0, 7), 'and')}; a trait takes no article.`,
        written,
        () => KINDS,
      );
    else if (written && limits)
      analysis.error('multiple-kinds', `This is already ${withArticle(kind)}, and an entity has one kind.`, term.head);
    else if (written) limits = stockSettings(analysis, term, KIND_SETTINGS[kind] ?? {});
    else if (own) storyTraits.push(storyTrait(analysis, term, own));
    else if (trait && isStockTrait(trait.text)) traits[trait.text] = stockTrait(analysis, term, trait.text, kind);
    else if (trait) unknownTrait(analysis, trait, kind);
  }
  for (const term of starts) {
    const needed = STARTING_STATES[holeText(term, 'state') as StartingState];
    if (traits[needed] || (kind === 'door' && needed === 'openable')) continue;
    analysis.error(
      'starts-state-pairing',
      `“starts ${holeText(term, 'state')}” needs the trait ${quote(needed)}.`,
      term.head,
      { title: `Add ${quote(needed)}`, change: [insert(term.head.file, term.head.start, `${needed}, `)] },
    );
  }
  const holds = childOf(create, 'capacity')?.holes.count;
  const capacity = holds
    ? readNumber(analysis, holds)
    : ((limits?.['max items'] ?? limits?.capacity) as number | undefined);
  const maxWeight = limits?.['max weight'] as number | undefined;
  const servings = childOf(create, 'servings');
  if (servings?.holes.count)
    traits.servings = { site: analysis.site(servings), count: readNumber(analysis, servings.holes.count) };
  for (const line of create.children)
    if (line.form === 'coupling') traits[holeText(line, 'what')!.split(' ')[0]!] = { site: analysis.site(line) };
  return {
    traits,
    storyTraits,
    starts: starts.map((term) => holeText(term, 'state') as StartingState),
    ...(capacity !== undefined && { capacity }),
    ...(maxWeight !== undefined && { maxWeight }),
  };
}
