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
import { bareWords, isMetIn, looseWords, subjectsIn } from '../runtime/translated';
import { type PageKey, pageSays } from '../wordings/page';
import { wordIn } from '../wordings/wording';
import { glossOf } from './gloss';
import type { Phrasing } from './lexicon';
import { spellings, writtenWords } from './spell';
import { obviousActions } from './suggest';
import { hasWords, namesOf, noticedThings, type Reader, translatedNames } from './touch-names';
import { isSecret } from './touch-secrets';
import { TEXT, THING, type Verb, verbsIn } from './touch-verbs';
import { ownSpelling } from './translated-names';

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

/** What a thing's button reads. */
export function labelOf(world: World, thing: Thing): string {
  if (thing.id === world.player) return says(world, 'me');
  return thing.entity.shown?.name ?? nameOf(world, thing);
}

const says = ({ game }: World, key: PageKey): string => pageSays(game.program.locale, key);

/** The words that fill a blank, and what their button reads. */
type Pick = readonly [words: string, label: string];

/** The same for every listener, so that it does not show who knows of what. */
function subjectsOf({ world, read }: Reader): Pick[] {
  const { program, things } = world.game;
  const [rows, met] = [subjectsIn(program), program.locale ? looseWords([...read].join(' ')) : []];
  const names = things.map((thing) => nameOf(world, thing));
  return rows
    .flatMap((row): Pick[] => {
      const thing = things[row.entity ?? -1];
      const text = [...(thing ? namesOf(thing) : []), ...row.spellings].find((one) => hasWords(read, one));
      const forms = thing ? translatedNames(thing) : (row.shown ?? []);
      const label = forms.find((form) => isMetIn(met, bareWords(program, form).join(' '))) ?? (text && forms[0]);
      if (label) return [[thing ? nameOf(world, thing) : writtenWords(ownSpelling(row, rows) ?? '').join(' '), label]];
      const words = text && (names.find((name) => foldName(name) === foldName(text)) ?? text);
      return words ? [[words, words]] : [];
    })
    .sort(([, a], [, b]) => a.localeCompare(b));
}

/** `wording` has some blanks yet to fill, and `used` is what has filled the others. */
function completing(reader: Reader, phrasing: Phrasing | undefined, wording: string, used: string[]): Offer[1] {
  const [{ world }, [blank] = []] = [reader, BLANK.exec(wording) ?? undefined];
  if (!blank) return wording;
  const menuOf = (picks: readonly Pick[], ...more: Offer[]): Menu => ({
    title: glossOf(world, wording) ?? wording.replace(BLANKS, '…'),
    offers: [
      ...picks
        .filter(([words], at) => picks.findIndex(([other]) => other === words) === at)
        .map(([words, label]): Offer => [
          label,
          completing(
            reader,
            phrasing,
            wording.replace(blank, () => words),
            [...used, words],
          ),
        ]),
      ...more,
    ],
  });
  const anyWord = (): Menu =>
    menuOf(
      [...reader.read, ...'0123456789']
        .filter((word) => /[^,?]/.test(word))
        .sort()
        .map((word) => [word, word]),
    );
  return () => {
    const names = noticedThings(reader)
      .filter((thing) => thing.kind !== 'room' && !used.includes(nameOf(world, thing)))
      .map((thing): Pick => [nameOf(world, thing), labelOf(world, thing)]);
    if (blank === THING) return menuOf(names);
    if (blank === TEXT) return menuOf([...subjectsOf(reader), ...names], [says(world, 'other-word'), anyWord]);
    const own = phrasing?.grammar?.directions.flatMap((row) => row.slice(0, 1));
    const { locale } = world.game.program;
    return menuOf((own?.length ? own : DIRECTIONS).map((way) => [way, wordIn(locale, 'direction', way)]));
  };
}

/** The verbs that pass a test and are no secret: the story's own, and then the stock ones, each by the alphabet. */
function verbsWhere(reader: Reader, isWanted: (verb: Verb) => boolean): Verb[] {
  return verbsIn(reader.world.game.program)
    .filter((verb) => isWanted(verb) && !isSecret(reader, verb.wording))
    .map((verb) => [verb, glossOf(reader.world, verb.wording) ?? verb.wording] as const)
    .sort(([a, one], [b, other]) => +isOwn(b) - +isOwn(a) || one.localeCompare(other))
    .map(([verb]) => verb);
}

/** A verb with a thing in its first blank, or as the tool in its last. */
function offerOf(reader: Reader, verb: Verb, name = '', isTool = false): Offer {
  const filled = (words: string): string =>
    verb.wording.replace(isTool ? RegExp(`${THING}$`) : THING, () => words).replace(/ +/g, ' ');
  return [
    glossOf(reader.world, filled(name), isTool ? undefined : name) ??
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
function listing(reader: Reader, thing: Thing, nouns: 1 | 2, isHeld = false): Menu {
  const { world } = reader;
  const [name, title] = [nameOf(world, thing), labelOf(world, thing)];
  const verbs = verbsWhere(reader, (verb) => Math.min(nounsOf(verb), 2) === nouns);
  const offers = (isFront: boolean): Offer[] =>
    verbs
      .filter((verb) => (isOwn(verb) || isCommon(verb, verbsIn(world.game.program))) === isFront)
      .flatMap((verb) => {
        const isTool = isHeld && verb.wording.endsWith(isOwn(verb) ? THING : `with ${THING}`);
        return [...(isTool ? [offerOf(reader, verb, name, true)] : []), offerOf(reader, verb, name)];
      });
  return { title, offers: [...offers(true), [says(world, 'other-verbs'), () => ({ title, offers: offers(false) })]] };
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
  const [name, noun, isHeld] = [nameOf(world, thing), thing.id, world.get(thing.id) === world.player];
  const sensible = [
    { action: examining.name, noun },
    ...obviousActions(world, thing),
    ...(isHeld ? [{ action: dropping.name, noun }] : []),
  ].flatMap((command) => spellings(world.game, command, undefined, (one) => nameOf(world, one)).slice(0, 1));
  const uses = [`use ${name}`, `use ${name} on ${THING}`];
  const offerFor = (input: string): Offer => [
    glossOf(world, input, name) ?? input.replace(` ${name}`, '').replace(BLANKS, '…'),
    completing(reader, undefined, input, [name]),
  ];
  return {
    title: labelOf(world, thing),
    offers: [
      ...[...sensible, ...(isHeld ? uses : [])].map(offerFor),
      ...talkOffers(reader, thing),
      [says(world, 'with'), () => listing(reader, thing, 2, isHeld)],
      [says(world, 'more'), () => listing(reader, thing, 1)],
    ],
  };
}

/** The verbs that take no noun. */
export function plainVerbs(reader: Reader): Menu {
  const verbs = verbsWhere(reader, (verb) => nounsOf(verb) === 0 && !BLANK.test(verb.wording[0] ?? ''));
  return { title: says(reader.world, 'do'), offers: verbs.map((verb) => offerOf(reader, verb)) };
}
