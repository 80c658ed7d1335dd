import { listIn } from '../../compiler/analysis/analysis';
import type { Model } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { Site } from '../../compiler/program/ids';
import { childrenOf, declarationOf, hasHole, type Node } from '../../compiler/syntax/tree';
import { counted } from '../../compiler/text/wording';
import { Board, type Card, type CardRow, type Chip } from '../board';
import type { InPlay } from '../marks';
import { idOf, namedBy, ownerName, titleOf } from '../naming';
import type { Point } from '../world/layout/frames';

const [SPEAKER, WIDTH, GAP] = [150, 270, 46];
const MOST_PHRASES = 600;
const NEXT: readonly Chip[] = [{ text: 'next', tone: 'score' }];

/** A declaration, or the heading for phrases that have none. */
type Speaker = Node | string;

const variantId = (card: string, at: number): string => `${card}:${at}`;
const textsOf = (phrase: Node): string[] => childrenOf(phrase, 'prose').map(({ holes }) => holes.text?.text ?? '');

function keyOf(phrase: Node): string | undefined {
  if (hasHole(phrase, 'key')) return phrase.holes.key?.text;
  return hasHole(phrase, 'phrase') ? phrase.holes.phrase?.text : undefined;
}

function bySpeaker(model: Model, filter: string): Map<Speaker, Node[]> {
  const isWanted = (node: Node): boolean =>
    [keyOf(node), ...textsOf(node)].join(' ').toLowerCase().includes(filter.toLowerCase());
  const groups = new Map<Speaker, Node[]>();
  const phrases = symbolsOfKind(model, 'phrase').filter(({ node }) => isWanted(node));
  for (const { node, owner, references } of phrases.slice(0, MOST_PHRASES))
    listIn(groups, owner?.node ?? (references[0] ? declarationOf(references[0].node) : 'Said by nothing')).push(node);
  for (const node of model.declarations)
    for (const message of node.form === 'override-message' ? [node] : childrenOf(node, 'message-entry'))
      if (isWanted(message)) listIn(groups, 'Stock messages').push(message);
  if (filter === '') for (const book of symbolsOfKind(model, 'phrasebook')) listIn(groups, book.node);
  return groups;
}

function addSpeaker(story: Compilation, board: Board, speaker: Speaker, at: Point): Card {
  const box = { ...at, width: SPEAKER };
  if (typeof speaker === 'string')
    return board.add({ id: `speaker:${speaker}`, ...box, tone: 'phrase', title: speaker, rows: [] });
  const card = { id: `speaker:${idOf(story.model, speaker)}`, ...box, title: ownerName(story, speaker) };
  if (speaker.form !== 'define-phrasebook')
    return board.add({ ...card, tone: speaker.form === 'create' ? 'world' : 'rule', rows: [] }, speaker);
  const gate = speaker.holes.while;
  const rows: CardRow[] = [
    { id: `${card.id}:while`, text: gate ? `while ${gate.text}` : 'always', style: 'wrapped' },
    board.addButton(card.id, '+ phrase', speaker),
  ];
  return board.add({ ...card, tone: 'phrase', note: 'book', rows }, speaker);
}

function addPhrase(story: Compilation, board: Board, phrase: Node, at: Point): Card {
  const id = symbolOf(story.model, phrase)?.key ?? idOf(story.model, phrase);
  const gate = hasHole(phrase, 'while') ? phrase.holes.while?.text : undefined;
  const strategy = hasHole(phrase, 'strategy') ? phrase.holes.strategy?.text : undefined;
  const variants = childrenOf(phrase, 'prose');
  // The first variant is shown as next, which makes room in the card for the chip wherever play moves it.
  const hasNext = variants.length > 1 && story.program !== undefined;
  const rows = variants.map((prose, index) => {
    const [text, chips] = [prose.holes.text?.text ?? '', hasNext && index === 0 ? NEXT : []];
    return board.row({ id: variantId(id, index), text, style: 'prose', chips }, prose);
  });
  if (gate) rows.unshift({ id: `${id}:while`, text: `while ${gate}`, style: 'wrapped' });
  if (strategy) rows.push(board.addButton(id, '+ variant', phrase));
  const title = keyOf(phrase) ?? titleOf(story, phrase);
  const note = strategy ?? (variants.length > 1 ? counted(variants.length, 'variant') : undefined);
  return board.add({ id, ...at, width: WIDTH, tone: 'phrase', title, note, rows }, phrase);
}

function joinMarkers(model: Model, board: Board, ids: ReadonlyMap<Node, string>): void {
  for (const [phrase, id] of ids) {
    for (const { node, key, name } of new Set(phrase.children.flatMap((prose) => namedBy(model, prose)))) {
      if (!ids.has(node) || node === phrase) continue;
      const look = { path: 'bowed', dashed: true, arrow: true, tone: 'phrase' } as const;
      board.join(id, key, { id: `${id}:marker:${key}`, ...look, label: `{${name}}` });
    }
  }
}

/** Each speaker with the phrases that it says. */
export function phrasesBoard(story: Compilation, filter = ''): Board {
  const [board, groups, ids] = [new Board(), bySpeaker(story.model, filter), new Map<Node, string>()];
  board.subject = filter;
  const tallest = Math.max(700, Math.sqrt([...groups.values()].flat().length) * 230);
  let [x, y] = [0, 0];
  for (const [speaker, phrases] of groups) {
    if (y > tallest) [x, y] = [x + SPEAKER + WIDTH + GAP + 60, 0];
    const head = addSpeaker(story, board, speaker, { x, y });
    for (const phrase of phrases) {
      const card = addPhrase(story, board, phrase, { x: x + SPEAKER + GAP, y });
      ids.set(phrase, card.id);
      board.join(head.id, card.id, { tone: 'phrase' });
      y += card.height + 12;
    }
    y = Math.max(y, head.y + head.height) + 20;
  }
  joinMarkers(story.model, board, ids);
  return board;
}

/** Moves the chip from each phrase's first variant to the one that it will say next. */
export function variantsInPlay(model: Model, board: Board, next: ReadonlyMap<Site, number>): Map<string, InPlay> {
  const changes = new Map<string, InPlay>();
  for (const { id, rows } of board.cards) {
    const phrase = board.nodes.get(id);
    if (!phrase || !rows.some(({ chips }) => chips === NEXT)) continue;
    const variant = next.get(model.siteOf.get(phrase) ?? -1);
    if (variant === 0) continue;
    changes.set(variantId(id, 0), { chips: [] });
    if (variant !== undefined) changes.set(variantId(id, variant), { chips: NEXT });
  }
  return changes;
}
