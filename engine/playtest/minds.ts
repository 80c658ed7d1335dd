import type { Site } from '../compiler/program/ids';
import { bandOf, FEELINGS, PRESSURES, THREATS } from '../language/character-words';
import { BoundCast, castOf } from '../runtime/characters/cast';
import { pinnedValue } from '../runtime/characters/lines';
import { moodOf } from '../runtime/characters/mind';
import { Person, THREAD_STATUSES, type ThreadSlots } from '../runtime/characters/person';
import { type Game, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';

/** What is in each modelled person's mind, in the words that a condition would use. Their slots hold only numbers. */

export interface MindFact {
  readonly site: Site;
  readonly name: string;
  readonly value: string;
  /** What it was before the last turn, if that changed it. */
  readonly before: string | undefined;
}

type Reading = Pick<World, 'get' | 'game'>;
type Wording = readonly [name: string, value: (world: Reading) => string | undefined];

const NONE = 'none';

function wordingsOf(cast: BoundCast, person: Person): Wording[] {
  const { things } = cast.game;
  const { feelings, knowledge, threads, rows, question } = person;
  const goals = cast.goals.get(person) ?? [];
  const known = (world: Reading): string[] =>
    [...knowledge].flatMap(([topic, slot]) => (world.get(slot) > 0 ? topic : []));
  const goal = (world: Reading): string => {
    const first = goals.find(({ step }) => world.get(step) > 0);
    return first ? `${first.goal.name}, step ${world.get(first.step)} of ${first.steps.length}` : NONE;
  };
  const told = ({ thread, status, served }: ThreadSlots): Wording => [
    `thread ${thread.key}`,
    (world) => {
      const now = THREAD_STATUSES[world.get(status)];
      return now === 'active' || now === 'parked' ? `${now}, beat ${world.get(served)} of ${thread.beats.length}` : now;
    },
  ];
  const asked: Wording = ['question', (world) => rows.exchanges[world.get(question) - 1]?.exchange.key ?? NONE];
  return [
    ['mood', (world) => moodOf(cast, world, person)],
    ...[...feelings].map(([toward, slot]): Wording => [
      `feeling for ${things[toward]?.name}`,
      (world) => bandOf(FEELINGS, world.get(slot)),
    ]),
    ['threat', (world) => bandOf(THREATS, world.get(person.threat))],
    ['conscience', (world) => bandOf(PRESSURES, world.get(person.pressure))],
    ['knows', (world) => known(world).join(', ') || 'nothing'],
    ...person.character.beliefs.map(({ fact }): Wording => [
      `lie about ${fact}`,
      (world) => pinnedValue(world, person, fact) ?? NONE,
    ]),
    ['talking with', (world) => things[world.get(person.partner)]?.name ?? 'nobody'],
    ...(goals.length > 0 ? [['goal', goal] as const] : []),
    ...(rows.exchanges.length > 0 ? [asked] : []),
    ...threads.map(told),
  ];
}

/** `changes` has what each slot held before the last turn. */
export function mindFacts(world: World, changes: ReadonlyMap<Slot, number>): MindFact[] {
  const cast = castOf(world.game);
  const earlier: Reading = { game: world.game, get: (slot) => changes.get(slot) ?? world.get(slot) };
  return (cast?.people ?? []).flatMap((person) =>
    (cast ? wordingsOf(cast, person) : []).map(([name, read]) => {
      const [value = '', before] = [read(world), read(earlier)];
      return {
        site: person.thing.entity.site,
        name: `${person.thing.name} · ${name}`,
        value,
        before: before === value ? undefined : before,
      };
    }),
  );
}

export function isMindSlot(game: Game, slot: Slot): boolean {
  return castOf(game)?.personOf(game.slots.describe(slot).entity)?.slots.has(slot) ?? false;
}
