import type { MoodPoint } from '../../language/character-words';
import type { FormWith } from '../../language/forms';
import { remembering } from '../text/remembering';
import type { Topic } from './entity';
import type { EntityId, Sited } from './ids';
import type { Act, Branch, Condition, LoweredHoles, LoweredLine, Statement } from './rules';

/** The character layer. A topic that can be known is held as `foldTopic` gives it. */

export interface Greeting extends Branch, Omit<LoweredHoles<'greeting'>, 'statement'> {}

export interface Answer extends Topic {
  readonly isAnswer: true;
  readonly when?: Condition;
}

export interface Exchange extends Sited {
  readonly key: string;
  readonly answers: readonly Answer[];
}

export interface Beat extends Branch {
  readonly when?: Condition;
}

export interface Thread extends Sited, Pick<Topic, 'entity' | 'spellings' | 'shown'> {
  readonly key: string;
  readonly strength: NonNullable<LoweredHoles<'define-conversation'>['strength']>;
  readonly opensWhen?: Condition;
  readonly beats: readonly Beat[];
  readonly parting?: Branch;
  readonly resuming?: Branch;
  readonly refusing?: Branch;
  readonly conclusion: Branch;
}

export interface Initiative extends Beat {
  readonly occasion: LoweredHoles<'initiative'>['occasion'];
}

export type GoalStep = LoweredLine<Exclude<FormWith<'goal-step'>, 'goal-command'>> | Act;

export interface Goal extends Sited, LoweredHoles<'goal'> {
  readonly when?: Condition;
  readonly steps: readonly GoalStep[];
  /** It only starts while its owner is breaking, and to finish it clears their conscience. */
  readonly discharges: boolean;
}

/** Only passive ones act. */
export interface Influence extends Sited {
  readonly name: string;
  readonly phrases: readonly LoweredLine<'influence-phrase'>[];
}

export interface Spreading extends Sited {
  /** Left out, it is all that the person knows. */
  readonly topics?: readonly string[];
  readonly audience: NonNullable<LoweredHoles<'spreads'>['audience']>;
  readonly except: readonly EntityId[];
}

export interface Temperament {
  readonly state?: string;
  readonly pairs: readonly LoweredHoles<'forces'>[];
}

/** A modelled person. */
export interface Character extends Sited {
  readonly entity: EntityId;
  readonly mood: string;
  readonly personality: readonly string[];
  readonly feelings: readonly LoweredLine<'feels'>[];
  readonly knowledge: readonly (Sited & { readonly topic: string; readonly isConfided: boolean })[];
  readonly beliefs: readonly Claim[];
  readonly spreading?: Spreading;
  readonly resists: readonly { readonly influence: string; readonly except?: EntityId }[];
  readonly keepsConfidences: boolean;
  readonly answersHonestly: boolean;
  readonly temperaments: readonly Temperament[];
  readonly goals: readonly Goal[];
  readonly influences: readonly Influence[];
  readonly greetings: readonly Greeting[];
  readonly exchanges: readonly Exchange[];
  readonly threads: readonly Thread[];
  readonly initiative: readonly Initiative[];
  readonly manner: readonly (Sited & { readonly when?: Condition; readonly touches: readonly string[] })[];
}

export interface Claim {
  readonly fact: string;
  readonly value: string;
}

export interface Cast extends Sited {
  readonly people: readonly Character[];
  /** The story's own. */
  readonly moods: readonly (MoodPoint & { readonly name: string })[];
  /** By the key of the phrase that makes each. */
  readonly claims: readonly (Claim & { readonly phrase: string })[];
  readonly deeds: readonly LoweredLine<'define-deed'>[];
  /** Every topic that a line names as known, spread or tested. */
  readonly topics: readonly string[];
  readonly hides: readonly LoweredHoles<'hide-prompts'>['what'][];
}

export function rowsOfThread({ beats, parting, resuming, refusing, conclusion }: Thread): Branch[] {
  return [...beats, conclusion, parting ?? [], resuming ?? [], refusing ?? []].flat();
}

/** Every run of statements that a person says, but for their topics. */
export function rowsOf({ greetings, exchanges, threads, initiative }: Character): Branch[] {
  return [
    ...greetings,
    ...exchanges.flatMap(({ answers }) => answers),
    ...threads.flatMap(rowsOfThread),
    ...initiative,
  ];
}

function testsIn(when: Condition | undefined): string[] {
  const parts = when?.kind === 'and' ? when.parts : [when ?? []].flat();
  return parts.map((part) => JSON.stringify(part, (key, value) => (key === 'site' ? undefined : value)));
}

/** Whether no line's holding means that another's does, but for a last line with no condition. */
const areAlternatives = remembering((body: readonly Statement[]) => {
  const gates = body.flatMap((statement) => (statement.kind === 'phrase' ? [testsIn(statement.when)] : []));
  const conditional = gates.at(-1)?.length === 0 ? gates.slice(0, -1) : gates;
  return conditional.every(
    (own, at) =>
      own.length > 0 && !conditional.some((other, index) => index !== at && own.every((test) => other.includes(test))),
  );
});

/** Nothing for someone who is not modelled. */
export function characterOf(cast: Cast | undefined, id: EntityId | undefined): Character | undefined {
  return cast?.people.find(({ entity }) => entity === id);
}

/** Steps that several ways of a talk share. Chord has them as a topic that always refuses the player, since a deflection is never refused. */
export function isSharedSteps(topic: Topic | undefined): boolean {
  return topic?.body[0]?.kind === 'refuse' && topic.body.length > 1;
}

/**
 * A modelled person's topic says only its first line that holds. Sharpee refuses a row whose lines are not alternatives,
 * so such a row is free to say them all, as anyone else's does. So is one that goes on into steps that it shares.
 */
export function saysFirstOnly({ body }: Topic, topics: readonly Topic[]): boolean {
  const isShared = (line: Statement): boolean =>
    line.kind === 'deflect' && topics.some((row) => isSharedSteps(row) && row.spellings[0] === line.spelling);
  return areAlternatives(body) && !body.some(isShared);
}
