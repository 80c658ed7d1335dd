import { bandOf, FEELINGS, PRESSURES } from '../../language/character-words';
import type { CastTest } from '../../compiler/program/rules';
import { foldTopic } from '../../compiler/text/names';
import { type BoundCast, castOf } from '../../runtime/characters/cast';
import { feelingOf, knows } from '../../runtime/characters/mind';
import { CONCLUDED, type Person, UNOPENED } from '../../runtime/characters/person';
import type { Thing, World } from '../../runtime/game';
import { feelingSet, questionAsked } from '../characters/footprints';
import { subjectsOf } from '../characters/rows';
import { subjectOf } from '../facts';
import { any, type Atom, constant, type Formula, TRUE } from './logic';
import type { Variables } from './variables';

/** The character layer's tests as formulas. What the player's own doings can sway, such as a mood, may go either way. */

function discussed(variables: Variables, cast: BoundCast, person: Person, topic: string): Formula {
  if (variables.world.is(person.discussed.get(topic) ?? -1)) return TRUE;
  const rows = subjectsOf(cast.game.program, person.thing.id).filter(({ entity, spellings }) =>
    cast.keysOf({ entity, spellings: spellings.map(foldTopic) }).includes(topic),
  );
  const concluding = (site: number): number =>
    person.character.threads.find((thread) => thread.site === site)?.conclusion.site ?? site;
  return any(rows.map(({ site }) => variables.reached(concluding(site))));
}

function couldHold(variables: Variables, cast: BoundCast, person: Person, test: CastTest): Formula {
  const { world } = variables;
  switch (test.kind) {
    case 'discussed':
      return discussed(variables, cast, person, test.topic);
    case 'concluded':
      return any(
        person.character.threads.flatMap(({ key, conclusion }) =>
          key === test.thread ? variables.reached(conclusion.site) : [],
        ),
      );
    case 'has-feeling': {
      const isFelt = bandOf(FEELINGS, feelingOf(world, person, test.toward)) === test.feeling;
      if (isFelt || test.toward === world.player) return TRUE;
      return variables.event(String(subjectOf(feelingSet(person.thing, test.toward, test.feeling))));
    }
    case 'in-mood': {
      const isWeighed = person.pins.size > 0 || person.character.knowledge.some(({ isConfided }) => isConfided);
      return constant(isWeighed || !PRESSURES.slice(1).some(({ word }) => word === test.word));
    }
    default:
      return TRUE;
  }
}

/** `asked` is whom the test is about, or nothing where only play can say. */
export function castFormula(variables: Variables, asked: Thing | undefined, test: CastTest, wanted: boolean): Formula {
  if (!asked) return TRUE;
  const cast = castOf(variables.game);
  const person = cast?.personOf(asked.id);
  if (!cast || !person) return constant(!wanted);
  if (wanted) return couldHold(variables, cast, person, test);
  return constant(test.kind !== 'knows-topic' || !knows(variables.world, person, test.topic));
}

/** How far questions, threads and goals have come, in a world that has been played. */
export function talkSoFar(variables: Variables, world: World): Atom[] {
  const cast = castOf(world.game);
  return (cast?.people ?? []).flatMap((person) => {
    const { thing, question, character, threads } = person;
    const open = world.is(question) ? character.exchanges[world.get(question) - 1] : undefined;
    const rows = threads.flatMap(({ thread: { beats, conclusion }, status, served }) =>
      world.get(status) === UNOPENED
        ? []
        : [...beats.slice(0, world.get(served)), ...(world.get(status) === CONCLUDED ? [conclusion] : [])],
    );
    const steps = (cast?.goals.get(person) ?? []).flatMap(({ goal, step }) =>
      world.is(step) ? [goal, ...goal.steps.slice(0, world.get(step) - 1)] : [],
    );
    return [
      ...(open ? [variables.event(String(subjectOf(questionAsked(thing, open.key))))] : []),
      ...[...rows, ...steps].map(({ site }) => variables.reached(site)),
    ];
  });
}
