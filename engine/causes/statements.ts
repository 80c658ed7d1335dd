import type { OfKind, Statement } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import { ENDINGS, type Thing } from '../runtime/game';
import { noteAct } from './acts';
import type { Context } from './cause';
import { factsOfWord } from './conditions';
import { anyValue, arrived, emitted, equals, heldBy, sounded } from './facts';
import { holdersOf, needPresent, needValue, slotsOf, thingsOf } from './values';

/** What each statement makes true, and what it reads in doing so. */

const showsOnly = (): void => undefined;

function ends(ending: (typeof ENDINGS)[number]): (context: Context) => void {
  return ({ cast, notes }) => notes.make(equals(cast.game.ending, ENDINGS.indexOf(ending) + 1));
}

/** A move to a region ends in one of its landing's rooms. */
function landings(context: Context, place: Thing): Thing[] {
  const { cast, notes } = context;
  const { landing } = place.entity;
  if (place.kind !== 'region') return [place];
  if (!landing) return [];
  notes.rolls.push(landing.site);
  for (const slot of cast.slotsAt(landing.site)) {
    notes.need(anyValue(slot), 'either');
    notes.make(anyValue(slot));
  }
  return landing.rooms.flatMap((room) => cast.game.things[room] ?? []);
}

function moves(context: Context, thing: Value, place: Value): void {
  const { cast, notes } = context;
  const holders = thingsOf(context, place).flatMap((holder) => landings(context, holder));
  const movers = thingsOf(context, thing);
  needPresent(context, [...holders, ...movers.filter(({ kind }) => thing.kind === 'slot' || kind === 'person')]);
  const [only] = holders;
  const whereabouts = holders.length > 1 ? 'anywhere' : (only ?? 'nowhere');
  for (const moved of movers) {
    notes.make(heldBy(moved, whereabouts));
    if (moved.kind === 'person' && cast.game.program.conventions.movingPlayerArrives) notes.make(arrived(moved));
  }
  const rooms = holders.every(({ kind }) => kind === 'room') ? holders : cast.rooms;
  if (movers.some((moved) => cast.players.includes(moved)))
    for (const { visited } of rooms) notes.make(equals(visited, 1));
}

function changes(context: Context, { target, state }: OfKind<Statement, 'change'>): void {
  const { notes } = context;
  for (const holder of holdersOf(context, target)) {
    if (holder.states.includes(state)) {
      notes.make(equals(holder.state, holder.states.indexOf(state)));
      if (target.kind === 'slot' && 'id' in holder) needPresent(context, [holder]);
    } else if ('id' in holder) for (const fact of factsOfWord(holder, state)) notes.make(fact);
  }
}

const EFFECTS: { readonly [K in Statement['kind']]: (context: Context, statement: OfKind<Statement, K>) => void } = {
  phrase: showsOnly,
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
  win: ends('win'),
  lose: ends('lose'),
  kill: ends('death'),
  'play-sound': ({ notes }, { sound }) => notes.make(sounded(sound)),
  emit: ({ notes }, { event }) => notes.make(emitted(event)),
  award: ({ cast: { game }, notes }, { score }) => {
    notes.make(equals(game.earned[score] ?? -1, 1));
    notes.make(anyValue(game.score));
  },
  'change-player': (context, { person }) => {
    context.notes.make(equals(context.cast.game.player, person));
    needPresent(context, thingsOf(context, { kind: 'entity', entity: person }));
  },
  change: changes,
  move: (context, { thing, place, site }) => {
    const { cast, notes } = context;
    moves(context, thing, place);
    if (place.kind !== 'adjacent') return;
    notes.rolls.push(site);
    for (const { kind, locked } of cast.game.things)
      if (kind === 'door' && locked >= 0) notes.need(equals(locked, 1), 'either');
  },
  remove: (context, { thing }) => moves(context, thing, { kind: 'offstage' }),
  dress: (context, { person, thing, way }) => {
    if (way === 'wear') moves(context, thing, person);
    else needPresent(context, thingsOf(context, person));
    for (const { worn } of thingsOf(context, thing))
      if (worn >= 0) context.notes.make(equals(worn, Number(way === 'wear')));
  },
  set: (context, { target, value }) => {
    for (const slot of slotsOf(context, target)) context.notes.make(anyValue(slot));
    needValue(context, value);
    needPresent(context, thingsOf(context, value));
  },
  adjust: (context, { counter, way }) => {
    for (const slot of slotsOf(context, counter)) context.notes.make(anyValue(slot));
    // What only rises can be cut off above the highest number that it is compared with.
    if (way === 'lower') needValue(context, counter);
  },
  timer: (context, { timer }) => {
    for (const slot of slotsOf(context, { kind: 'timer', timer })) context.notes.make(anyValue(slot));
  },
  act: noteAct,
};

export function noteStatement(context: Context, statement: Statement): void {
  (EFFECTS[statement.kind] as (context: Context, statement: Statement) => void)(context, statement);
}
