import { STOCK_MESSAGES } from '../actions/messages';
import { blocksOf, isJunction, isModelled, topicsOf } from '../compiler/analysis/characters/rows';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { bindsIt, slotsAt } from '../compiler/analysis/scope';
import { entityMadeBy, entityNamed, ownerOf, symbolOf, symbolsOfKind } from '../compiler/analysis/symbols';
import type { Entity } from '../compiler/program/entity';
import { anyHoles, closest, declarationOf, itemsOf, type Node, textsOf } from '../compiler/syntax/tree';
import { foldName, foldTopic } from '../compiler/text/names';
import { PRESSURES, STOCK_MOODS, THREATS, wordsOfBands } from '../language/character-words';
import { inRange } from '../language/dialect';
import { type FormId, FORMS } from '../language/forms';
import type { HoleSpec, SymbolKind } from '../language/holes';
import { STOCK_TRAITS } from '../language/traits';
import { KINDS, PRONOUN_SETS, STOCK_CHANNELS } from '../language/words';
import { isLatch } from './flow/reading';
import { writtenName } from './names';
import { wordsIn } from './offers';
import { isTransportKind } from './transport';
import { actionsOf, inflectionsOf } from './verbs';

/** What can go in a hole, for pickers and completion alike. */

export interface Option {
  readonly value: string;
  readonly detail?: string;
  /** Other words that find it. */
  readonly also?: readonly string[];
}

export interface HoleQuery {
  readonly model: Model;
  /** The line, or the block that will hold it. */
  readonly at: Node | undefined;
  readonly form: FormId;
  readonly name: string;
  /** The line's other holes as text. */
  readonly others: Readonly<Record<string, unknown>>;
}

const plain = (values: Iterable<string>, detail?: string): Option[] =>
  [...new Set(values)].map((value) => ({ value, detail }));

function fullName({ article, name }: Entity): string {
  return article ? `${article} ${name}` : name;
}

function entities({ model }: HoleQuery, spec?: HoleSpec): Option[] {
  return model.draft.entities
    .filter(({ kind }) => spec?.kinds?.includes(kind) ?? true)
    .map((entity) => ({ value: fullName(entity), detail: entity.kind }));
}

function peopleFirst(query: HoleQuery): Option[] {
  const others = entities(query).filter(({ value }) => value !== 'the player');
  return [
    ...plain(['the player']),
    ...others.toSorted((a, b) => Number(b.detail === 'person') - Number(a.detail === 'person')),
  ];
}

function symbols(
  { model }: HoleQuery,
  kind: SymbolKind,
  keep: (symbol: StorySymbol) => boolean = () => true,
): Option[] {
  return [
    ...new Map(
      symbolsOfKind(model, kind)
        .filter(keep)
        .map(({ name, owner }) => [name, { value: name, detail: owner?.name }]),
    ).values(),
  ];
}

function subjects(query: HoleQuery): Option[] {
  const { model, at } = query;
  const owner = at && ownerOf(model, at);
  const saysIt = at && bindsIt(at) && (model.dialect === '3.3' || owner?.kind !== 'entity');
  const fields = symbols(query, 'field', (field) => field.owner === owner).map(({ value }) => ({
    value: `its ${value}`,
    detail: 'field',
  }));
  const slots = at
    ? plain(
        [...slotsAt(model, at).keys()].map((slot) => `the ${slot}`),
        'slot',
      )
    : [];
  return [
    ...(saysIt ? [{ value: 'it', detail: owner?.name }] : []),
    ...(closest(at, 'each') ? plain(['the match']) : []),
    ...slots,
    ...fields,
    ...plain(['the player']),
    ...entities(query).filter(({ value }) => value !== 'the player'),
  ];
}

function counters({ model, at }: HoleQuery): Option[] {
  const owner = at && ownerOf(model, at);
  const nameOf = ({ name, owner: its }: StorySymbol): string => {
    if (!its) return name;
    if (its === owner && model.dialect === '3.3') return `its ${name}`;
    const entity = entityMadeBy(model, its.node);
    return `${entity ? fullName(entity) : its.name}'s ${name}`;
  };
  return symbolsOfKind(model, 'counter')
    .filter((counter) => !isLatch(counter))
    .map((counter) => ({
      value: nameOf(counter),
      detail: 'counter',
    }));
}

