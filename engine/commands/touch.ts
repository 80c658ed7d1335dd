import { findStockAction } from '../actions';
import { asking } from '../actions/asking';
import { closing } from '../actions/closing';
import { dropping } from '../actions/dropping';
import { examining } from '../actions/examining';
import { searching } from '../actions/searching';
import { telling } from '../actions/telling';
import { turning } from '../actions/turning';
import { foldName, splitArticle } from '../compiler/text/names';
import { DIRECTIONS } from '../language/words';
import type { Thing, World } from '../runtime/game';
import type { Phrasing } from './lexicon';
import { spellings } from './spell';
import { obviousActions } from './suggest';
import { hasWords, namesOf, noticedThings, type Reader } from './touch-names';
import { isSecret } from './touch-secrets';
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

/** With its capitals, and without the punctuation that would end a command. */
export const nameOf = (world: World, thing: Thing): string =>
  thing.id === world.player
    ? 'me'
    : splitArticle(thing.name)
        .bare.replace(/[\s,.;]+/g, ' ')
        .trim();

/** The same for every listener, so that it does not show who knows of what. */
function subjectsOf({ world, read }: Reader): string[] {
  const { entities, actions, cast } = world.game.program;
  const rows = [
    ...[...entities, ...actions].flatMap(({ topics = [] }) => topics),
    ...(cast?.people ?? []).flatMap(({ threads, exchanges }) => [...threads, ...exchanges.flatMap((it) => it.answers)]),
  ];
  const names = world.game.things.map((thing) => nameOf(world, thing));
  return rows
    .flatMap((row) => {
      const thing = 'entity' in row && world.game.things[row.entity ?? -1];
      return [...(thing ? namesOf(thing) : []), ...row.spellings].find((text) => hasWords(read, text)) ?? [];
    })
    .map((text) => names.find((name) => foldName(name) === foldName(text)) ?? text)
    .sort((a, b) => a.localeCompare(b));
}

/** `wording` has some blanks yet to fill, and `used` is what has filled the others. */
function completing(reader: Reader, phrasing: Phrasing | undefined, wording: string, used: string[]): Offer[1] {
  const [blank] = BLANK.exec(wording) ?? [];
  if (!blank) return wording;
  const menuOf = (words: readonly string[], ...more: Offer[]): Menu => ({
    title: wording.replace(BLANKS, '…'),
    offers: [
      ...[...new Set(words)].map((word): Offer => [
        word,
        completing(
          reader,
          phrasing,
          wording.replace(blank, () => word),
          [...used, word],
        ),
      ]),
      ...more,
    ],
  });
  return () => {
    const things = noticedThings(reader).filter(({ kind }) => kind !== 'room');
    const names = things.map((thing) => nameOf(reader.world, thing)).filter((name) => !used.includes(name));
    if (blank === THING) return menuOf(names);
    if (blank === TEXT)
      return menuOf(
        [...subjectsOf(reader), ...names],
        ['another word…', () => menuOf([...reader.read, ...'0123456789'].filter((word) => /[^,?]/.test(word)).sort())],
      );
    const own = phrasing?.grammar?.directions.flatMap((row) => row.slice(0, 1));
    return menuOf(own?.length ? own : DIRECTIONS);
  };
}

/** The verbs that pass a test and are no secret: the story's own, and then the stock ones, each by the alphabet. */
function verbsWhere(reader: Reader, isWanted: (verb: Verb) => boolean): Verb[] {
  return verbsOf(reader.world.game)
    .filter((verb) => isWanted(verb) && !isSecret(reader, verb.wording))
    .sort((a, b) => +isOwn(b) - +isOwn(a) || a.wording.localeCompare(b.wording));
}

