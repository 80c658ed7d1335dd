import type { Program } from '../compiler/program/program';
import { foldTopic } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { STOCK_DIRECTIONS } from '../language/words';
import type { Command } from '../runtime/command';
import type { Game, Thing, World } from '../runtime/game';
import { naming } from '../runtime/narration/english';
import { subjectsIn } from '../runtime/translated';
import { pageSays } from '../wordings/page';
import { fill, type Filling, wordIn } from '../wordings/wording';
import { phrasingsOf, wordsOf } from './lexicon';
import { spellings } from './spell';
import { DIRECTION, TEXT, THING, verbsIn } from './touch-verbs';

/** Commands stay English. A gloss is one in the words of a translation, to be read and never parsed. */

/** What the page and the parser send that is no verb of the touch menus. */
const OTHER_COMMANDS = [`use ${THING}`, `use ${THING} on ${THING}`, `go to ${THING}`, `undo ${TEXT}`, `say ${TEXT}`];
const ABOUT_THE_GAME = 'undo hint help save restore restart quit'.split(' ');

const MARKERS: Readonly<Record<string, readonly string[]>> = {
  [THING]: ['thing', 'second', 'third'],
  [TEXT]: ['words'],
  [DIRECTION]: ['direction'],
};

export interface CommandText {
  /** As `Locale.texts` has it. */
  readonly key: string;
  /** With a marker for each blank. */
  readonly text: string;
  readonly blanks: readonly (readonly [blank: string, marker: string])[];
  readonly pattern: RegExp;
  readonly literals: number;
}

const isBlank = (word: string): boolean => word.length === 1 && word <= DIRECTION;
const plain = (text: string): string[] => text.split(' ').flatMap((word) => (isBlank(word) ? word : wordsOf(word)));

export function commandText(wording: string): CommandText {
  const [words, blanks] = [wording.split(' '), [] as [string, string][]];
  const marked = words.map((word) => {
    if (!isBlank(word)) return word;
    const earlier = blanks.filter(([blank]) => blank === word).length;
    const marker = MARKERS[word]?.[earlier] ?? `${MARKERS[word]?.[0]}${earlier + 1}`;
    blanks.push([word, marker]);
    return `{${marker}}`;
  });
  const parts = plain(wording).map((word) => (isBlank(word) ? '(.+?)' : word.replace(/[$+?^|]/g, '\\$&')));
  const text = marked.join(' ');
  const key = `verb/${text.replace(/[{}]/g, '')}`;
  return { key, text, blanks, pattern: RegExp(`^${parts.join(' ')}$`), literals: parts.length - blanks.length };
}

/** A passage has no blanks, and is offered in the words that it cannot do without. */
export const passageWording = ({ written }: ReturnType<typeof phrasingsOf>[number]): string =>
  written.flatMap(({ optional, words }) => words.slice(0, optional ? 0 : 1)).join(' ');

/** Every command that the game may offer, or show as given. */
export const commandTextsOf: (program: Program) => CommandText[] = remembering((program: Program) => {
  const passages = phrasingsOf(program).filter(
    ({ passage }, at, all) => passage && `${passage}` !== `${all[at - 1]?.passage}`,
  );
  const wordings = [
    ...verbsIn(program).map(({ wording }) => wording),
    ...passages.map(passageWording),
    ...OTHER_COMMANDS,
    ...ABOUT_THE_GAME,
    ...(program.cast ? ['go on'] : []),
  ];
  return [...new Set(wordings)].map(commandText).filter(({ literals }) => literals > 0);
});

const thingsByName = remembering(
  ({ things }: Game) => new Map<string, Thing>(things.map((thing) => [foldTopic(thing.name), thing])),
);

/** What some original words in a blank are shown as. Nothing if the game has no such words. */
function glossOfBlank(world: World, blank: string, words: string): Filling | undefined {
  const [{ program }, key] = [world.game, foldTopic(words)];
  const { locale } = program;
  if (isBlank(words)) return '…';
  if (blank === DIRECTION) return locale?.texts[`direction/${words}`];
  const [thing, row] = [
    thingsByName(world.game).get(key),
    blank === TEXT && subjectsIn(program).find((one) => one.spellings.some((text) => foldTopic(text) === key)),
  ];
  if (row && row.shown) return row.shown[0];
  if (thing) return naming(world, thing);
  if (words === 'me') return pageSays(locale, 'me');
  return blank === TEXT ? wordIn(locale, 'word', words) : undefined;
}

/** Nothing in a game that is not translated. `omitted` is a name to leave out, and a blank yet to fill becomes “…”. */
export function glossOf(world: World, input: string, omitted?: string, isStrict = false): string | undefined {
  const { program } = world.game;
  if (!program.locale) return undefined;
  const [typed, unsaid] = [plain(input).join(' '), omitted && plain(omitted).join(' ')];
  const readings = commandTextsOf(program).flatMap((command) => {
    const [isFit, ...groups] = command.pattern.exec(typed) ?? [];
    if (isFit === undefined) return [];
    let unknown = 0;
    const values = command.blanks.map(([blank, marker], at) => {
      const words = groups[at] ?? '';
      const gloss = words === unsaid ? '' : glossOfBlank(world, blank, words);
      if (gloss === undefined) unknown++;
      return [marker, gloss ?? words] as const;
    });
    return isStrict && unknown > 0 ? [] : { ...command, values, unknown };
  });
  const [best] = readings.sort((a, b) => a.unknown - b.unknown || b.literals - a.literals);
  const direction = STOCK_DIRECTIONS.find((row) => row.includes(typed))?.[0] ?? typed;
  if (!best) return program.locale.texts[`direction/${direction}`];
  return fill(program.locale.texts[best.key] ?? best.text, Object.fromEntries(best.values))
    .replace(/ +(?=[ …])/g, '')
    .trim();
}

/** A line that the game has sent, whose names may be short. `commands` are what it came to. */
export function glossOfLine(world: World, line: string, commands: readonly Command[]): string {
  const inputs = line.split('. ');
  const strictly = (input: string): string | undefined => glossOf(world, input, undefined, true);
  const glosses = inputs.map((input, at) => {
    const command = commands.length === inputs.length ? commands[at] : undefined;
    const others = command ? spellings(world.game, command) : [];
    return strictly(input) ?? others.map(strictly).find(Boolean) ?? glossOf(world, input) ?? input;
  });
  return glosses.join('. ');
}

/** Pairs of what is sent and what its button reads. */
export type Labels = readonly (readonly [sent: string, label: string])[];

/** For some suggestions, and for the answers to the question that is open. */
export function labelsFor(world: World, suggestions: readonly string[]): Labels {
  return [
    ...(world.game.cast?.choices(world) ?? []).map(({ text, shown = text }) => [text, shown] as const),
    ...suggestions.map((input) => [input, glossOf(world, input) ?? input] as const),
  ];
}
