import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { anyHoles, childOf, childrenOf, childrenWith, type Node } from '../../compiler/syntax/tree';
import type { ArcStatus } from '../../runtime/schedule/arcs';
import { type Card, type Chip, WIDE } from '../board';
import { writeCondition } from '../cards/conditions';
import { FlowDrawer } from '../cards/flow';
import { FlowBoard } from '../cards/paths';
import { Pen } from '../cards/pen';
import { factRow } from '../causes/board';
import type { ToldFact } from '../causes/facts';
import { causeGraph } from '../causes/graph';
import { GAP } from '../controls/gaps';
import { chapterTest, stepTest } from '../controls/progress-tests';
import { newStep } from '../controls/story-controls';
import { titleOf } from '../naming';

/** A chapter's place in its arc, and how far play has come in that arc. */
interface Standing {
  readonly index: number;
  readonly status: ArcStatus | undefined;
}

function writeQuestion(pen: Pen, step: Node): void {
  const [question] = childrenWith(step, 'question');
  if (!question) return;
  const change = pen.offer(question, 'Question', 'another question…', { control: 'question' });
  pen.row('asks', pen.sentence(question), { style: 'close', depth: 1 });
  for (const line of [question, ...question.children])
    writeCondition(pen, line, { depth: 1, isClose: true, lead: line === question ? 'when' : '•' });
  const more = question.row.body ? [pen.offer(step, 'Add a condition', '+ condition', { control: 'require' })] : [];
  pen.row('more', [...more, change], { style: 'close', depth: 1 });
  pen.row('party', ['in a party,', pen.hole(step, 'pool')], { style: 'close', depth: 1 });
}

/** Gives the id of the row that facts are wired into. */
function writeStep(chapter: Pen, step: Node<'step'>, { index, status }: Standing): string {
  const { story, board } = chapter;
  const site = story.model.siteOf.get(step);
  const live = status?.index === index ? status.steps.find((candidate) => candidate.site === site) : undefined;
  const isMet = live?.met ?? (status !== undefined && status.index > index);
  const count = live && !isMet && live.got !== null ? { got: live.got, want: live.want } : undefined;
  const chips: Chip[] = count ? [{ text: `${count.got} / ${count.want}`, tone: 'neutral' }] : [];
  if (site !== undefined && status?.alreadyTrue.includes(site)) chips.push({ text: 'already true', tone: 'score' });
  const symbol = symbolOf(story.model, step);
  const pen = new Pen(story, board, board.newId(symbol?.key ?? `${chapter.id} step`));
  const title = pen.field(step, 'Step title', titleOf(story, step), { by: 'hole', hole: 'title' });
  const looks = {
    chips,
    progress: count && Math.min(1, count.got / count.want),
    in: pen.port(step, 'fact', 'needs', { control: 'require' }),
    out: symbol && pen.factPort('is done', stepTest(symbol)),
  };
  const { id } = pen.row('step', [isMet ? '✓' : '○', title, pen.remover(step, 'this step')], looks, step);
  writeQuestion(pen, step);
  if (live && live.lacking.length > 0 && live.shares.length > 1)
    pen.words('lacking', `lacking: seat ${live.lacking.join(', ')}`, { style: 'quiet', depth: 1 });
  chapter.rows.push(...pen.rows);
  return id;
}

function progressNote({ index, status }: Standing): string {
  if (!status || status.index < index) return `chapter ${index + 1}`;
  return status.index === index
    ? `current · ${status.steps.filter(({ met }) => met).length} of ${status.steps.length}`
    : 'done';
}

