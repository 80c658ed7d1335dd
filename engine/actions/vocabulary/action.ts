import type { Dialect } from '../../language/dialect';
import type { Direction } from '../../language/words';
import { slotsIn } from '../../language/grammar';
import { borrowed, type ReplyKey } from './replies';
import { type Effect, need, type Requirement, when } from './steps';
import { noun, second, type Term } from './terms';
import { exists, isReachable, type Preposition, type Test } from './tests';

/** A thing whose rules have a say in an action. */
export interface Party {
  readonly thing: Term;
  /** The action that those rules are for, where that is another. */
  readonly as?: string;
  readonly when?: Test;
  /** Only its rules that name a role, as in `anything as the container`. */
  readonly byRole?: true;
}

/** A command that plainly means another action. */
export interface Redirection {
  readonly when: Test;
  readonly action: string;
  /** It becomes a walk out of the room or through the door that is its noun, if there is one, or keeps its direction. */
  readonly way?: 'out' | 'through-noun' | 'same';
}

export interface Implied {
  readonly direction?: Direction;
  readonly order?: string;
}

/** What the parser needs to know, beyond the grammar. Each test is of the `noun`. */
export interface Parsing {
  /** Settles which of several things with one name is meant. */
  readonly prefers?: Test;
  /** The things in sight that `all` stands for. By default, those that it prefers and that can be carried. */
  readonly all?: Test;
  /** The words after the verb that set the command's preposition. */
  readonly prepositions?: Readonly<Record<string, Preposition>>;
  /** What some patterns say by their words alone. */
  readonly implies?: Readonly<Record<string, Implied>>;
  readonly redirects?: readonly Redirection[];
  /** USE means this, of a thing alone and of a thing on a `second`. */
  readonly uses?: Test;
  readonly usesOn?: Test;
  /** It is sure to be refused, so unless a rule answers it the player may mean something else. */
  readonly hopeless?: Test;
  /** It throws the game in hand away, so the parser asks before it reads other words as this. */
  readonly isDrastic?: true;
  /** The play pane offers it for a thing in sight. */
  readonly suggests?: Test;
}

interface Description<Name extends string, OutOfWorld> {
  /** As rules name it. */
  readonly name: Name;
  readonly help: string;
  /** Patterns and slot names are spelled exactly as in Chord, since `extend action` and `remove from action` name them. */
  readonly grammar: readonly string[];
  /** The patterns that came with Chord 4.1. They end `grammar`, and are understood in every dialect. */
  readonly laterGrammar?: readonly string[];
  /** Phrasings that Chord lacks. They give way to all grammar, so they only give meaning to what would otherwise fail. */
  readonly synonyms?: readonly string[];
  readonly parsing?: Parsing;
  /** The stories that have it, where not all do. */
  readonly only?: 'chord-4' | 'with-arcs';
  /**
   * The first Chord that has it, for an action whose words meant nothing before. Here it plays in every dialect, and
   * gives way to a story's own action of its name. An export to an earlier Chord lists each line that uses it.
   */
  readonly addedIn?: Dialect;
  /** It changes the world, and so could undo a puzzle of an earlier Chord. There it plays once one of these is named. */
  readonly awakenedBy?: readonly string[];
  /** Its second noun can be any thing, and is no holder or tool. */
  readonly pairsWithAnything?: true;
  /** It is about the game rather than in it, and takes no turn. */
  readonly isOutOfWorld?: OutOfWorld;
  /** The noun's `define topics` answers it, in place of its rules. */
  readonly usesTopics?: true;
  /** It does not bring the player out of hiding. */
  readonly isStealthy?: true;
  /** It can be done in a deadly room. */
  readonly isHarmless?: true;
  /** It is the plain way to let a turn go by. */
  readonly isIdle?: true;
  /** Where Sharpee does not ask rules about it, as it never does about what is out of the world. */
  readonly unheardInSharpee?: 'always' | 'before-4';
}

interface Definition<Name extends string, Replies, Own extends string, OutOfWorld> extends Description<
  Name,
  OutOfWorld
> {
  /** Under the key that `override message` takes, less the action's name. `actions/messages.ts` has the markers. */
  readonly replies: Replies;
  /** The reply when the command names nothing, for an action that needs a noun. */
  readonly noNoun?: Own;
  /** The reply when `all` comes to nothing, for an action that has its own. */
  readonly allOfNothing?: Own;
  /** The noun, if it takes one, need only be seen. */
  readonly fromAfar?: true;
  /** In the order that their rules run. By default the noun, and the second noun by role. */
  readonly parties?: readonly Party[];
  readonly requires?: readonly Requirement<Own>[];
  readonly effects?: readonly Effect<Own>[];
  /** Text that sees the world as the rules left it. */
  readonly afterwards?: readonly Effect<Own>[];
}