function moods(query: HoleQuery): Option[] {
  return [...symbols(query, 'mood'), ...plain(STOCK_MOODS.keys(), 'mood')];
}

function tempers(query: HoleQuery): Option[] {
  return [...moods(query), ...plain(wordsOfBands(THREATS), 'threat'), ...plain(wordsOfBands(PRESSURES), 'conscience')];
}

/** The words of the owner's topics, and with `answers` of their answers and threads too. */
function subjectsOfTalk({ model, at }: HoleQuery, answers = false): string[] {
  const person = at && ownerOf(model, at);
  const rows = answers ? blocksOf(model, person).flatMap(({ children }) => children) : topicsOf(model, person);
  return rows.flatMap((row) => (isJunction(row) ? [] : textsOf(anyHoles(row).spellings).slice(0, 1)));
}

function statesFor(query: HoleQuery, subject: unknown, withAdjectives: boolean): Option[] {
  const { model, at } = query;
  const text = foldName(String(subject ?? ''))
    .replace(/^its state$/, 'it')
    .replace(/'s state$/, '');
  const symbol = text === 'it' ? at && ownerOf(model, at) : entityNamed(model, text);
  const entity = symbol?.kind === 'entity' ? model.draft.entities[symbol.index] : undefined;
  const field = symbolsOfKind(model, 'field').find(({ name }) => text === name || text.endsWith(` ${name}`));
  if (field?.node.form === 'data-field') return plain(itemsOf(field.node.holes.options).map((option) => option.text));
  if (text === 'the story') return plain(model.draft.states?.names ?? [], 'state');
  const has = (trait: keyof Entity['traits'], ...words: string[]): string[] =>
    !entity || entity.traits[trait] || (trait === 'openable' && entity.kind === 'door') ? words : [];
  const adjectives = withAdjectives
    ? [
        ...has('openable', 'open', 'closed'),
        ...has('lockable', 'locked', 'unlocked'),
        ...has('switchable', 'on', 'off'),
        ...has('wearable', 'worn'),
        ...has('light-source', 'lit'),
        ...has('dark', 'dark'),
      ]
    : [];
  const own = entity
    ? plain(
        entity.states.flatMap(({ names }) => names),
        'state',
      )
    : symbols(query, 'state', ({ owner }) =>
        symbol?.kind === 'trait' && model.draft.traits[symbol.index]?.states ? owner === symbol : owner !== undefined,
      );
  const hasTempers = withAdjectives && symbol?.kind === 'entity' && isModelled(model, symbol);
  return [...own, ...plain(adjectives), ...(hasTempers ? tempers(query) : [])];
}

export function traitOptions(model: Model, kind?: Entity['kind']): Option[] {
  const stock = Object.entries(STOCK_TRAITS).filter(
    ([, spec]) =>
      !spec.ownForm &&
      inRange(model.dialect, spec) &&
      (!kind || (spec.kinds?.includes(kind) ?? (kind !== 'room' && kind !== 'region'))),
  );
  return [
    ...model.draft.traits.map(({ name }) => ({ value: name, detail: 'This story’s trait' })),
    ...stock.map(([value, { help }]) => ({ value, detail: help })),
  ];
}

export function optionsFor(query: HoleQuery): Option[] {
  const { model, at, form, name, others } = query;
  const spec = FORMS[form].holes[name];
  if (!spec) return [];
  const owner = at && ownerOf(model, at);
  if (spec.words) return plain(wordsIn(model.dialect, name, spec.words));
  switch (spec.type) {
    case 'entity':
      // A feeling is most often for the player, or for another person.
      return name === 'toward' ? peopleFirst(query) : entities(query, spec);
    case 'subject':
      return [...subjects(query), ...(form === 'change' || form === 'becomes' ? plain(['the story']) : [])];
    case 'place':
      return [
        ...subjects(query),
        ...(model.dialect === '3.3' ? [] : plain(['here', 'offstage', 'a random adjacent room'])),
      ];
    case 'value':
      return spec.of
        ? statesFor(query, others[spec.of], true)
        : [
            ...(form === 'select-on' && owner ? plain(['its state']) : []),
            ...subjects(query),
            ...counters(query),
            ...(model.draft.states ? plain(['the story']) : []),
          ];
    case 'state':
      return statesFor(query, spec.of ? others[spec.of] : closest(at, 'select-on')?.holes.subject?.text, false);
    case 'counter':
      return [
        ...counters(query),
        ...(form === 'ask-count'
          ? [
              ...plain(['the score']),
              ...plain(
                model.draft.conditions.filter(({ open }) => open).map((named) => named.name),
                'things that match',
              ),
            ]
          : []),
      ];
    case 'score':
      return symbols(query, 'score', (score) => form === 'score-earned' || !score.owner || score.owner === owner);
    case 'phrase':
      return symbols(query, 'phrase', (phrase) => phrase.owner?.kind !== 'entity' || phrase.owner === owner).map(
        ({ value }) => ({ value, detail: model.draft.phrases.find(({ key }) => key === value)?.variants[0]?.text }),
      );
    case 'message':
      return Object.entries(STOCK_MESSAGES).map(([value, detail]) => ({ value, detail }));
    case 'named-condition':
      return [
        ...plain(
          model.draft.conditions.filter(({ open }) => form === 'named' || open).map((named) => named.name),
          'condition',
        ),
        ...(form === 'named' ? plain(model.draft.states?.names ?? [], 'story state') : []),
      ];
    case 'trait':
      return form === 'trait-use' ? traitOptions(model) : symbols(query, 'trait');
    case 'action':
      return actionsOf(model)
        .map(({ name: value, help, verbs }) => ({ value, detail: help, also: verbs.flatMap(inflectionsOf) }))
        .sort((a, b) => (a.value < b.value ? -1 : 1));
    case 'machine-state':
      return symbols(query, 'machine-state', (state) => state.owner === symbolOf(model, at && declarationOf(at)));
    case 'pronouns':
      return [...plain(PRONOUN_SETS), ...symbols(query, 'pronouns')];
    case 'ambient':
    case 'layer':
      return [...plain(STOCK_CHANNELS[spec.type]), ...symbols(query, spec.type)];
    case 'sound':
    case 'music':
    case 'image':
    case 'chapter':
    case 'fact':
    case 'temperament':
    case 'code':
    case 'influence':
      return symbols(query, spec.type);
    case 'timer': {
      const vehicles = form === 'timer' ? model.draft.entities.filter(({ vehicle }) => vehicle) : [];
      return [...symbols(query, spec.type), ...plain(vehicles.map(writtenName))];
    }
    case 'mood':
      return moods(query);
    case 'temper':
      return tempers(query);
    case 'knowledge':
      return plain(
        form === 'discussed'
          ? subjectsOfTalk(query, true).map(foldTopic)
          : [...(model.draft.cast?.topics ?? []), ...subjectsOfTalk(query).map(foldTopic)],
      );
    case 'fact-value':
      return symbols(
        query,
        'fact-value',
        (value) => foldTopic(value.owner?.name ?? '') === foldTopic(String(others.fact)),
      );
    case 'exchange':
    case 'thread':
      return symbols(query, spec.type, ({ node }) => model.topicOwners.get(node) === owner);
    case 'argument':
      return entities(query);
    default:
      if (name === 'classifier' || name === 'kind')
        return plain(KINDS.filter((kind) => model.dialect >= '4.1' || !isTransportKind(kind)));
      if (form === 'rank-reached') return plain(model.draft.ranks?.rungs.map((rung) => rung.name) ?? []);
      if (form === 'step-done') return symbols(query, 'step', (step) => step.owner?.name === others.chapter);
      if (form === 'score-earned')
        return symbols(query, 'score', (score) => score.name === others.score && score.owner !== undefined).map(
          ({ detail = '' }) => ({ value: detail }),
        );
      if (form === 'deflect') return plain(subjectsOfTalk(query));
      if (name === 'slot' && at) return plain(slotsAt(model, at).keys());
      return name === 'locale' ? plain(['en-US']) : [];
  }
}
