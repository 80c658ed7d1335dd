import { bandOf, FEELINGS, PRESSURES, REPETITIONS, THREATS } from '../../language/character-words';
import type { Site } from '../../compiler/program/ids';
import type { CastTest } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { rowsOf } from '../../compiler/program/cast';
import type { Topic } from '../../compiler/program/entity';
import { foldTopic } from '../../compiler/text/names';
import type { CompileContext, Test, World } from '../game';
import { compileThing } from '../rules/values';
import { feelingOf, knows, moodOf, recencyOf } from './mind';
import { CONCLUDED, type Person } from './person';
import type { Stage } from './stage';

const IT: Value = { kind: 'it' };

/** The name under which the questions for a topic or an answer are counted. */
function countedAs(stage: Stage, { thing, character }: Person, row: Site | undefined): string | undefined {
  const rows: readonly (Partial<Topic> & { site: Site })[] = [...thing.entity.topics, ...rowsOf(character)];
  const { entity, spellings } = rows.find(({ site }) => site === row) ?? {};
  return spellings && stage.keysOf({ entity, spellings: spellings.map(foldTopic) })[0];
}

function temperTest(stage: Stage, word: string): (world: World, person: Person) => boolean {
  if (stage.moods.has(word)) return (world, person) => moodOf(stage, world, person) === word;
  return (world, { threat, pressure }) =>
    bandOf(THREATS, world.get(threat)) === word || bandOf(PRESSURES, world.get(pressure)) === word;
}

/** Whoever a test may be asked of is given the slots that it reads. */
function testOfPerson(
  stage: Stage,
  { rule }: CompileContext,
  test: CastTest,
): (world: World, person: Person) => boolean {
  const { people } = stage;
  switch (test.kind) {
    case 'in-mood':
      return temperTest(stage, test.word);
    case 'knows-topic':
      return (world, person) => knows(world, person, test.topic);
    case 'recency':
      stage.aged.add(test.topic);
      return (world, person) => recencyOf(world, person, test.topic) === test.age;
    case 'has-feeling':
      return (world, person) => bandOf(FEELINGS, feelingOf(world, person, test.toward)) === test.feeling;
    case 'discussed':
      for (const person of people) person.wasDiscussed(test.topic);
      return (world, { discussed }) => world.is(discussed.get(test.topic) ?? -1);
    case 'asked': {
      const [slot = -1] = people.flatMap((person) =>
        [countedAs(stage, person, rule) ?? []].flat().map((key) => person.timesAsked(key)),
      );
      return (world) => world.is(slot) && bandOf(REPETITIONS, world.get(slot)) === test.often;
    }
    case 'subject-changes':
      for (const person of people) person.followSubject();
      return (world, { subjectChanged, partner }) => world.is(subjectChanged) && world.get(partner) === world.player;
    case 'concluded':
      return (world, { threads }) =>
        threads.some(({ thread, status }) => thread.key === test.thread && world.get(status) === CONCLUDED);
  }
}

export function compileCastTest(stage: Stage, context: CompileContext, test: CastTest): Test {
  const [read, holds] = [
    compileThing(context, 'subject' in test ? test.subject : IT),
    testOfPerson(stage, context, test),
  ];
  return (world, frame) => {
    const person = stage.personOf(read(world, frame)?.id);
    return person !== undefined && holds(world, person);
  };
}
