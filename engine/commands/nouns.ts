import { STOCK_MESSAGES } from '../actions/messages';
import { nearest } from '../compiler/text/suggest';
import { playerOf } from '../runtime/scope';
import type { World } from '../runtime/state/world';
import type { Thing } from '../runtime/thing';
import { isAmongAll, isPreferred } from './guessing';
import { FILLERS, lexiconOf, SELF } from './lexicon';

/** What each pronoun last meant. */
export type Pronouns = ReadonlyMap<string, readonly number[]>;

export interface Asking {
  readonly world: World;
  readonly scope: readonly Thing[];
  readonly pronouns: Pronouns;
  /** The answers so far to "which one?". */
  readonly chosen: readonly number[];
}

export type Found =
  | { readonly things: readonly Thing[]; readonly several?: true }
  | { readonly problem: string; readonly weight: number }
  | { readonly choices: readonly Thing[] };

export const NOTHING_FITS = { problem: STOCK_MESSAGES['action-all-of-nothing'], weight: 0 };

/** How well some words name a thing: 0 not at all, 4 for its whole name. */
export function closeness(world: World, thing: Thing, words: readonly string[]): number {
  const { phrases, words: known } = lexiconOf(world.game).names[thing.id]!;
  if (!words.every((word) => known.has(word))) return 0;
  const exact = phrases.findIndex(
    (phrase) => phrase.length === words.length && phrase.every((word, at) => word === words[at]),
  );
  if (thing.kind === 'room') return exact >= 0 ? 1 : 0.5;
  return exact === 0 ? 4 : exact > 0 ? 3 : phrases.some((phrase) => phrase.at(-1) === words.at(-1)) ? 2 : 1;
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
  return words.length > 1 && FILLERS.has(words[0]!) ? words.slice(1) : words;
}

function notFound({ world, scope }: Asking, words: readonly string[]): Found {
  const { known, names } = lexiconOf(world.game);
  const strange = words.find((word) => !known.has(word));
  if (strange === undefined) return { problem: `You can see no “${words.join(' ')}” here.`, weight: words.length };
  const near = nearest(
    strange,
    scope.flatMap(({ id }) => [...names[id]!.words]),
  );
  return {
    problem: `This story does not know the word “${strange}”.${near ? ` Did you mean “${near}”?` : ''}`,
    weight: words.length,
  };
}

function findOne(asking: Asking, typed: readonly string[], action: string): Found {
  const { world, scope, pronouns, chosen } = asking;
  const words = withoutFillers(typed);
  const [first = ''] = words;
  let best = bestNamed(world, scope, typed);
  if (best.length === 0 && words !== typed) best = bestNamed(world, scope, words);
  if (words.length === 1 && SELF.has(first)) return { things: [playerOf(world)] };
  if (
    words.length === 1 &&
    best.length === 0 &&
    (pronouns.has(first) || ['it', 'him', 'her', 'them'].includes(first))
  ) {
    const people =
      first === 'him' || first === 'her'
        ? scope.filter(
            ({ kind, id, entity }) =>
              kind === 'person' && id !== world.player && (entity.pronouns ?? '') !== (first === 'him' ? 'she' : 'he'),
          )
        : [];
    const meant =
      pronouns.get(first)?.map((id) => world.game.things[id]!) ?? (people.length === 1 ? people : undefined);
    const things = meant?.filter((thing) => scope.includes(thing)) ?? [];
    return things.length > 0
      ? { things }
      : {
          problem: meant
            ? `You can no longer see what “${first}” meant.`
            : `It is not clear what “${first}” means. Name it once, first.`,
          weight: 0,
        };
  }
  if (best.length === 0) return notFound(asking, words);
  const narrowed = [
    best,
    best.filter(({ id }) => chosen.includes(id)),
    best.filter((thing) => isPreferred(world, thing, action)),
  ].find(({ length }) => length === 1);
  return narrowed ? { things: narrowed } : { choices: best };
}

/**
 * The things that a noun phrase means: one, a list, or `all` with any exceptions, which may come to nothing. `source` is
 * the command's second noun.
 */
export function findThings(asking: Asking, words: readonly string[], action: string, source?: Thing): Found {
  if (words[0] === 'all' || words[0] === 'everything') {
    const but = words[1] === 'but' || words[1] === 'except';
    const spared = but ? findThings(asking, words.slice(words[2] === 'for' ? 3 : 2), action) : { things: [] };
    if (!('things' in spared)) return spared;
    const kind = but ? [] : withoutFillers(words.slice(1)).map((word) => word.replace(/s$/, ''));
    const things = asking.scope.filter(
      (thing) =>
        isAmongAll(asking.world, thing, action, source) &&
        !spared.things.includes(thing) &&
        (kind.length === 0 ||
          closeness(asking.world, thing, kind) > 0 ||
          closeness(asking.world, thing, words.slice(1)) > 0),
    );
    return things.length > 0 || kind.length === 0 ? { things, several: true } : NOTHING_FITS;
  }
  const whole = findOne(
    asking,
    words.filter((word) => word !== ','),
    action,
  );
  if (!('problem' in whole) || !words.some((word) => word === 'and' || word === ',')) return whole;
  const things = new Set<Thing>();
  for (const part of words
    .join(' ')
    .split(/(?:^| )(?:and|,)(?= |$)/)
    .map((text) => text.split(' ').filter(Boolean))) {
    const found = part.length > 0 ? findOne(asking, part, action) : { things: [] };
    if (!('things' in found)) return found;
    for (const thing of found.things) things.add(thing);
  }
  return things.size > 0 ? { things: [...things], several: true } : whole;
}
