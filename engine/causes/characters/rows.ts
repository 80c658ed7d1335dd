import { type Character, characterOf, type Thread } from '../../compiler/program/cast';
import { definiteName, type Topic } from '../../compiler/program/entity';
import type { EntityId } from '../../compiler/program/ids';
import type { Program } from '../../compiler/program/program';
import type { Branch, Condition } from '../../compiler/program/rules';
import { spacedKey } from '../../compiler/text/names';
import { remembering } from '../../compiler/text/remembering';
import { quote } from '../../compiler/text/wording';

/** A greeting, an answer, a row of a thread or of initiative, with what brings it about. */
export interface TalkRow {
  readonly kind: 'greeting' | 'answer' | 'thread' | 'initiative';
  readonly person: EntityId;
  readonly row: Branch;
  /** Unique among its person's, and the same after unrelated edits. */
  readonly key: string;
  /** As words that can follow “by” or “for”. */
  readonly doing: string;
  /** As a card's title. */
  readonly label: string;
  readonly when?: Condition | undefined;
  /** What the player says to bring it about. */
  readonly topic?: Topic | undefined;
  /** The question that must be open. */
  readonly exchange?: string;
  readonly thread?: Thread;
  /** The row that must have come before. */
  readonly after?: Branch | undefined;
  readonly occasion?: string;
}

function nameIn({ entities }: Program, id: EntityId | undefined): string {
  return definiteName(entities[id ?? -1]);
}

function topicOfThread({ site, entity, spellings }: Thread): Topic | undefined {
  return entity !== undefined || spellings.length > 0 ? { site, entity, spellings, body: [] } : undefined;
}

function rowsOfThread(name: string, person: EntityId, thread: Thread): TalkRow[] {
  const { key, beats, conclusion, parting, resuming, refusing } = thread;
  const [about, topic] = [quote(spacedKey(key)), topicOfThread(thread)];
  const of = (row: Branch, part: string, doing: string, label: string, after: Branch | undefined): TalkRow => ({
    kind: 'thread',
    person,
    row,
    key: `thread ${key} ${part}`,
    doing,
    label,
    topic,
    thread,
    after,
  });
  return [
    ...beats.map((beat, at) => ({
      ...of(
        beat,
        String(at + 1),
        `hearing beat ${at + 1} of ${about} from ${name}`,
        `hear ${name} on ${about} (${at + 1})`,
        beats[at - 1],
      ),
      when: beat.when,
    })),
    of(conclusion, 'end', `hearing ${name} out on ${about}`, `hear ${name} out on ${about}`, beats.at(-1)),
    ...Object.entries({ parting, resuming, refusing }).flatMap(([moment, row]) =>
      row ? of(row, moment, `${name}’s ${moment} of ${about}`, `${name} ${moment} ${about}`, beats[0]) : [],
    ),
  ];
}

function rowsOfPerson(
  program: Program,
  { entity: person, greetings, exchanges, threads, initiative }: Character,
): TalkRow[] {
  const name = nameIn(program, person);
  return [
    ...greetings.map((row): TalkRow => {
      const occasion = row.absence ?? row.occasion;
      const [doing, label] = [`${name}’s greeting ${quote(occasion)}`, `greet ${name} (${occasion})`];
      return { kind: 'greeting', person, row, key: `greeting ${occasion}`, doing, label, occasion };
    }),
    ...exchanges.flatMap(({ key: exchange, answers }) =>
      answers.map((row): TalkRow => {
        const [spelling] = row.spellings;
        const said = spelling === undefined ? nameIn(program, row.entity) : quote(spelling);
        const [doing, label] = [`answering ${name} with ${said}`, `answer ${name}: ${said}`];
        const key = `answer ${exchange} ${spelling ?? said}`;
        return { kind: 'answer', person, row, key, doing, label, when: row.when, topic: row, exchange };
      }),
    ),
    ...threads.flatMap((thread) => rowsOfThread(name, person, thread)),
    ...initiative.map((row, at): TalkRow => {
      const { occasion, when } = row;
      const [doing, label] = [`${name}’s speaking up ${occasion}`, `${name} speaks up ${occasion}`];
      return { kind: 'initiative', person, row, key: `initiative ${at + 1}`, doing, label, when, occasion };
    }),
  ];
}

export const talkRowsOf: (program: Program) => readonly TalkRow[] = remembering((program: Program) =>
  (program.cast?.people ?? []).flatMap((character) => rowsOfPerson(program, character)),
);

/** All that the player can raise with someone: their topics, answers and threads. */
export function subjectsOf(program: Program, id: EntityId): Topic[] {
  const { exchanges = [], threads = [] } = characterOf(program.cast, id) ?? {};
  return [
    ...(program.entities[id]?.topics ?? []),
    ...exchanges.flatMap(({ answers }) => answers),
    ...threads.flatMap((thread) => topicOfThread(thread) ?? []),
  ];
}
