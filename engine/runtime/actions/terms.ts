import type { Term } from '../../actions/vocabulary';
import { contentsOf, here, holderOf, playerOf, roomOf } from '../scope';
import { namedBy } from '../thing';
import type { Thing } from '../game';
import type { Attempt } from './attempt';

export type Finder = (attempt: Attempt) => Thing | undefined;

function rivalOf({ world, actor }: Attempt, { traits }: Thing): Thing | undefined {
  const part = traits.wearable?.part;
  if (part === undefined) return undefined;
  return contentsOf(world, actor).find((other) => world.is(other.worn) && other.traits.wearable?.part === part);
}

/** Something about a term's thing, where it has one. */
export function ofTerm<T>(
  term: Term,
  read: (attempt: Attempt, thing: Thing) => T,
): (attempt: Attempt) => T | undefined {
  const find = compileTerm(term);
  return (attempt) => {
    const thing = find(attempt);
    return thing && read(attempt, thing);
  };
}

export function compileTerm(term: Term): Finder {
  switch (term.kind) {
    case 'actor':
      return ({ actor }) => actor;
    case 'noun':
      return ({ noun }) => noun;
    case 'second':
      return ({ second }) => second;
    case 'candidate':
      return ({ candidate }) => candidate;
    case 'player':
      return ({ world }) => playerOf(world);
    case 'here':
      return ({ world }) => here(world);
    case 'door':
      return ({ way }) => way?.door;
    case 'destination':
      return ({ way }) => way?.to;
    case 'vehicle':
      return ({ world, actor }) => world.game.transport?.vehicleAround(world, actor);
    case 'partner':
      return ({ world, actor }) => world.game.cast?.partnerOf(world, actor);
    case 'anchor':
      return ofTerm(term.of, ({ world }, { anchor }) =>
        anchor < 0 ? undefined : world.game.things[world.get(anchor)],
      );
    case 'hatch':
      return ofTerm(term.of, ({ world }, { entity }) => world.game.things[entity.vehicle?.boardedThrough ?? -1]);
    case 'holder':
      return ofTerm(term.of, ({ world }, thing) => holderOf(world, thing));
    case 'room':
      return ofTerm(term.of, ({ world }, thing) => roomOf(world, thing));
    case 'rival':
      return ofTerm(term.of, rivalOf);
    case 'named':
      return ofTerm(term.of, ({ world }, thing) => namedBy(world.game.things, thing, term));
    case 'first':
      return term.among.map(compileTerm).reduce((first, next) => (attempt) => first(attempt) ?? next(attempt));
  }
}