/** A verb with a thing in its first blank, or as the tool in its last. */
function offerOf(reader: Reader, verb: Verb, name = '', isTool = false): Offer {
  const filled = (words: string): string =>
    verb.wording.replace(isTool ? RegExp(`${THING}$`) : THING, () => words).replace(/ +/g, ' ');
  return [
    filled(isTool ? 'it' : '')
      .replace(BLANKS, '…')
      .trim(),
    completing(reader, verb.phrasing, filled(name), [name]),
  ];
}

const nounsOf = ({ blanks }: Verb): number => blanks.split(THING).length - 1;
const isOwn = ({ phrasing }: Verb): boolean => phrasing.tier < 1;

/** The first wording of a stock action that things are commonly for. */
function isCommon(verb: Verb, verbs: readonly Verb[]): boolean {
  const action = findStockAction(verb.phrasing.action);
  const { uses, usesOn, suggests } = action?.parsing ?? {};
  const isFirst = verbs.find((it) => it.phrasing.action === action?.name && nounsOf(it) === nounsOf(verb)) === verb;
  return isFirst && (!!(uses ?? usesOn ?? suggests) || [closing, searching, turning].some((it) => it === action));
}

/** The verbs with so many nouns. The rarer stock ones are a tap further on. */
function listing(reader: Reader, title: string, nouns: 1 | 2, isHeld = false): Menu {
  const verbs = verbsWhere(reader, (verb) => Math.min(nounsOf(verb), 2) === nouns);
  const offers = (isFront: boolean): Offer[] =>
    verbs
      .filter((verb) => (isOwn(verb) || isCommon(verb, verbsOf(reader.world.game))) === isFront)
      .flatMap((verb) => {
        const isTool = isHeld && verb.wording.endsWith(isOwn(verb) ? THING : `with ${THING}`);
        return [...(isTool ? [offerOf(reader, verb, title, true)] : []), offerOf(reader, verb, title)];
      });
  return { title, offers: [...offers(true), ['Other verbs…', () => ({ title, offers: offers(false) })]] };
}

/** What can be said to a person about something. */
function talkOffers(reader: Reader, thing: Thing): Offer[] {
  const isTalk = ({ phrasing: { action } }: Verb): boolean =>
    thing.kind === 'person' && (action === asking.name || action === telling.name);
  return verbsWhere(reader, isTalk).map((verb) => offerOf(reader, verb, nameOf(reader.world, thing)));
}

/** The subjects to ask someone about, unless the story has done away with asking. */
export function subjectMenu(reader: Reader, person: Thing): Menu | undefined {
  const next = talkOffers(reader, person)[0]?.[1];
  return typeof next === 'function' ? next() : undefined;
}

/** A tapped thing's sensible actions, and then every other. */
export function menuFor(reader: Reader, thing: Thing): Menu {
  const { world } = reader;
  const [title, noun, isHeld] = [nameOf(world, thing), thing.id, world.get(thing.id) === world.player];
  const sensible = [
    { action: examining.name, noun },
    ...obviousActions(world, thing),
    ...(isHeld ? [{ action: dropping.name, noun }] : []),
  ].flatMap((command) => spellings(world.game, command, undefined, (one) => nameOf(world, one)).slice(0, 1));
  const uses: Offer[] = [
    ['use', `use ${title}`],
    ['use on…', completing(reader, undefined, `use ${title} on ${THING}`, [title])],
  ];
  return {
    title,
    offers: [
      ...sensible.map((input): Offer => [input.replace(` ${title}`, ''), input]),
      ...(isHeld ? uses : []),
      ...talkOffers(reader, thing),
      ['With something…', () => listing(reader, title, 2, isHeld)],
      ['More…', () => listing(reader, title, 1)],
    ],
  };
}

/** The verbs that take no noun. */
export function plainVerbs(reader: Reader): Menu {
  const verbs = verbsWhere(reader, (verb) => nounsOf(verb) === 0 && !BLANK.test(verb.wording[0] ?? ''));
  return { title: 'Do', offers: verbs.map((verb) => offerOf(reader, verb)) };
}
