import { counted } from '../../compiler/text/wording';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { childrenOf, declarationOf, holeText, type Node } from '../../compiler/syntax/tree';
import { Board, type CardRow } from '../board';
import { idOf, namedBy, ownerName, titleOf } from '../naming';

const [SPEAKER, WIDTH, GAP] = [150, 270, 46];
const MOST_PHRASES = 600;

export const PHRASE_FORMS = [
  'define-phrase',
  'phrase-entry',
  'own-phrase',
  'override-message',
  'message-entry',
] as const;

function phraseRows(board: Board, node: Node, id: string, next: number | undefined): CardRow[] {
  const gate = holeText(node, 'while');
  const variants = childrenOf(node, 'prose');
  return [
    ...(gate ? [{ id: `${id}:while`, text: `while ${gate}`, style: 'wrapped' as const }] : []),
    ...variants.map((prose, at): CardRow =>
      board.bind(
        {
          id: `${id}:${at}`,
          text: holeText(prose, 'text')!,
          style: 'prose',
          chips: variants.length > 1 && at === next ? [{ text: 'next', tone: 'score' }] : [],
        },
        prose,
      ),
    ),
    ...(node.holes.strategy
      ? [board.bind({ id: `${id}:add`, text: '+ variant', style: 'button' as const }, node)]
      : []),
  ];
}

function speakerTone({ form }: Node): 'world' | 'rule' {
  return form === 'create' ? 'world' : 'rule';
}

/** Each speaker with the phrases that it says. `nextVariant` is by the phrase's site. */
export function phrasesBoard(
  story: Compilation,
  filter = '',
  nextVariant: ReadonlyMap<number, number> = new Map(),
): Board {
  const { model } = story;
  const board = new Board();
  const groups = new Map<Node | string, Node[]>();
  const wanted = (node: Node): boolean =>
    [holeText(node, 'key') ?? holeText(node, 'phrase'), ...node.children.map((prose) => holeText(prose, 'text'))]
      .join(' ')
      .toLowerCase()
      .includes(filter.toLowerCase());
  const group = (speaker: Node | string, node: Node): void =>
    void (wanted(node) && groups.set(speaker, [...(groups.get(speaker) ?? []), node]));
  for (const { node, owner, references } of symbolsOfKind(model, 'phrase')
    .filter((symbol) => wanted(symbol.node))
    .slice(0, MOST_PHRASES))
    group(owner?.node ?? (references[0] ? declarationOf(references[0].node) : 'Said by nothing'), node);
  for (const node of model.declarations)
    for (const message of node.form === 'override-message' ? [node] : childrenOf(node, 'message-entry'))
      group('Stock messages', message);
  for (const book of symbolsOfKind(model, 'phrasebook'))
    if (!groups.has(book.node) && filter === '') groups.set(book.node, []);

  const ids = new Map<Node, string>();
  const tallest = Math.max(700, Math.sqrt([...groups.values()].flat().length) * 230);
  let [x, y] = [0, 0];
  for (const [speaker, phrases] of groups) {
    if (y > tallest) [x, y] = [x + SPEAKER + WIDTH + GAP + 60, 0];
    const node = typeof speaker === 'string' ? undefined : speaker;
    const id = `speaker:${node ? idOf(model, node) : String(speaker)}`;
    const isBook = node?.form === 'define-phrasebook';
    const rows: CardRow[] = isBook
      ? [
          { id: `${id}:while`, text: node.holes.while ? `while ${node.holes.while.text}` : 'always', style: 'wrapped' },
          board.bind({ id: `${id}:add`, text: '+ phrase', style: 'button' }, node),
        ]
      : [];
    const top = y;
    const card = board.add(
      {
        id,
        x,
        y,
        width: SPEAKER,
        tone: isBook || !node ? 'phrase' : speakerTone(node),
        title: node ? ownerName(story, node) : String(speaker),
        note: isBook ? 'book' : undefined,
        rows,
      },
      node,
    );
    for (const phrase of phrases) {
      const key = symbolOf(model, phrase)?.key ?? idOf(model, phrase);
      const count = childrenOf(phrase, 'prose').length;
      ids.set(phrase, key);
      y +=
        board.add(
          {
            id: key,
            x: x + SPEAKER + GAP,
            y,
            width: WIDTH,
            tone: 'phrase',
            title: holeText(phrase, 'key') ?? holeText(phrase, 'phrase') ?? titleOf(story, phrase),
            note: holeText(phrase, 'strategy') ?? (count > 1 ? counted(count, 'variant') : undefined),
            rows: phraseRows(board, phrase, key, nextVariant.get(model.siteOf.get(phrase) ?? -1)),
          },
          phrase,
        ).height + 12;
      board.join(id, key, { tone: 'phrase' });
    }
    y = Math.max(y, top + card.height) + 20;
  }
  for (const [phrase, id] of ids) {
    for (const target of new Set(phrase.children.flatMap((prose) => namedBy(model, prose))))
      if (ids.has(target.node) && target.node !== phrase)
        board.join(id, target.key, {
          id: `${id}:marker:${target.key}`,
          path: 'bowed',
          dashed: true,
          arrow: true,
          tone: 'phrase',
          label: `{${target.name}}`,
        });
  }
  return board;
}
