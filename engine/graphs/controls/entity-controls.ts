import type { Model } from '../../compiler/analysis/model';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { isPortable, kindAsWritten } from '../../compiler/program/entity';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childOf, declarationOf, type Node } from '../../compiler/syntax/tree';
import { capitalize, spacedKey, toKey } from '../../compiler/text/names';
import { withArticle } from '../../compiler/text/wording';
import { newScoreName } from '../../editing/phrase-keys';
import { settingsOf } from '../../editing/term-settings';
import { termOptions } from '../../inspector/choices';
import { HOLDER_KINDS, type Kind } from '../../language/words';
import { filling } from './fill';
import { clauseFor, FLOW_CONTROLS } from './flow-controls';
import { changing, type Choice, type Meaning, performing, refusing, type Search } from './meaning';
import { entitiesOf, type Handler, newChoice, searching } from './searching';

/** Things and people: what they are, where they start, and their traits and states. */

const MOVABLE_KINDS = ['thing', 'person', 'container', 'supporter'] as const;
const movableKinds = ({ dialect }: Model): readonly Kind[] =>
  dialect < '4.1' ? MOVABLE_KINDS : [...MOVABLE_KINDS, 'vehicle'];
const KIND_HELP: Readonly<Partial<Record<Kind, string>>> = {
  container: 'Things go in it.',
  supporter: 'Things go on it.',
  vehicle: 'It travels, with whatever is aboard.',
};

export function contentsSearch(
  { model }: Compilation,
  holder: Node | undefined,
  kind: Kind | undefined,
  typed: string,
): Search {
  const kinds = kind === 'person' || kind === 'vehicle' ? [kind] : movableKinds(model);
  const known = model.draft.entities.map(({ name }) => name);
  const made = kinds.flatMap((one) =>
    newChoice(
      one,
      typed,
      (name) => performing({ gesture: 'addEntity', name, kind: one, holder }, { focus: ['Description'] }),
      known,
    ).map((choice) => ({ ...choice, detail: KIND_HELP[one] })),
  );
  const namesakes =
    made.length > 0 || typed.trim() === ''
      ? []
      : entitiesOf(model, (entity) => isPortable(entity) || entity.kind === 'person');
  const moves = namesakes.map(({ entity, node: thing }) => ({
    label: entity.name,
    detail: 'The story has this already. Move it here.',
    meaning: performing({ gesture: 'placeThing', thing, holder }),
  }));
  const place = entityMadeBy(model, holder);
  return {
    ...searching(capitalize(kind ?? 'thing'), 'world', 'Its name', [...moves, ...made], typed),
    sentence: place && `in ${place.name}`,
  };
}

const contents: Handler<'contents'> = (story, { node, kind }, typed) => contentsSearch(story, node, kind, typed);

const kind: Handler<'kind'> = ({ model }, { node: entity }, typed) => {
  const choices = movableKinds(model).map((one) => ({
    label: withArticle(one),
    detail: KIND_HELP[one],
    meaning: changing({ gesture: 'setKind', entity, kind: one }),
  }));
  return searching('Kind', 'world', 'What is it?', choices, typed);
};

const place: Handler<'place'> = ({ model }, { node: thing }, typed) => {
  const isRoom = entityMadeBy(model, thing)?.kind === 'room';
  const kinds: readonly Kind[] = isRoom ? ['region'] : HOLDER_KINDS;
  const choices: Choice[] = entitiesOf(model, (entity) => kinds.includes(entity.kind))
    .filter(({ node }) => node !== thing)
    .map(({ entity, node: holder }) => ({
      label: entity.name,
      detail: kindAsWritten(entity),
      meaning: changing({ gesture: 'placeThing', thing, holder }),
    }));
  const nowhere = {
    label: isRoom ? 'no region' : 'no room',
    keywords: 'nowhere offstage',
    meaning: changing({ gesture: 'placeThing', thing }),
  };
  return searching('Place', 'world', 'Where does it start?', [...choices, nowhere], typed);
};

