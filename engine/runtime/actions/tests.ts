import type { Selection, Status, Term, Test } from '../../actions/vocabulary';
import { isDown } from '../combat';
import type { Thing } from '../game';
import { shownContents } from '../narration/describe';
import {
  canTouch,
  contentsOf,
  hidingSlot,
  inScope,
  isDark,
  isFull,
  isLit,
  isShut,
  isWithin,
  looseContents,
} from '../scope';
import { hasProperty, purseFor } from '../thing';
import { barrierOn } from '../travel';
import type { Attempt } from './attempt';
import { compileTerm } from './terms';

export type Check = (attempt: Attempt) => boolean;

const STATUSES: Readonly<Record<Status, (attempt: Attempt, thing: Thing) => boolean>> = {
  reachable: ({ world, actor }, thing) => canTouch(world, actor, thing),
  shut: ({ world }, thing) => isShut(world, thing),
  lit: ({ world }, thing) => isLit(world, thing),
  dark: ({ world }, thing) => isDark(world, thing),
  full: ({ world }, thing) => isFull(world, thing),
  down: ({ world }, thing) => isDown(world, thing),
  hidden: ({ world }, thing) => world.is(hidingSlot(world, thing)),
  unfinished: ({ world }, { servings }) => servings >= 0 && world.get(servings) > 0,
  powered: ({ world }, thing) =>
    thing.traits.powered?.sources?.every((id) => isWithin(world, world.thing(id), thing)) ?? true,
  asking: ({ world }, person) => world.game.cast?.isAsking(world, person) ?? false,
  'answered-now': ({ world, command }, person) => world.game.cast?.isAsking(world, person, command) ?? false,
  affordable: ({ world, actor }, thing) => {
    const purse = purseFor(world.game.story, actor, thing);
    return purse !== undefined && world.get(purse.slot) >= (thing.traits.costs?.amount ?? 0);
  },
};

function about(term: Term, test: (attempt: Attempt, thing: Thing) => boolean): Check {
  const find = compileTerm(term);
  return (attempt) => {
    const thing = find(attempt);
    return thing !== undefined && test(attempt, thing);
  };
}

function between(first: Term, second: Term, test: (attempt: Attempt, first: Thing, second: Thing) => boolean): Check {
  const [findFirst, findSecond] = [compileTerm(first), compileTerm(second)];
  return (attempt) => {
    const one = findFirst(attempt);
    const other = findSecond(attempt);
    return one !== undefined && other !== undefined && test(attempt, one, other);
  };
}

const SOURCES = { contents: contentsOf, shown: shownContents, loose: looseContents, sight: inScope };

export function compileSelection({ from, of, where }: Selection): (attempt: Attempt) => Thing[] {
  const [find, source, fits] = [compileTerm(of), SOURCES[from], where && compileTest(where)];
  return (attempt) => {
    const holder = find(attempt);
    const things = holder ? source(attempt.world, holder) : [];
    if (!fits) return things;
    return things.filter((thing) => {
      attempt.candidate = thing;
      return fits(attempt);
    });
  };
}

export function compileTest(test: Test): Check {
  switch (test.kind) {
    case 'all':
      return test.parts.map(compileTest).reduce((first, next) => (attempt) => first(attempt) && next(attempt));
    case 'any':
      return test.parts.map(compileTest).reduce((first, next) => (attempt) => first(attempt) || next(attempt));
    case 'not': {
      const part = compileTest(test.part);
      return (attempt) => !part(attempt);
    }
    case 'exists':
      return about(test.thing, () => true);
    case 'same':
      return between(test.thing, test.other, (_, one, other) => one === other);
    case 'holds':
      return between(test.thing, test.holder, ({ world }, thing, holder) => world.get(thing.id) === holder.id);
    case 'within':
      return between(test.thing, test.holder, ({ world }, thing, holder) => isWithin(world, thing, holder));
    case 'kind':
      return about(test.thing, (_, { kind }) => test.kinds.includes(kind));
    case 'trait':
      return about(test.thing, (_, { traits }) => traits[test.trait] !== undefined);
    case 'flag':
      return about(test.thing, ({ world }, thing) => world.is(thing[test.flag]));
    case 'property':
      return about(test.thing, ({ command }, thing) => hasProperty(thing, test.property, command.action));
    case 'status':
      return about(test.thing, STATUSES[test.status]);
    case 'some': {
      const select = compileSelection(test.among);
      return (attempt) => select(attempt).length > 0;
    }
    case 'convention':
      return ({ world }) => world.game.program.conventions[test.convention];
    case 'manner':
      return ({ command }) => command.manner === test.manner;
    case 'verb':
      return ({ command }) => command.verb === test.verb;
    case 'order':
      return ({ command }) => command.order === test.order;
    case 'helm':
      return (attempt) => attempt.world.game.transport?.check(test.check, attempt) ?? false;
    case 'preposition':
      return ({ command }) => command.preposition === test.preposition;
    case 'covers':
      return about(test.thing, (_, { traits }) => (traits['hiding-spot']?.position ?? test.position) === test.position);
    case 'setting':
      return about(test.thing, ({ command }, { states }) => states.includes(command.text ?? ''));
    case 'way-named':
      return ({ command }) => command.direction !== undefined || command.passage !== undefined;
    case 'way-barred':
      return ({ world, actor, way }) => barrierOn(world, actor, way) !== undefined;
    case 'heading':
      return ({ command }) => command.direction === test.direction;
    case 'hit':
      return ({ damage }) => damage > 0;
    case 'overridden':
      return ({ world }) => world.game.texts.messages.has(test.key);
    case 'replied':
      return ({ reply }) => reply?.key === test.key;
  }
}
