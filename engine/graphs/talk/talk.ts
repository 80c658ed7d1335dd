import type { StorySymbol } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import { lineText } from '../../compiler/syntax/sentence';
import { anyHoles, childrenOf, childrenWith, type Node, textsOf } from '../../compiler/syntax/tree';
import { foldTopic, splitArticle } from '../../compiler/text/names';
import { askersOf, wordingOf } from '../../editing/talk/speakers';
import type { Field, SentencePart } from '../board';
import { writeCondition } from '../cards/conditions';
import type { LooseEnd } from '../cards/flow';
import { FlowBoard } from '../cards/paths';
import { Pen, textOfParts } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import { saidBy } from '../naming';
import type { Tone } from '../tone';

export const SPEECH_WIDTH = 290;
const MOST_NEAR = 6;

/** What the rows of one person's talk share while they are drawn. */
export class Talk {
  /** The card that each step, and each question, is drawn on. */
  readonly cards = new Map<Node, string>();
  /** The words beside each port that a row starts from. */
  readonly leads = new Map<string, string>();
  /** Wires into another row, which wait until every card is there. */
  readonly jumps: (() => void)[] = [];
  /** The rows that have a port, and are yet to be drawn. */
  readonly waiting: { readonly row: Node; readonly card: string; readonly port: string }[] = [];

  constructor(
    readonly story: Compilation,
    readonly board: FlowBoard,
    readonly person: StorySymbol,
  ) {}

  get group(): string {
    return `${this.board.subject}#talk`;
  }

  pen(name: string): Pen {
    return new Pen(this.story, this.board, this.board.newId(`${this.board.subject}#${name}`));
  }

  /** A line of a card, with the port that a row's steps start from. */
  exit(pen: Pen, name: string, parts: readonly SentencePart[], row: Node): void {
    const lead = textOfParts(parts.filter((part) => typeof part === 'string' || part.role !== 'synonyms'));
    const out = pen.port(row, 'flow', lead, { control: 'step', port: 'inside', rejoins: true });
    const gate: Field[] =
      row.row.holes.when && !anyHoles(row).when
        ? [{ ...pen.pick(row, 'Only if', '+ if', { control: 'addTest', hole: 'when', path: [] }), role: 'gate' }]
        : [];
    const line = pen.row(name, [...gate, ...parts], { style: 'way', text: lead, out }, row);
    this.leads.set(line.id, lead);
    if (anyHoles(row).when) writeCondition(pen, row, { hole: 'when', lead: 'if', style: 'gate' });
    writeCondition(pen, row, { hole: 'while', lead: 'while', style: 'gate' });
    this.waiting.push({ row, card: pen.id, port: line.id });
  }

  /** In a long talk a row's first card is far from its port, and so says what it answers. */
  noteAfter([end, ...others]: readonly LooseEnd[]): string | undefined {
    const lead = this.leads.size > MOST_NEAR && others.length === 0 ? this.leads.get(end?.row ?? '') : undefined;
    return lead?.replace(/^asked about /, '');
  }

  /** Gives the id of a question's card, which is drawn for whatever asks it first. */
  question(block: Node): string {
    const known = this.cards.get(block);
    if (known !== undefined) return known;
    const pen = this.pen(`question ${block.holes.key?.text}`);
    const wording = wordingOf(this.story, block);
    for (const node of [block, ...wording, ...askersOf(this.story.model, block)]) this.cards.set(node, pen.id);
    if (wording[0]) this.writeLine(pen, wording[0], wording);
    for (const answer of childrenOf(block, 'answer'))
      this.exit(pen, `answer ${anyHoles(answer).spellings?.text}`, subjectParts(pen, answer, 'Answer'), answer);
    for (const row of childrenWith(block, 'inert'))
      pen.words('inert', `on ${anyHoles(row).event?.text}: never runs`, { style: 'quiet' }, row);
    pen.row('more', [pen.offer(block, 'Add an answer', '+ answer', { control: 'reply' })]);
    this.board.add(
      {
        id: pen.id,
        group: this.group,
        width: SPEECH_WIDTH,
        tone: 'phrase',
        title: wording[0] ? `${this.person.name} asks` : 'The player answers',
        note: askersOf(this.story.model, block).length === 0 ? 'never asked' : undefined,
        chord: lineText(this.story.sources, block),
        in: { type: 'flow' },
        cut: { control: 'cutQuestion' },
        rows: pen.rows,
      },
      block,
    );
    return pen.id;
  }

  /** What a line says, and what the speaker claims by it. `own` are the lines that its card stands for. */
  writeLine(pen: Pen, line: Node, own: readonly Node[] = [line], more: readonly Field[] = []): void {
    const { model } = this.story;
    const phrase = saidBy(model, line)?.phrase;
    const { fact, value } = phrase ? anyHoles(phrase) : {};
    const beliefs = childrenOf(this.person.node, 'thinks');
    const canClaim = phrase?.form === 'define-phrase' && !fact && beliefs.length > 0;
    const claiming = canClaim ? [pen.offer(phrase, 'Add a claim', '+ claim', { control: 'claim' })] : [];
    writeSaid(pen, line, 0, { own, more: [...more, ...claiming], isDiscreet: true });
    if (!phrase || !fact || !value) return;
    const belief = beliefs.find(({ holes }) => foldTopic(holes.fact?.text ?? '') === foldTopic(fact.text));
    const isLie = belief && foldTopic(belief.holes.value?.text ?? '') !== foldTopic(value.text);
    const remover = pen.cross(phrase, 'Remove the claim', { control: 'unclaim' });
    const parts = [
      pen.pick(phrase, 'Claim', fact.text, { control: 'claim' }, 'world'),
      'is',
      pen.hole(phrase, 'value', value.text),
    ];
    pen.row('claim', ['claims', ...parts, remover], { chips: isLie ? [{ text: 'a lie', tone: 'danger' }] : undefined });
  }
}

/** A row's first spelling may hold commas, so the others have a field of their own. */
export function subjectParts(pen: Pen, row: Node, label: string, tone?: Tone): SentencePart[] {
  const { spellings, entity } = anyHoles(row);
  const [first, ...others] = textsOf(spellings);
  if (first === undefined) return [pen.hole(row, 'entity', splitArticle(entity?.text ?? '').bare)];
  const words: Field = {
    ...pen.field(row, label, first, { by: 'hole', hole: 'spellings', around: [[], others] }, tone),
    role: row.form === 'answer' ? 'speech' : undefined,
  };
  const also = { by: 'hole', hole: 'spellings', isList: true, around: [[first], []] } as const;
  return others.length > 0
    ? [words, { ...pen.field(row, 'Other words', others.join(', '), also), role: 'synonyms' }]
    : [words];
}