/** All of a stock action. Requirements and effects are values, which the runtime compiles and everything else reads. */
export interface StockAction<
  Name extends string = string,
  Key extends string = string,
  OutOfWorld = boolean,
> extends Description<Name, OutOfWorld> {
  readonly isOutOfWorld: OutOfWorld;
  /** By full key, as are all the replies that its steps name. */
  readonly messages: Readonly<Record<Key, string>>;
  readonly noNoun: string | undefined;
  readonly allOfNothing: string | undefined;
  readonly parties: readonly Party[];
  readonly requires: readonly Requirement[];
  readonly effects: readonly Effect[];
  readonly afterwards: readonly Effect[];
}

type Hyphenated<Name extends string> = Name extends `${infer A}_${infer B}` ? `${A}-${Hyphenated<B>}` : Name;

/** Both nouns' rules answer. */
export const BOTH_NOUNS: readonly Party[] = [{ thing: noun }, { thing: second }];
export const USUAL_PARTIES: readonly Party[] = [{ thing: noun }, { thing: second, byRole: true }];
const REACH: Requirement = need(isReachable(noun), borrowed('scope-not-reachable'));

type Step = Requirement<string> | Effect<string>;

function withFullKeys(steps: readonly Step[], keyOf: (own: string) => string): Step[] {
  const full = (key: ReplyKey<string>): ReplyKey<never> => (typeof key === 'string' ? borrowed(keyOf(key)) : key);
  return steps.map((step) => {
    if (step.kind === 'when')
      return when(step.test, withFullKeys(step.steps, keyOf), withFullKeys(step.otherwise, keyOf)) as Step;
    return 'reply' in step ? { ...step, reply: full(step.reply) } : step;
  });
}

export function defineAction<
  const Name extends string,
  Replies extends Record<string, string>,
  OutOfWorld extends boolean = false,
>({
  isOutOfWorld,
  replies,
  noNoun,
  allOfNothing,
  fromAfar,
  parties = USUAL_PARTIES,
  requires = [],
  effects = [],
  afterwards = [],
  ...description
}: Definition<Name, Replies, NoInfer<keyof Replies & string>, OutOfWorld>): StockAction<
  Name,
  `${Hyphenated<Name>}-${keyof Replies & string}`,
  OutOfWorld
> {
  const keyOf = (own: string): string => `${description.name.replaceAll('_', '-')}-${own}`;
  const takesNoun = noNoun !== undefined || nounCounts(description).has(1);
  const reach = noNoun ? REACH : when(exists(noun), [REACH]);
  return {
    ...description,
    grammar: [...description.grammar, ...(description.laterGrammar ?? [])],
    isOutOfWorld: (isOutOfWorld ?? false) as OutOfWorld,
    messages: Object.fromEntries(Object.entries(replies).map(([own, text]) => [keyOf(own), text])) as never,
    noNoun: noNoun && keyOf(noNoun),
    allOfNothing: allOfNothing && keyOf(allOfNothing),
    parties,
    requires: withFullKeys(fromAfar || !takesNoun ? requires : [reach, ...requires], keyOf) as Requirement[],
    effects: withFullKeys(effects, keyOf) as Effect[],
    afterwards: withFullKeys(afterwards, keyOf) as Effect[],
  };
}

const TEXT_SLOTS: ReadonlySet<string> = new Set(['topic', 'setting', 'value', 'response', 'turn', 'course']);

/** What a slot of a stock pattern takes, going by its name. */
export function slotContent(slot: string): 'direction' | 'text' | 'thing' {
  if (slot === 'direction') return 'direction';
  return TEXT_SLOTS.has(slot) ? 'text' : 'thing';
}

/** How many things each of an action's patterns names. */
export function nounCounts({ grammar, synonyms = [] }: Pick<StockAction, 'grammar' | 'synonyms'>): Set<number> {
  const count = (pattern: string): number => slotsIn(pattern).filter((slot) => slotContent(slot) === 'thing').length;
  return new Set([...grammar, ...synonyms].map(count));
}

/** One pattern for each of the comma-separated `verbs`, all ending in `rest`. */
export function each(verbs: string, rest = ''): string[] {
  return verbs.split(', ').map((verb) => `${verb} ${rest}`.trim());
}