const addTrait: Handler<'addTrait'> = (story, { node: entity }, typed) => {
  const adding = (term: string): Meaning => changing({ gesture: 'addTerm', entity, term });
  const options = termOptions({ story }, { block: entity });
  const choices = options.map(({ value, detail }) => ({
    label: spacedKey(value),
    detail,
    keywords: value === 'concealed' ? 'hidden' : detail,
    meaning: adding(value),
  }));
  return searching(
    'Trait',
    'rule',
    'Which trait?',
    [
      ...choices,
      ...newChoice(
        'trait',
        typed,
        adding,
        choices.map(({ label }) => label),
      ),
    ],
    typed,
  );
};

const term: Handler<'term'> = ({ model }, { node }, typed) => {
  const trait = node.form === 'trait-use' ? model.symbols.get(`trait:${node.holes.trait.text}`) : undefined;
  const settings = settingsOf(model, node).map(({ key, text }): Choice => ({
    label: `${capitalize(spacedKey(key))}…`,
    detail: text,
    meaning: { kind: 'ask', prompt: { control: 'setting', node, key } },
  }));
  const choices: Choice[] = [
    ...settings,
    ...(trait ? [{ label: 'Open its rules', meaning: { kind: 'open', node: trait.node } } as const] : []),
    { label: 'Remove this trait', keywords: 'delete', meaning: { kind: 'remove', lines: [node] } },
  ];
  return searching('Trait', 'rule', 'Choose', choices, typed);
};

const setting: Handler<'setting'> = ({ model }, { node, key }, typed) => {
  const found = settingsOf(model, node).find((one) => one.key === key);
  if (!found) return refusing('That setting is no longer there.');
  const setTo = (text: string): Meaning => changing({ gesture: 'setTermSetting', term: node, key, text });
  const things = found.type === 'entity' ? entitiesOf(model, isPortable).map(({ entity }) => entity.name) : [];
  const listed = [...found.words, ...things].map((label) => ({ label, meaning: setTo(label) }));
  const holder =
    model.sites[model.draft.entities[entityMadeBy(model, declarationOf(node))?.place?.holder ?? -1]?.site ?? -1];
  const making = (name: string): Meaning =>
    changing([
      { gesture: 'addEntity', name, kind: 'thing', holder },
      { gesture: 'setTermSetting', term: node, key, text: name },
    ]);
  const asTyped =
    found.words.length > 0 || typed.trim() === '' ? [] : [{ label: typed.trim(), isNew: true, meaning: setTo(typed) }];
  const made = found.type === 'entity' ? newChoice('thing', typed, making, things) : asTyped;
  const none = found.given ? [{ label: 'none', meaning: setTo('') }] : [];
  return searching(
    capitalize(spacedKey(key)),
    'rule',
    found.type === 'rooms' ? 'Rooms, parted by commas' : `Its ${spacedKey(key)}`,
    [...listed, ...none, ...made],
    typed,
  );
};

const addState: Handler<'addState'> = (_, { node: owner }, typed) => {
  const isFirst = !childOf(owner, 'states');
  const names = typed.split(',').map(toKey).filter(Boolean);
  const meaning =
    isFirst && names.length < 2
      ? refusing('Name two or more, parted by commas. It starts in the first.')
      : changing({ gesture: 'addStates', owner, names: typed });
  const choices =
    names.length > 0
      ? [{ label: `New state${names.length > 1 ? 's' : ''} ${names.join(' → ')}`, isNew: true, meaning }]
      : [];
  return searching('States', 'world', isFirst ? 'Such as: asleep, awake' : 'Its name', choices, typed);
};

const uses: Handler<'uses'> = (story, { node }, typed) => FLOW_CONTROLS.rule(story, { node }, typed);

const whenTaken: Handler<'whenTaken'> = (story, { node, isScored }) => {
  const { model } = story;
  const award: NodeSpec = { form: 'award', holes: { score: newScoreName(model, { at: node, action: 'taking' }) } };
  const spec = clauseFor(model, 'taking', [{ form: 'phrase', holes: { phrase: '' } }, ...(isScored ? [award] : [])]);
  return filling(story, { destination: { to: 'block', parent: node }, spec });
};

export const ENTITY_CONTROLS = {
  contents,
  kind,
  place,
  addTrait,
  term,
  setting,
  addState,
  uses,
  whenTaken,
};
