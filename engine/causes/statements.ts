import { byId } from '../compiler/program/ids';
import type { OfKind, Statement } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import type { FormWith } from '../language/forms';
import { ENDING_OF } from '../runtime/events';
import { ENDINGS, type Thing } from '../runtime/game';
import { findTopic } from '../runtime/rules/topics';
import { noteAct } from './acts';
import type { Context } from './cause';
import { noteCastStatement, noteLine } from './characters/footprints';
import { factsOfWord } from './conditions';
import { anyValue, arrived, deflectedTo, emitted, equals, heldBy, soundPlayed } from './facts';
import { noteTransportStatement } from './transport';
import { needPresent, needValue, slotsOf, stateOwnersOf, thingsOf } from './values';

/** What each statement makes true, and what it reads in doing so. */

const showsOnly = (): void => undefined;

function ends({ invariants, recorder }: Context, { kind }: OfKind<Statement, FormWith<'ending'>>): void {
  recorder.make(equals(invariants.game.ending, ENDINGS.indexOf(ENDING_OF[kind]) + 1));
}

/** A move to a region ends in one of its landing's rooms. */
function landings(context: Context, place: Thing): Thing[] {
  const { invariants, recorder } = context;
  const { landing } = place.entity;
  if (place.kind !== 'region') return [place];
  if (!landing) return [];
  recorder.rolls.push(landing.site);
  for (const slot of invariants.slotsAt(landing.site)) {
    recorder.need(anyValue(slot), 'either');
    recorder.make(anyValue(slot));
  }
  return [...landing.rooms, ...(landing.later ?? [])].flatMap((room) => invariants.game.things[room] ?? []);
}

function moves(context: Context, thing: Value, place: Value): void {
  const { invariants, recorder } = context;
  const holders = thingsOf(context, place).flatMap((holder) => landings(context, holder));
  const movers = thingsOf(context, thing);
  needPresent(context, [...holders, ...movers.filter(({ kind }) => thing.kind === 'slot' || kind === 'person')]);
  const [only] = holders;
  const whereabouts = holders.length > 1 ? 'anywhere' : (only ?? 'nowhere');
  for (const moved of movers) {
    recorder.make(heldBy(moved, whereabouts));
    if (moved.kind === 'person' && invariants.game.program.conventions.movingPlayerArrives)
      recorder.make(arrived(moved));
  }
  const rooms = holders.every(({ kind }) => kind === 'room') ? holders : invariants.rooms;
  if (movers.some((moved) => invariants.players.includes(moved)))
    for (const { visited } of rooms) recorder.make(equals(visited, 1));
}

function changes(context: Context, { target, state }: OfKind<Statement, 'change'>): void {
  const { recorder } = context;
  for (const holder of stateOwnersOf(context, target)) {
    if (holder.states.includes(state)) {
      recorder.make(equals(holder.state, holder.states.indexOf(state)));
      if (target.kind === 'slot' && 'id' in holder) needPresent(context, [holder]);
    } else if ('id' in holder) for (const fact of factsOfWord(holder, state)) recorder.make(fact);
  }
}

const EFFECTS: { readonly [K in Statement['kind']]: (context: Context, statement: OfKind<Statement, K>) => void } = {
  phrase: noteLine,
  'hold-tongue': showsOnly,
  'change-mood': noteCastStatement,
  'change-feeling': noteCastStatement,
  'then-asks': noteCastStatement,
  leave: noteCastStatement,
  refuse: showsOnly,
  'refuse-when': showsOnly,
  must: showsOnly,
  ordinal: showsOnly,
  select: showsOnly,
  'select-on': showsOnly,
  each: showsOnly,
  'play-music': showsOnly,
  'stop-music': showsOnly,
  'play-ambient': showsOnly,
  'stop-ambient': showsOnly,
  'show-image': showsOnly,
  'hide-image': showsOnly,
  transition: showsOnly,
  clear: showsOnly,
  win: ends,
  lose: ends,
  kill: ends,
  'play-sound': ({ recorder }, { sound }) => recorder.make(soundPlayed(sound)),
  emit: ({ recorder }, { event }) => recorder.make(emitted(event)),
  award: ({ invariants: { game }, recorder }, { score }) => {
    recorder.make(equals(game.earned[score] ?? -1, 1));
    recorder.make(anyValue(game.score));
  },
  'change-player': (context, { person }) => {
    context.recorder.make(equals(context.invariants.game.player, person));
    needPresent(context, thingsOf(context, { kind: 'entity', entity: person }));
  },
  change: changes,
  move: (context, { thing, place, site }) => {
    const { invariants, recorder } = context;
    moves(context, thing, place);
    if (place.kind !== 'adjacent') return;
    recorder.rolls.push(site);
    for (const { kind, locked } of invariants.game.things)
      if (kind === 'door' && locked >= 0) recorder.need(equals(locked, 1), 'either');
  },
  remove: (context, { thing }) => moves(context, thing, { kind: 'offstage' }),
  dress: (context, { person, thing, way }) => {
    if (way === 'wear') moves(context, thing, person);
    else needPresent(context, thingsOf(context, person));
    for (const { worn } of thingsOf(context, thing))
      if (worn >= 0) context.recorder.make(equals(worn, Number(way === 'wear')));
  },
  set: (context, { target, value }) => {
    for (const slot of slotsOf(context, target)) context.recorder.make(anyValue(slot));
    needValue(context, value);
    needPresent(context, thingsOf(context, value));
  },
  adjust: (context, { counter, way }) => {
    for (const slot of slotsOf(context, counter)) context.recorder.make(anyValue(slot));
    // What only rises can be cut off above the highest number that it is compared with.
    if (way === 'lower') needValue(context, counter);
  },
  timer: (context, { timer }) => {
    for (const slot of slotsOf(context, { kind: 'timer', timer })) context.recorder.make(anyValue(slot));
  },
  drive: noteTransportStatement,
  send: noteTransportStatement,
  trim: noteTransportStatement,
  'set-landing': ({ invariants: { game }, recorder }, { region }) =>
    recorder.make(anyValue(game.setLandings.get(byId(game.things, region)) ?? -1)),
  act: noteAct,
  deflect: ({ it, recorder }, { spelling, entity }) => {
    for (const { topics } of it) {
      const topic = findTopic(topics, { text: spelling, second: entity });
      if (topic) recorder.make(deflectedTo(topic.site));
    }
  },
};

export function noteStatement(context: Context, statement: Statement): void {
  (EFFECTS[statement.kind] as (context: Context, statement: Statement) => void)(context, statement);
}
