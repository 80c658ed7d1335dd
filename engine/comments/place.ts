import { distance } from 'fastest-levenshtein';
import type { Compilation } from '../compiler/compilation';
import { declarationOf } from '../compiler/syntax/tree';
import { type Block, headOf, type Line, linesOf } from './lines';

/** Enough about a line to find it again from the text alone, whatever has been used to change that. It is stored. */
export interface Place {
  readonly file: string;
  readonly text: string;
  /** Its neighbours within its declaration. */
  readonly before: string;
  readonly after: string;
  /** How many lines of its declaration read the same, and which of them it is. */
  readonly twins: number;
  readonly twin: number;
  /** No other line of the story reads the same. */
  readonly isUnique: boolean;
  readonly declaration?: Declaration;
}

interface Declaration {
  readonly key?: string;
  readonly form: string;
  readonly head: string;
  /** How its other lines begin. */
  readonly body: string;
  readonly previous: string;
  readonly next: string;
  /** Another declaration has the same first line. */
  readonly isRepeated: boolean;
}

const MOST_COMPARED = 300;
const ALIKE = 0.6;
const NEARLY_SAME = 0.8;
/** A shorter text, such as `a room`, says little of which line it is. */
const TELLING = 20;

function likeness(one: string, other: string): number {
  const [a, b] = [one.slice(0, MOST_COMPARED), other.slice(0, MOST_COMPARED)];
  return a === b ? 1 : 1 - distance(a, b) / Math.max(a.length, b.length);
}

function best<T>(items: readonly T[], score: (item: T) => number, least = 0): T | undefined {
  const scored = items.map((item) => ({ item, score: score(item) })).filter((one) => one.score >= least);
  return scored.sort((a, b) => b.score - a.score)[0]?.item;
}

function bodyOf({ lines }: Block): string {
  const texts = lines.slice(1, 12).map(({ text }) => text);
  return texts.join('\n').slice(0, MOST_COMPARED);
}

const beside = (line: Line, by: number): string => line.block.lines[line.block.lines.indexOf(line) + by]?.text ?? '';

export function placeOf(story: Compilation, line: Line): Place {
  const { text, block } = line;
  const { file, node, previous, next } = block;
  const { byText } = linesOf(story);
  const [twins, head] = [block.lines.filter((other) => other.text === text), headOf(block)];
  return {
    file,
    text,
    before: beside(line, -1),
    after: beside(line, 1),
    twins: twins.length,
    twin: twins.indexOf(line),
    isUnique: byText.get(text)?.length === 1,
    declaration: node && {
      key: story.model.declared.get(node)?.[0]?.key,
      form: node.form,
      head,
      body: bodyOf(block),
      previous,
      next,
      isRepeated: (byText.get(head) ?? []).filter((other) => other.block.lines[0] === other).length > 1,
    },
  };
}

function findBlock(story: Compilation, { file, declaration }: Place, followed?: Block): Block | undefined {
  const { blocks } = linesOf(story);
  if (!declaration) return blocks.find((block) => block.file === file && !block.node);
  const { key, form, head, body, previous, next, isRepeated } = declaration;
  const kin = blocks.filter(({ node }) => node?.form === form);
  const fit = (block: Block): number => likeness(bodyOf(block), body);
  const sides = (block: Block): number =>
    block.file === file ? Number(block.previous === previous) + Number(block.next === next) : 0;
  if (isRepeated) {
    const same = kin.filter((block) => headOf(block) === head);
    const score = (block: Block): number => fit(block) + sides(block) / 8 + Number(block === followed) / 4;
    const twin = best(same, score, NEARLY_SAME);
    if (twin) return twin;
  } else {
    if (followed && headOf(followed) === head) return followed;
    const symbol = key === undefined ? undefined : story.model.symbols.get(key);
    const named = symbol && declarationOf(symbol.node);
    const same = kin.find(({ node }) => node === named) ?? kin.find((block) => headOf(block) === head);
    if (same) return same;
  }
  // It was renamed or deleted. A neighbour that has closed the gap is not it, and nor is a look-alike elsewhere.
  const isNew = (block: Block): boolean => ![previous, next].includes(headOf(block));
  if (followed?.node && isNew(followed) && (sides(followed) === 2 || fit(followed) >= ALIKE)) return followed;
  const isHeir = (block: Block): boolean =>
    sides(block) === 2
      ? fit(block) >= ALIKE
      : sides(block) === 1 && body.length >= TELLING && fit(block) >= NEARLY_SAME;
  return best(
    kin.filter((block) => isNew(block) && isHeir(block)),
    fit,
  );
}

function findWithin({ lines, node }: Block, place: Place, followed?: Line): Line | undefined {
  const { text, before, after, twins, twin } = place;
  if (node && before === '') return lines[0];
  const sides = (line: Line): number => Number(beside(line, -1) === before) + Number(beside(line, 1) === after);
  const same = lines.filter((line) => line.text === text);
  if (followed && same.includes(followed) && same.length >= twins && sides(followed) > 0) return followed;
  if (same.length >= twins) return best(same, (line) => sides(line) + Number(line === same[twin]) / 2);
  // It, or a line that read the same, was edited or deleted.
  const kept = same.find((line) => sides(line) === 2 || (line === followed && sides(line) > 0));
  if (kept) return kept;
  const others = lines.slice(node ? 1 : 0).filter((line) => ![text, before, after].includes(line.text));
  if (followed && others.includes(followed)) return followed;
  const near = others.filter((line) => sides(line) > 0);
  // One that stands between the same two neighbours is it, however it has been rewritten.
  return best(near, (line) => likeness(line.text, text) + sides(line) - 1, ALIKE);
}

/** `followed` is where the edits since it was last found have carried it, if they are known. */
export function findPlace(story: Compilation, place: Place, followed?: Line): Line | undefined {
  const block = findBlock(story, place, followed?.block);
  const [only, ...others] = linesOf(story).byText.get(place.text) ?? [];
  if (only && others.length === 0 && place.isUnique && place.text.length >= TELLING && place.before !== '') return only;
  return block && findWithin(block, place, followed);
}
