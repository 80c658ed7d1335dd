import { counted } from '../../compiler/text/wording';
import { byId } from '../../compiler/program/ids';
import type { FormId } from '../../language/forms';
import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { ArcStatus } from '../../runtime/schedule/arcs';
import { childOf, childrenOf, holeText, type Node, walk } from '../../compiler/syntax/tree';
import { Board, type CardRow, type Chip } from '../board';
import { namedBy, titleOf } from '../naming';
import { frameAround, grown } from '../world/layout/frames';

const [WIDTH, GAP, SUBJECT] = [270, 56, 128];

function stepRows(
  story: Compilation,
  board: Board,
  step: Node,
  status: ArcStatus | undefined,
  index: number,
): CardRow[] {
  const site = story.model.siteOf.get(step);
  const live = status?.index === index ? status.steps.find((candidate) => candidate.site === site) : undefined;
  const pool = holeText(step, 'pool');
  const id = symbolOf(story.model, step)?.key ?? `step:${step.head.start}`;
  const isMet = live?.met ?? (status !== undefined && status.index > index);
  const got = live && !isMet && live.got !== null ? live.got : undefined;
  const chips: Chip[] = [
    ...(pool ? [{ text: pool, tone: 'arc' as const }] : []),
    ...(got === undefined ? [] : [{ text: `${got} / ${live!.want}`, tone: 'neutral' as const }]),
    ...(site !== undefined && status?.alreadyTrue.includes(site)
      ? [{ text: 'already true', tone: 'score' as const }]
      : []),
  ];
  const row = board.bind(
    {
      id,
      text: `${isMet ? '✓' : '○'} ${titleOf(story, step)}`,
      chips,
      progress: got === undefined ? undefined : Math.min(1, got / live!.want),
    },
    step,
  );
  return live && live.lacking.length > 0 && live.shares.length > 1
    ? [row, { id: `${id}:lacking`, text: `lacking: seat ${live.lacking.join(', ')}`, style: 'quiet' }]
    : [row];
}

function subjectsOf(story: Compilation, chapter: Node): StorySymbol[] {
  const found = new Set<StorySymbol>();
  for (const step of childrenOf(chapter, 'step'))
    walk(step, (node) =>
      namedBy(story.model, node).forEach(
        (symbol) =>
          ['entity', 'counter', 'condition'].includes(symbol.kind) &&
          symbol.key !== 'entity:player' &&
          found.add(symbol),
      ),
    );
  return [...found];
}

function progressNote(current: number, index: number): string | undefined {
  if (current > index) return 'done';
  return current === index ? 'current' : undefined;
}

const CHIP_TONES: Readonly<Partial<Record<FormId, Chip['tone']>>> = { award: 'score', phrase: 'phrase' };

/** Each arc's chapters in order, above what their steps ask about. */
export function arcsBoard(story: Compilation, statuses: readonly ArcStatus[] = []): Board {
  const { model } = story;
  const board = new Board();
  let top = 0;
  for (const arc of symbolsOfKind(model, 'arc')) {
    const status = statuses.find((candidate) => candidate.arc.name === arc.name);
    const chapters = childrenOf(arc.node, 'chapter');
    const cards = chapters.map((chapter, index) => {
      const id = symbolOf(model, chapter)?.key ?? `chapter:${chapter.head.start}`;
      const completion = childOf(chapter, 'completion');
      const effects =
        completion?.children.map(({ form, holes }): Chip => ({
          text: holes.score?.text ?? form,
          tone: CHIP_TONES[form] ?? 'arc',
        })) ?? [];
      const rows: CardRow[] = [
        ...childrenOf(chapter, 'step').flatMap((step) => stepRows(story, board, step, status, index)),
        ...(completion
          ? [
              board.bind(
                { id: `${id}:completion`, text: 'on completion', style: 'quiet' as const, chips: effects.slice(0, 2) },
                completion,
              ),
            ]
          : []),
        board.bind({ id: `${id}:add`, text: '+ step', style: 'button' }, chapter),
      ];
      const note = status && progressNote(status.index, index);
      return board.add(
        {
          id,
          x: index * (WIDTH + GAP),
          y: top,
          width: WIDTH,
          tone: 'arc',
          title: `${index + 1} · ${titleOf(story, chapter)}`,
          note,
          rows,
        },
        chapter,
      );
    });
    cards.slice(1).forEach((card, at) => board.join(cards[at]!.id, card.id, { arrow: true, tone: 'arc' }));
    const ground = frameAround(
      cards.map((card) => grown(card, 18, 36)),
      [],
    );
    board.frames.push(board.bind({ ...ground, id: arc.key, label: arc.name, tone: 'arc' as const }, arc.node));
    const below = ground.y + ground.height + 50;
    top = below + 40;
    chapters.forEach((chapter, index) =>
      subjectsOf(story, chapter).forEach((symbol, at) => {
        const id = `${cards[index]!.id}#${symbol.key}`;
        const raised = symbol.references.filter(({ node }) => node.form === 'adjust').length;
        const kind = symbol.kind === 'entity' ? byId(model.draft.entities, symbol.index).kind : symbol.kind;
        const about = symbol.kind === 'counter' ? `counter · ${counted(raised, 'rule')}` : kind;
        const card = board.add(
          {
            id,
            x: cards[index]!.x + (at % 2) * (SUBJECT + 14),
            y: below + Math.floor(at / 2) * 80,
            width: SUBJECT,
            tone: 'world',
            title: symbol.name,
            rows: [{ id: `${id}:kind`, text: about, style: 'quiet' }],
          },
          symbol.node,
        );
        board.join(cards[index]!.id, id, { path: 'drop', dashed: true });
        top = Math.max(top, card.y + card.height + 90);
      }),
    );
  }
  return board;
}
