import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { byId } from '../../compiler/program/ids';
import { childOf, childrenOf, type Node, walk } from '../../compiler/syntax/tree';
import { counted } from '../../compiler/text/wording';
import type { ArcStatus } from '../../runtime/schedule/arcs';
import { Board, type Card, type CardRow, type Chip } from '../board';
import { namedBy, titleOf } from '../naming';
import { pairsOf } from '../pairs';
import { frameAround, grown } from '../world/layout/frames';

const [WIDTH, GAP, SUBJECT] = [270, 56, 128];

/** A chapter's place in its arc, and how far play has come in that arc. */
interface Standing {
  readonly index: number;
  readonly status: ArcStatus | undefined;
}

function stepRows(story: Compilation, board: Board, step: Node<'step'>, { index, status }: Standing): CardRow[] {
  const site = story.model.siteOf.get(step);
  const live = status?.index === index ? status.steps.find((candidate) => candidate.site === site) : undefined;
  const id = symbolOf(story.model, step)?.key ?? `step:${step.head.start}`;
  const isMet = live?.met ?? (status !== undefined && status.index > index);
  const count = live && !isMet && live.got !== null ? { got: live.got, want: live.want } : undefined;
  const chips: Chip[] = [];
  if (step.holes.pool) chips.push({ text: step.holes.pool.text, tone: 'arc' });
  if (count) chips.push({ text: `${count.got} / ${count.want}`, tone: 'neutral' });
  if (site !== undefined && status?.alreadyTrue.includes(site)) chips.push({ text: 'already true', tone: 'score' });
  const text = `${isMet ? '✓' : '○'} ${titleOf(story, step)}`;
  const row = board.row({ id, text, chips, progress: count && Math.min(1, count.got / count.want) }, step);
  return live && live.lacking.length > 0 && live.shares.length > 1
    ? [row, { id: `${id}:lacking`, text: `lacking: seat ${live.lacking.join(', ')}`, style: 'quiet' }]
    : [row];
}

function effectChip(effect: Node): Chip {
  if (effect.form === 'award') return { text: effect.holes.score?.text ?? effect.form, tone: 'score' };
  return { text: effect.form, tone: effect.form === 'phrase' ? 'phrase' : 'arc' };
}

function progressNote({ index, status }: Standing): string | undefined {
  if (!status || status.index < index) return undefined;
  return status.index === index ? 'current' : 'done';
}

function addChapter(story: Compilation, board: Board, chapter: Node, standing: Standing, y: number): Card {
  const id = symbolOf(story.model, chapter)?.key ?? `chapter:${chapter.head.start}`;
  const rows = childrenOf(chapter, 'step').flatMap((step) => stepRows(story, board, step, standing));
  const completion = childOf(chapter, 'completion');
  if (completion) {
    const chips = completion.children.slice(0, 2).map(effectChip);
    rows.push(board.row({ id: `${id}:completion`, text: 'on completion', style: 'quiet', chips }, completion));
  }
  rows.push(board.addButton(id, '+ step', chapter));
  const [x, title] = [standing.index * (WIDTH + GAP), `${standing.index + 1} · ${titleOf(story, chapter)}`];
  return board.add({ id, x, y, width: WIDTH, tone: 'arc', title, note: progressNote(standing), rows }, chapter);
}

function subjectsOf({ model }: Compilation, chapter: Node): StorySymbol[] {
  const named: StorySymbol[] = [];
  for (const step of childrenOf(chapter, 'step')) walk(step, (node) => named.push(...namedBy(model, node)));
  return [...new Set(named)].filter(
    ({ kind, key }) => ['entity', 'counter', 'condition'].includes(kind) && key !== 'entity:player',
  );
}

function describe({ model }: Compilation, { kind, index, references }: StorySymbol): string {
  if (kind === 'entity') return byId(model.draft.entities, index).kind;
  if (kind !== 'counter') return kind;
  return `counter · ${counted(references.filter(({ node }) => node.form === 'adjust').length, 'rule')}`;
}

/** What a chapter's steps ask about, two abreast under its card. */
function addSubjects(story: Compilation, board: Board, chapter: Node, above: Card, top: number): Card[] {
  return subjectsOf(story, chapter).map((symbol, at) => {
    const id = `${above.id}#${symbol.key}`;
    const [x, y] = [above.x + (at % 2) * (SUBJECT + 14), top + Math.floor(at / 2) * 80];
    const rows: CardRow[] = [{ id: `${id}:kind`, text: describe(story, symbol), style: 'quiet' }];
    board.join(above.id, id, { path: 'drop', dashed: true });
    return board.add({ id, x, y, width: SUBJECT, tone: 'world', title: symbol.name, rows }, symbol.node);
  });
}

/** Each arc's chapters in order, above what their steps ask about. */
export function arcsBoard(story: Compilation, statuses: readonly ArcStatus[] = []): Board {
  const board = new Board();
  board.isPinned = true;
  board.subject = String(story.model.draft.arcs.flatMap(({ chapters }) => chapters).length);
  let top = 0;
  for (const arc of symbolsOfKind(story.model, 'arc')) {
    const status = statuses.find((candidate) => candidate.arc.name === arc.name);
    const chapters = childrenOf(arc.node, 'chapter').map((node, index) => ({
      node,
      card: addChapter(story, board, node, { index, status }, top),
    }));
    for (const [from, to] of pairsOf(chapters)) board.join(from.card.id, to.card.id, { arrow: true, tone: 'arc' });
    const boxes = chapters.map(({ card }) => grown(card, 18, 36));
    const ground = frameAround(boxes, []);
    board.frame({ ...ground, id: arc.key, label: arc.name, tone: 'arc' }, arc.node);
    const below = ground.y + ground.height + 50;
    const subjects = chapters.flatMap(({ node, card }) => addSubjects(story, board, node, card, below));
    top = Math.max(below + 40, ...subjects.map(({ y, height }) => y + height + 90));
  }
  return board;
}
