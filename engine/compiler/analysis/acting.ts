import { slotContent, stockActionsIn } from '../../actions';
import { type PatternPart, readPattern } from '../../language/grammar';
import { STOCK_DIRECTIONS } from '../../language/words';
import type { Site } from '../program/ids';
import type { Act, LoweredLine, Statement } from '../program/rules';
import type { NamedValue, Value } from '../program/value';
import type { Node, ValidNode } from '../syntax/tree';
import { quote } from '../text/wording';
import { type Analysis, present, rawWords, sliceWords, withoutArticle, type Words } from './analysis';
import { entitiesCalled } from './entity-names';
import { patternLinesOf } from './scope';
import { resolveSubject } from './values';

type Spread = readonly [slot: string, from: number, to: number];

function patterns(analysis: Analysis): { action: string; parts: PatternPart[] }[] {
  const own = analysis
    .all('action')
    .flatMap(({ name, node }) => patternLinesOf(node).map(({ holes }) => [name, holes.pattern?.text ?? ''] as const));
  const stock = stockActionsIn(analysis.dialect)
    .filter(({ name, addedIn }) => addedIn === undefined || !analysis.find('action', name))
    .flatMap(({ name, grammar }) => grammar.map((text) => [name, text] as const));
  const literals = (parts: PatternPart[]): number => parts.filter(({ slot }) => !slot).length;
  return [...own, ...stock]
    .map(([action, text]) => ({ action, parts: readPattern(text) }))
    .toSorted((a, b) => literals(b.parts) - literals(a.parts));
}

function fit(parts: readonly PatternPart[], words: readonly string[], at: number): Spread[] | undefined {
  const [part, ...rest] = parts;
  if (!part) return at === words.length ? [] : undefined;
  const fits = part.slot || part.words.some((word) => word === words[at]);
  for (let end = at + 1; end <= (part.slot ? words.length : at + 1); end++) {
    const tail = fits ? fit(rest, words, end) : undefined;
    if (tail) return part.slot ? [[part.slot, at, end], ...tail] : tail;
  }
  return part.optional ? fit(rest, words, at) : undefined;
}

function valueFor(analysis: Analysis, slot: string, words: Words, node: Node): Value | undefined {
  const { text } = words;
  const content = slotContent(slot);
  if (content === 'thing') return resolveSubject(analysis, words, node);
  if (content === 'text') return { kind: 'text', text };
  return { kind: 'word', word: STOCK_DIRECTIONS.find((row) => row.includes(text))?.[0] ?? text };
}

/** The action whose grammar fits the words from `verb` on, where the verb is one of `stems`. */
function actionIn(
  analysis: Analysis,
  node: Node,
  sentence: Words,
  verb: number,
  stems: readonly string[],
): Pick<Act, 'action' | 'slots'> | undefined {
  const words = sentence.text.match(/\S+/g) ?? [];
  for (const { action, parts } of stems.length > 0 ? analysis.once(patterns) : []) {
    const spreads = stems.some((stem) => parts[0]?.words.includes(stem))
      ? fit(parts.slice(1), words, verb + 1)
      : undefined;
    const slots = spreads?.map(([name, from, to]): NamedValue | undefined => {
      const value = valueFor(analysis, name, wordsBetween(sentence, from, to), node);
      return value && { name, value };
    });
    if (slots) return { action, slots: present(slots) };
  }
  return undefined;
}

function wordsBetween(sentence: Words, from: number, to: number): Words {
  const found = [...sentence.text.matchAll(/\S+/g)];
  return sliceWords(sentence, found[from]?.index ?? 0, sentence.text.slice(0, found[to]?.index).trimEnd().length);
}

/** A goal's `open the gate`, which its owner does. Gives nothing, and says nothing, if it is no action. */
export function lowerCommand(analysis: Analysis, node: ValidNode<'goal-command'>, site: Site): Act | undefined {
  const sentence = rawWords(analysis, node.holes.sentence);
  const found =
    analysis.dialect === '3.3' ? undefined : actionIn(analysis, node, sentence, 0, sentence.text.split(/\s/, 1));
  return found && { kind: 'act', site, actor: { kind: 'it' }, ...found };
}

/** Where the verb might be, and its stems: each word in -s, and then each that follows a name, as in `the twins go east`. */
function verbsIn(analysis: Analysis, sentence: Words): [verb: number, stems: string[]][] {
  const words = [...(sentence.text.match(/\S+/g) ?? []).entries()].slice(1);
  const stemsOf = (word: string): string[] =>
    [word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].filter((stem) => stem !== word);
  const followsName = (verb: number): boolean =>
    entitiesCalled(analysis, withoutArticle(wordsBetween(sentence, 0, verb)).text).length > 0;
  return [
    ...words.map(([verb, word]): [number, string[]] => [verb, stemsOf(word)]),
    ...words.filter(([verb]) => followsName(verb)).map(([verb, word]): [number, string[]] => [verb, [word]]),
  ];
}

/** `Bo opens the gate`: the verb is the first that some action's grammar begins with. */
export function lowerAct(
  analysis: Analysis,
  node: ValidNode<'act'>,
  { site, when }: LoweredLine<'act'>,
): Statement | undefined {
  const sentence = rawWords(analysis, node.holes.sentence);
  for (const [verb, stems] of analysis.dialect === '3.3' ? [] : verbsIn(analysis, sentence)) {
    const found = actionIn(analysis, node, sentence, verb, stems);
    if (!found) continue;
    const actor = resolveSubject(analysis, wordsBetween(sentence, 0, verb), node);
    if (actor?.kind === 'player')
      return analysis.error(
        'player-acts',
        'Only the player decides what the player does. Use “move” or “change” instead.',
        node.head,
      );
    return actor && { kind: 'act', site, actor, ...found, ...(when && { when }) };
  }
  return analysis.error(
    'unknown-statement',
    `${quote(sentence.text)} is not a statement. To print text, write “phrase” and a key, and indent the text under it.`,
    node.head,
  );
}
