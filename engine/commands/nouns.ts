import { STOCK_MESSAGES } from '../actions/messages';
import { byId, type EntityId } from '../compiler/program/ids';
import type { Thing, World } from '../runtime/game';
import { inScope, playerOf } from '../runtime/scope';
import { isAmongAll, isPreferred } from './guessing';
import { FILLERS, lexiconOf, SELF } from './lexicon';
import type { Pronouns } from './pronouns';
import { wordsNear } from './slips';

/** What the words of one command are looked up in. */
export class NounContext {
  private inScope: Thing[] | undefined;

  constructor(
    readonly world: World,
    readonly pronouns: Pronouns,
    /** The answers so far to "which one?". */
    readonly chosen: readonly EntityId[],
  ) {}

  /** Lazy, since most commands name nothing. */
  get scope(): readonly Thing[] {
    this.inScope ??= inScope(this.world, playerOf(this.world));
    return this.inScope;
  }
}

export type NounResult =
  | { readonly things: readonly Thing[]; readonly several?: true }
  | { readonly problem: string; readonly weight: number }
  | { readonly choices: readonly Thing[] };

export const NOTHING_FITS = { problem: STOCK_MESSAGES['action-all-of-nothing'], weight: 0 };

/** How well some words name a thing: 0 not at all, 4 for its whole name. */
export function closeness(world: World, thing: Thing, words: readonly string[]): number {
  const { phrases, words: known } = byId(lexiconOf(world.game).names, thing.id);
  if (!words.every((word) => known.has(word))) return 0;
  const exact = phrases.findIndex(
    (phrase) => phrase.length === words.length && phrase.every((word, at) => word === words[at]),
  );
  if (thing.kind === 'room') return exact >= 0 ? 1 : 0.5;
  if (exact >= 0) return exact === 0 ? 4 : 3;
  return phrases.some((phrase) => phrase.at(-1) === words.at(-1)) ? 2 : 1;
}

export function bestNamed(world: World, things: readonly Thing[], words: readonly string[]): Thing[] {
  let best: Thing[] = [];
  let most = 0.1;
  for (const thing of things) {
    const score = closeness(world, thing, words);
    if (score > most) [best, most] = [[thing], score];
    else if (score === most) best.push(thing);
  }
  return best;
}

export function withoutFillers(words: readonly string[]): readonly string[] {
  return words.length > 1 && FILLERS.has(words[0] ?? '') ? words.slice(1) : words;
}

function notFound({ world, scope }: NounContext, words: readonly string[]): NounResult {
  const { known, names } = lexiconOf(world.game);
  const strange = words.find((word) => !known.has(word));
  if (strange === undefined) return { problem: `You can see no “${words.join(' ')}” here.`, weight: words.length };
  const [near] = wordsNear(
    strange,
    scope.flatMap(({ id }) => [...byId(names, id).words]),
  );
  return {
    problem: `This story does not know the word “${strange}”.${near ? ` Did you mean “${near}”?` : ''}`,
    weight: words.length,
  };
}

const STOCK_PRONOUNS: ReadonlySet<string> = new Set(['it', 'him', 'her', 'them']);

/** With no earlier meaning, `him` or `her` is the one person in sight whom it could be. */
function onlyPersonFor({ world, scope }: NounContext, pronoun: string): Thing[] | undefined {
  if (pronoun !== 'him' && pronoun !== 'her') return undefined;
  const ruledOut = pronoun === 'him' ? 'she' : 'he';
  const people = scope.filter(
    ({ kind, id, entity }) => kind === 'person' && id !== world.player && entity.pronouns !== ruledOut,
  );
  return people.length === 1 ? people : undefined;
}

function findByPronoun(context: NounContext, pronoun: string): NounResult {
  const { world, scope, pronouns } = context;
  const meant = pronouns.get(pronoun)?.map((id) => world.thing(id)) ?? onlyPersonFor(context, pronoun);
  if (!meant) return { problem: `It is not clear what “${pronoun}” means. Name it once, first.`, weight: 0 };
  const things = meant.filter((thing) => scope.includes(thing));
  return things.length > 0 ? { things } : { problem: `You can no longer see what “${pronoun}” meant.`, weight: 0 };
}

function findOne(context: NounContext, typed: readonly string[], action: string): NounResult {
  const { world, scope, pronouns, chosen } = context;
  const words = withoutFillers(typed);
  const [first = ''] = words;
  if (words.length === 1 && SELF.has(first)) return { things: [playerOf(world)] };
  let best = bestNamed(world, scope, typed);
  if (best.length === 0 && words !== typed) best = bestNamed(world, scope, words);
  if (best.length === 1) return { things: best };
  if (best.length === 0) {
    const isPronoun = words.length === 1 && (pronouns.has(first) || STOCK_PRONOUNS.has(first));
    return isPronoun ? findByPronoun(context, first) : notFound(context, words);
  }
  const narrowed = [
    best.filter(({ id }) => chosen.includes(id)),
    best.filter((thing) => isPreferred(world, thing, action)),
  ].find(({ length }) => length === 1);
  return narrowed ? { things: narrowed } : { choices: best };
}

/**
 * The things that a noun phrase means: one, a list, or `all` with any exceptions, which may come to nothing. `source` is
 * the command's second noun.
 */
export function findThings(context: NounContext, words: readonly string[], action: string, source?: Thing): NounResult {
  if (words[0] === 'all' || words[0] === 'everything') {
    const but = words[1] === 'but' || words[1] === 'except';
    const spared = but ? findThings(context, words.slice(words[2] === 'for' ? 3 : 2), action) : { things: [] };
    if (!('things' in spared)) return spared;
    const kind = but ? [] : withoutFillers(words.slice(1)).map((word) => word.replace(/s$/, ''));
    const things = context.scope.filter(
      (thing) =>
        isAmongAll(context.world, thing, action, source) &&
        !spared.things.includes(thing) &&
        (kind.length === 0 ||
          closeness(context.world, thing, kind) > 0 ||
          closeness(context.world, thing, words.slice(1)) > 0),
    );
    return things.length > 0 || kind.length === 0 ? { things, several: true } : NOTHING_FITS;
  }
  const whole = findOne(
    context,
    words.filter((word) => word !== ','),
    action,
  );
  if (!('problem' in whole) || !words.some((word) => word === 'and' || word === ',')) return whole;
  const things = new Set<Thing>();
  for (const part of words
    .join(' ')
    .split(/(?:^| )(?:and|,)(?= |$)/)
    .map((text) => text.split(' ').filter(Boolean))) {
    const found = part.length > 0 ? findOne(context, part, action) : { things: [] };
    if (!('things' in found)) return found;
    for (const thing of found.things) things.add(thing);
  }
  return things.size > 0 ? { things: [...things], several: true } : whole;
}
