import { MARKER } from '../compiler/program/text';
import { remembering } from '../compiler/text/remembering';
import { type Game, type Thing, World } from '../runtime/game';
import { here, roomOf } from '../runtime/scope';
import { commandText, passageWording } from './gloss';
import { FILLERS, lexiconOf, type Phrasing, wordsOf } from './lexicon';
import type { Reader } from './touch-names';
import { verbsIn } from './touch-verbs';

/** Magic words. A verb or a passage waits until its word is read, but only if there is somewhere to read it first. */

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined): Map<unknown, Item[]> {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** The story's verbs and passages by their key word: the last that no stock command has. */
const keyWordsOf = remembering((game: Game) => {
  const { phrasings } = lexiconOf(game);
  const stock = new Set(phrasings.flatMap(({ tier, parts }) => (tier > 0 ? parts.flatMap(({ words }) => words) : [])));
  return grouped(phrasings, ({ parts }) =>
    parts
      .flatMap(({ optional, words }) => words.slice(0, optional ? 0 : 1))
      .findLast((word) => !stock.has(word) && !FILLERS.has(word)),
  );
});

/** The story's prose, less what some commands lead to: their replies, the rooms that only they reach, and the endings. */
function proseBefore(game: Game, commands: readonly Phrasing[]): string {
  const { program } = game;
  const start = new World(game);
  const near = new Set<Thing | undefined>([here(start), undefined]);
  for (const room of near) {
    const passages = room?.passages.filter((_, at) => !commands.some((it) => `${it.passage}` === `${room.id},${at}`));
    for (const { to } of [...(room?.ways.values() ?? []), ...(passages ?? [])]) near.add(to);
  }
  const isFar = (thing: Thing): boolean => commands.some(({ passage }) => passage) && !near.has(roomOf(start, thing));
  const isOwn = (action: unknown): boolean => commands.some((it) => !it.passage && it.action === action);
  const phrases = [program, ...program.phrasebooks].flatMap((book) => book.phrases);
  const byKey = grouped(phrases, ({ key }) => key);
  const [seen, texts] = [new Set<unknown>(), [] as string[]];
  const visit = (part: unknown): void => {
    if (!part || seen.has(part)) return;
    seen.add(part);
    // A string may be the key of a phrase, or name some in its markers.
    if (typeof part === 'string') part.split(/[{}]/).forEach((key) => visit(byKey.get(key)));
    if (typeof part !== 'object') return;
    const { text, kind, trigger } = part as Record<string, { action?: string } | undefined>;
    if ('patterns' in part || /^(win|lose|kill)$/.test(`${kind}`) || isOwn(trigger?.action)) return;
    if (typeof text === 'string') texts.push(text);
    Object.values(part).forEach(visit);
  };
  visit([
    // These are shown outside the transcript, or only where something names them.
    { ...program, about: 0, arcs: 0, entities: 0, actions: 0, phrases: 0, phrasebooks: 0 },
    game.things.flatMap((thing) => (isFar(thing) ? [] : thing.entity)),
    program.actions.filter(({ name }) => !isOwn(name)),
    phrases.filter(({ key, owner = -1 }) => key === 'detail' && !isFar(game.things[owner] ?? here(start))),
  ]);
  return texts.join(' ').replace(/\{.*?\}/g, ' ');
}

/** A word without the single quotes around it. */
const bare = (word: string): string => word.replace(/^'|'$/g, '');

const taught = remembering((_: Game) => new Map<string, boolean>());

/** A word that is alone in capitals, or alone between quotes. */
const SET_APART = /(?<!\p{Lu} ?)\p{Lu}{2,}(?! ?\p{Lu})|["“‘'][\p{L}-]+[.!,]?["”’']/gu;

/** A verb with a noun is an everyday one, unless the prose sets it apart. */
function isTaught(game: Game, word: string, commands: readonly Phrasing[]): boolean {
  const prose = proseBefore(game, commands);
  const hasNoun = commands.some(({ parts }) => parts.some(({ slot, optional }) => slot && !optional));
  const clues = hasNoun ? `${prose.match(SET_APART) ?? ''}` : prose;
  return wordsOf(clues).map(bare).includes(word);
}

/** In a translation, the word to be read is the longest of the command's label. */
function clueFor({ program }: Game, word: string, [first]: readonly Phrasing[]): string {
  if (!program.locale || !first) return word;
  const wording = verbsIn(program).find(({ phrasing }) => phrasing === first)?.wording ?? passageWording(first);
  const words = wordsOf(program.locale.texts[commandText(wording).key]?.replace(MARKER, ' ') ?? word);
  return words.includes(word) ? word : (words.sort((a, b) => b.length - a.length)[0] ?? word);
}

/** Whether offering these words would tell the player one that the story means them to find. */
export function isSecret({ world: { game }, read }: Reader, wording: string): boolean {
  const known = taught(game);
  return wordsOf(wording).some((original) => {
    const commands = keyWordsOf(game).get(original);
    const word = commands ? clueFor(game, original, commands) : original;
    if (!commands || [...read].some((one) => bare(one).startsWith(word))) return false;
    if (!known.has(word)) known.set(word, isTaught(game, word, commands));
    return known.get(word);
  });
}