/** The facts that a chapter's steps ask about, on a card for each subject. */
function addFacts(
  story: Compilation,
  board: FlowBoard,
  chapter: Pick<Card, 'id' | 'group'>,
  steps: ReadonlyMap<Node, string>,
): void {
  const graph = story.program && causeGraph(story.program);
  const subjects = new Map<string, Map<string, ToldFact>>();
  const cardOf = ({ subject }: ToldFact): string => `${chapter.id}#${subject.key}`;
  for (const [step, toRow] of steps)
    for (const { fact } of graph?.links.get(story.model.siteOf.get(step) ?? -1) ?? []) {
      const states = graph?.states.filter(({ subject }) => subject.key === fact.subject.key) ?? [];
      const known = subjects.get(cardOf(fact)) ?? new Map(states.map((state) => [state.text, state]));
      subjects.set(cardOf(fact), known.set(fact.text, fact));
      const looks = { fromRow: `${cardOf(fact)}:${fact.text}`, toRow, tone: 'world', dashed: true } as const;
      board.targets.set(
        board.join(cardOf(fact), chapter.id, { ...looks, cut: { control: 'unrequire', test: fact.test } }).id,
        step,
      );
    }
  for (const [id, facts] of subjects) {
    const rows = [...facts.values()].map((fact) => ({ ...factRow(id, fact), in: undefined }));
    const [first] = facts.values();
    if (first)
      board.add(
        { id, group: chapter.group, width: 170, tone: 'world', title: first.subject.title, rows },
        story.model.sites[first.subject.site ?? -1],
      );
  }
}

function addChapter(story: Compilation, board: FlowBoard, chapter: Node, standing: Standing, group: string): string {
  const id = board.newId(symbolOf(story.model, chapter)?.key ?? 'chapter');
  const pen = new Pen(story, board, id);
  const steps = new Map<Node, string>(
    childrenOf(chapter, 'step').map((step) => [step, writeStep(pen, step, standing)]),
  );
  pen.row('more', [pen.offer(chapter, 'Add a step', '+ step', { control: 'add', spec: newStep(story.model) })]);
  const isDone = chapterTest(anyHoles(chapter).key?.text ?? '');
  pen.words('done', 'once done', { style: 'exit', out: pen.factPort('chapter is done', isDone) });
  const completion = childOf(chapter, 'completion');
  const effects = completion
    ? pen.port(completion, 'flow', 'on completion', { control: 'step', port: 'inside' })
    : pen.port(chapter, 'flow', 'on completion', { control: 'add', spec: { form: 'completion', children: [GAP] } });
  const row = pen.words('completion', 'on completion', { style: 'exit', out: effects }, completion);
  const title = titleOf(story, chapter);
  const name = pen.field(chapter, 'Title', anyHoles(chapter).title?.text ?? title, { by: 'hole', hole: 'title' });
  const ports = {
    in: { type: 'flow' },
    out: pen.port(chapter, 'flow', 'next chapter', { control: 'nextChapter' }),
  } as const;
  board.add(
    { id, group, width: WIDE + 50, tone: 'arc', title, name, note: progressNote(standing), rows: pen.rows, ...ports },
    chapter,
  );
  addFacts(story, board, { id, group }, steps);
  if (completion) new FlowDrawer(story, board, completion, { id, group }).draw(row.id);
  return id;
}

/** Each arc's chapters in order, with the facts that their steps ask about and what completing them does. */
export function arcsBoard(story: Compilation, statuses: readonly ArcStatus[] = []): FlowBoard {
  const board = new FlowBoard();
  board.layout = 'stacked';
  for (const arc of symbolsOfKind(story.model, 'arc')) {
    const status = statuses.find((candidate) => candidate.arc.name === arc.name);
    const pen = new Pen(story, board, arc.key);
    const out = pen.port(arc.node, 'flow', 'first chapter', { control: 'nextChapter' });
    board.add(
      {
        id: arc.key,
        group: arc.key,
        width: 170,
        tone: 'arc',
        title: arc.name,
        name: pen.name(arc),
        note: 'arc',
        rows: [],
        out,
      },
      arc.node,
    );
    let previous = { id: arc.key, node: arc.node };
    for (const [index, node] of childrenOf(arc.node, 'chapter').entries()) {
      const id = addChapter(story, board, node, { index, status }, arc.key);
      if (status?.index === index) board.opensOn ??= id;
      const cut = {
        control: 'fixed',
        reason: 'Chapters always follow one another. Move this wire’s end, or delete a chapter.',
      } as const;
      board.targets.set(board.join(previous.id, id, { tone: 'arc', isLevel: true, cut }).id, previous.node);
      previous = { id, node };
    }
  }
  return board;
}
