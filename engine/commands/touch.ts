import { asking } from '../actions/asking';
import { dropping } from '../actions/dropping';
import { examining } from '../actions/examining';
import { telling } from '../actions/telling';
import { DIRECTIONS } from '../language/words';
import type { Thing, World } from '../runtime/game';
import { fullName, spellings } from './spell';
import { obviousActions } from './suggest';
import { hasWords, noticedThings, type Reader } from './touch-names';
import { TEXT, THING, type Verb, verbsOf } from './touch-verbs';

/** The menus of touch play. They come from the grammar, from stock traits and from what has been read, never from a rule. */

/** What a tap leads to: a command, or a further choice. */
export type Offer = readonly [label: string, next: string | (() => Menu)];

export interface Menu {
  readonly title: string;
  readonly offers: readonly Offer[];
}

// oxlint-disable-next-line no-control-regex
const [BLANK, BLANKS] = [/[\x01-\x03]/, / ?[\x01-\x03]/g];

export const nameOf = (world: World, thing: Thing): string =>
  thing.id === world.player ? 'me' : (fullName(thing, undefined) ?? '');

/** The same for every listener, so that it does not show who knows of what. */
function subjectsOf(reader: Reader): string[] {
  const { entities, actions, cast } = reader.world.game.program;
  const rows = [
    ...[...entities, ...actions].flatMap(({ topics = [] }) => topics),
    ...(cast?.people ?? []).flatMap(({ threads, exchanges }) => [...threads, ...exchanges.flatMap((it) => it.answers)]),
  ];
  return rows.flatMap((row) => row.spellings.find((text) => hasWords(reader.read, text))?.toLowerCase() ?? []).sort();
}

/** `wording` is the verb's, with some of its blanks filled. */
function completing(reader: Reader, verb: Verb, wording: string): Offer[1] {
  const [blank] = BLANK.exec(wording) ?? [];
  if (!blank) return wording;
  const menuOf = (words: readonly string[], ...more: Offer[]): Menu => ({
    title: wording.replace(BLANKS, '…'),
    offers: [
      ...[...new Set(words)].map((word): Offer => [
        word,
        completing(
          reader,
          verb,
          wording.replace(blank, () => word),
        ),
      ]),
      ...more,
    ],
  });
  return () => {
    const things = noticedThings(reader);
    const names = things.map((thing) => nameOf(reader.world, thing));
    if (blank === THING) return menuOf(names);
    if (blank === TEXT)
      return menuOf(
        [...subjectsOf(reader), ...names],
        ['another word…', () => menuOf([...reader.read, ...'0123456789'].filter((word) => /[^,?]/.test(word)).sort())],
      );
    const own = verb.phrasing.grammar?.directions.flatMap((row) => row.slice(0, 1));
    return menuOf(own?.length ? own : DIRECTIONS);
  };
}

/** The verbs that pass a test, by the alphabet, with `name` as their first noun. */
function offersOf(reader: Reader, isWanted: (verb: Verb) => boolean, name = ''): Offer[] {
  return verbsOf(reader.world.game)
    .filter(isWanted)
    .map((verb): Offer => [
      verb.wording.replace(THING, '').replace(BLANKS, '…').replace(/ +/g, ' ').trim(),
      completing(
        reader,
        verb,
        verb.wording.replace(THING, () => name),
      ),
    ])
    .sort(([a], [b]) => a.localeCompare(b));
}

const nounsOf = ({ blanks }: Verb): number => blanks.split(THING).length - 1;

/** A tapped thing's sensible actions, and then every other. */
export function menuFor(reader: Reader, thing: Thing): Menu {
  const { world } = reader;
  const [title, noun] = [nameOf(world, thing), thing.id];
  const sensible = [
    { action: examining.name, noun },
    ...obviousActions(world, thing),
    ...(world.get(noun) === world.player ? [{ action: dropping.name, noun }] : []),
  ].flatMap((command) => spellings(world.game, command).slice(0, 1));
  const isTalk = ({ phrasing: { action } }: Verb): boolean =>
    thing.kind === 'person' && (action === asking.name || action === telling.name);
  const listing = (isWanted: (verb: Verb) => boolean) => (): Menu => ({
    title,
    offers: offersOf(reader, isWanted, title),
  });
  return {
    title,
    offers: [
      ...sensible.map((input): Offer => [input.replace(` ${title}`, ''), input]),
      ...offersOf(reader, isTalk, title),
      ['With something…', listing((verb) => nounsOf(verb) > 1)],
      ['More…', listing((verb) => nounsOf(verb) === 1)],
    ],
  };
}

/** The verbs that take no noun. */
export function plainVerbs(reader: Reader): Menu {
  return { title: 'Do', offers: offersOf(reader, (verb) => nounsOf(verb) === 0 && !BLANK.test(verb.wording[0] ?? '')) };
}
