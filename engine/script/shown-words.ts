import { going } from '../actions/going';
import { giving } from '../actions/giving';
import { dropping } from '../actions/dropping';
import { opening } from '../actions/opening';
import { taking } from '../actions/taking';
import { isPlayedIn, STOCK_ACTIONS } from '../actions';
import type { Program } from '../compiler/program/program';
import type { Statement } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import { statementsOf } from '../compiler/program/walk';
import { COMPASS, SIGHT_BANDS } from '../language/transport-words';
import { DIRECTIONS } from '../language/words';
import { MOVERS } from '../runtime/schedule/people';

/** The single words that can fill a text's markers, by the marker that they fill. `word` stands for any. */

type Part = Readonly<Record<string, unknown>>;

function partsOf(whole: unknown): Part[] {
  return typeof whole === 'object' && whole ? [whole as Part, ...Object.values(whole).flatMap(partsOf)] : [];
}

const literalsIn = (whole: unknown): string[] =>
  partsOf(whole).flatMap(({ kind, word, text }) => {
    const literal = (kind === 'word' && word) || (kind === 'text' && text);
    return typeof literal === 'string' && !/^(true|false)$/.test(literal) ? literal : [];
  });

function wordsFor(program: Program, statements: readonly Statement[], value: Value): string[] {
  const { entities, traits, timers, actions } = program;
  switch (value.kind) {
    case 'word':
      return literalsIn(value);
    case 'story':
      return [...(program.states?.names ?? [])];
    case 'state': {
      if (value.of.kind === 'story') return wordsFor(program, statements, value.of);
      const owners = value.of.kind === 'entity' ? entities.slice(value.of.entity, value.of.entity + 1) : entities;
      return owners.flatMap(({ states }) => states.flatMap(({ names }) => names));
    }
    case 'timer':
      return timers[value.timer]?.stages.map(({ word }) => word) ?? [];
    case 'field': {
      const given = [
        ...traits.flatMap(({ fields }) => fields),
        ...entities.flatMap(({ storyTraits }) => storyTraits.flatMap(({ data }) => data)),
      ];
      const set = statements.filter(
        (line) => line.kind === 'set' && line.target.kind === 'field' && line.target.name === value.name,
      );
      return literalsIn([given.filter(({ name }) => name === value.name), set]);
    }
    case 'slot':
      return actions.flatMap(({ grammar }) =>
        grammar.patterns.flatMap(({ means }) => means.flatMap(({ slot, word }) => (slot === value.slot ? word : []))),
      );
    default:
      return [];
  }
}

/** States and the like are shown only where a phrase or a channel is given one, or a dial lists its own. */
function storyWords(program: Program, statements: readonly Statement[]): string[] {
  const emitted = statements.flatMap((line) =>
    line.kind === 'emit' && program.channels.some(({ event }) => event === line.event) ? (line.fields ?? []) : [],
  );
  const given = [...emitted, ...statements.flatMap((line) => (line.kind === 'phrase' ? (line.parameters ?? []) : []))];
  return [
    ...program.entities.flatMap(({ traits, states }) => (traits.settable ? states.flatMap(({ names }) => names) : [])),
    ...given.flatMap(({ value }) => wordsFor(program, statements, value)),
    ...literalsIn(emitted),
  ];
}

/** The stock actions that the player may see someone else do. */
function othersActions({ cast, conventions, entities }: Program, statements: readonly Statement[]): string[] {
  const hasWalker = conventions.peopleAct && entities.some(({ traits }) => MOVERS.some((mover) => traits[mover]));
  const names = [
    ...statements.flatMap((line) => (line.kind === 'act' ? line.action : [])),
    ...[...(cast ? [taking, dropping, giving, opening] : []), ...(cast || hasWalker ? [going] : [])].map(
      ({ name }) => name,
    ),
  ];
  return names.filter((name) => STOCK_ACTIONS.some((action) => action.name === name));
}

const mentions = ({ messages }: Program, marker: string): boolean =>
  messages.some(({ variants }) => variants.some(({ text }) => text.includes(`${marker}}`)));

export function shownWordsOf(program: Program): Record<string, readonly string[]> {
  const { entities, actions, extensions, hasTransport } = program;
  const statements = statementsOf(program);
  const doing = othersActions(program, statements);
  const hasOthers = entities.some(({ kind }, id) => kind === 'person' && id !== program.player);
  const places = STOCK_ACTIONS.flatMap((action) =>
    doing.includes(action.name) && isPlayedIn(action, program) ? Object.values(action.parsing?.prepositions ?? {}) : [],
  );
  return {
    direction: [
      ...DIRECTIONS,
      ...[...actions, ...extensions].flatMap(({ grammar }) => grammar.directions.flatMap((row) => row.slice(0, 1))),
      ...(hasOthers ? COMPASS.map((point) => `the ${point}`) : []),
    ],
    band: hasTransport ? SIGHT_BANDS : [],
    newstate: entities.some(({ traits }) => traits.switchable) ? ['on', 'off'] : [],
    doing: doing.map((name) => name.replace('_', ' ')),
    relation: [...(doing.length > 0 ? ['to', ...places] : []), ...(mentions(program, 'relation') ? ['on', 'in'] : [])],
    word: storyWords(program, statements),
  };
}
