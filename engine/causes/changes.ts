import type { Change, Term } from '../actions/vocabulary';
import { castOf } from '../runtime/characters/cast';
import type { Thing } from '../runtime/game';
import { purseFor } from '../runtime/thing';
import { type Assessment, isThing } from './assessment';
import type { FootprintRecorder } from './cause';
import { anyValue, arrived, equals, event, type Fact, heldBy, inRange, present, type Whereabouts } from './facts';
import type { Invariants } from './invariants';
import { endsOf, type Route } from './routes';

/** The facts that a stock action's changes make true. */

function whereabouts(assessment: Assessment, term: Term | undefined): Whereabouts {
  const holder = term && assessment.resolve(term);
  if (!holder) return term?.kind === 'destination' ? 'anywhere' : 'nowhere';
  if (isThing(holder)) return holder;
  return term.kind === 'holder' && term.of.kind === 'actor' ? 'underfoot' : 'anywhere';
}

/** For a change to whatever is around the actor. */
function factsMadeAnywhere({ game: { things } }: Invariants, change: Change): Fact[] {
  if (change.kind === 'reveal') return things.map(({ concealed }) => equals(concealed, 0));
  return change.kind === 'set' ? things.map((thing) => equals(thing[change.flag], Number(change.value))) : [];
}

function factsOfParting({ game }: Invariants): Fact[] {
  return (castOf(game)?.people ?? []).flatMap(({ thing, slots }) => [
    event(`leaving ${thing.id}`),
    ...[...slots].map(anyValue),
  ]);
}

export function factsOfBlow({ game }: Invariants, target: Thing, recorder: FootprintRecorder): Fact[] {
  recorder.rolls.push(game.program.site);
  for (const thing of game.things) if (thing.traits.weapon) recorder.need(present(thing), 'allows');
  return target.health < 0 ? [] : [anyValue(target.health), { kind: 'emptied', thing: target }];
}

/** What a change depends on is noted in the `recorder`. */
export function factsMadeBy(
  invariants: Invariants,
  assessment: Assessment,
  change: Change,
  recorder: FootprintRecorder,
  route?: Route,
): Fact[] {
  const { game, players } = invariants;
  const { actor, command } = assessment;
  if (change.kind === 'ease-hunger') return [anyValue(game.hunger)];
  if (change.kind === 'hide')
    return [equals(players.includes(actor) ? game.hiding : actor.hidden, Number(change.value))];
  const arriving = (room: Thing): Fact[] => [
    heldBy(actor, room),
    arrived(actor),
    ...(players.includes(actor) ? [equals(room.visited, 1)] : []),
  ];
  if (change.kind === 'travel') return route ? endsOf(invariants, route).flatMap(arriving) : [];
  // The vehicle's own cause stands for all that orders can make it do.
  if (change.kind === 'obey') return [];
  if (change.kind === 'end-talk') return factsOfParting(invariants);
  const thing = assessment.resolve(change.thing);
  if (!isThing(thing)) return thing ? factsMadeAnywhere(invariants, change) : [];
  switch (change.kind) {
    case 'set':
      return [equals(thing[change.flag], Number(change.value))];
    case 'move':
      return [heldBy(thing, whereabouts(assessment, change.holder))];
    case 'go-to':
      return arriving(thing);
    case 'tie':
      return [equals(thing.tied, 1)];
    case 'use-serving':
      return [inRange(thing.servings, -Infinity, invariants.declared.get(thing.servings) - 1)];
    case 'spill':
    case 'pour':
      return [{ kind: 'emptied', thing }];
    case 'reveal':
      return [{ kind: 'revealed', thing }];
    case 'pay-for':
      return [anyValue(purseFor(game.story, actor, thing)?.slot ?? -1)];
    case 'turn-dial':
      return [equals(thing.state, thing.states.indexOf(command.text ?? ''))];
    case 'strike':
      return factsOfBlow(invariants, thing, recorder);
  }
}
