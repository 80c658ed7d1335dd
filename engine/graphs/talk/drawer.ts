import { deflectedRow, questionAskedBy, saysOneLine } from '../../compiler/analysis/characters/rows';
import type { StorySymbol } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import { lineText } from '../../compiler/syntax/sentence';
import { anyHoles, childrenOf, childrenWith, type Node, statementsOf, textsOf } from '../../compiler/syntax/tree';
import { foldTopic, splitArticle } from '../../compiler/text/names';
import { type FlowPlace, isRefusalStep } from '../../editing/flow/places';
import { allSteps, flowOf, type FlowStep } from '../../editing/flow/reading';
import { askersOf, talkRowOf, wordingOf } from '../../editing/talk/speakers';
import type { Card, Field, SentencePart } from '../board';
import { writeCondition } from '../cards/conditions';
import { type CardLooks, FlowDrawer, type LooseEnd } from '../cards/flow';
import { FlowBoard, type PathItem, type WasTaken } from '../cards/paths';
import { Pen, textOfParts } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import type { Control } from '../controls/control';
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
  private readonly waiting: (() => void)[] = [];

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
    const lead = textOfParts(parts.filter((part) => typeof part === 'string' || part.label !== 'Other words'));
    const out = pen.port(row, 'flow', lead, { control: 'step', port: 'inside', rejoins: true });
    const gate =
      row.row.holes.when && !anyHoles(row).when
        ? [pen.pick(row, 'Only if', '+ if', { control: 'addTest', hole: 'when', path: [] })]
        : [];
    const line = pen.row(name, [...gate, ...parts], { style: 'way', text: lead, out }, row);
    this.leads.set(line.id, lead);
    if (anyHoles(row).when) writeCondition(pen, row, { hole: 'when', lead: 'if', style: 'gate' });
    writeCondition(pen, row, { hole: 'while', lead: 'while', style: 'gate' });
    this.waiting.push(() => new TalkDrawer(this, row, { id: line.id, group: this.group }).drawFrom(pen.id, line.id));
  }

  /** In a long talk a row's first card is far from its port, and so says what it answers. */
  noteAfter([end, ...others]: readonly LooseEnd[]): string | undefined {
    const lead = this.leads.size > MOST_NEAR && others.length === 0 ? this.leads.get(end?.row ?? '') : undefined;
    return lead?.replace(/^asked about /, '');
  }

  /** Draws the flow of each row, and of the answers that those lead to. */
  drawRows(): void {
    for (let draw = this.waiting.shift(); draw; draw = this.waiting.shift()) draw();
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
    pen.row('more', [pen.pick(block, 'Add a reply', '+ reply', { control: 'reply' })]);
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
    const claiming = canClaim ? [pen.pick(phrase, 'Add a claim', '+ claim', { control: 'claim' })] : [];
    writeSaid(pen, line, 0, { own, more: [...more, ...claiming], isDiscreet: true });
    if (!phrase || !fact || !value) return;
    const belief = beliefs.find(({ holes }) => foldTopic(holes.fact?.text ?? '') === foldTopic(fact.text));
    const isLie = belief && foldTopic(belief.holes.value?.text ?? '') !== foldTopic(value.text);
    const remover = pen.press(phrase, 'Remove the claim', '×', { control: 'unclaim' });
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
  const words = pen.field(row, label, first, { by: 'hole', hole: 'spellings', around: [[], others] }, tone);
  const also = { by: 'hole', hole: 'spellings', isList: true, around: [[first], []] } as const;
  return others.length > 0 ? [words, pen.field(row, 'Other words', others.join(', '), also)] : [words];
}

const isSpeech = (step: FlowStep): boolean =>
  allSteps([step]).every((one) => one.kind === 'branch' || one.spec.form === 'phrase');

/** Draws one row of a talk. Its lines are speech, a question holds its answers, and a deflection is a wire. */
export class TalkDrawer extends FlowDrawer {
  private readonly saysOneLine: boolean;
  /** The ends that a line has been said before. */
  private readonly afterSpeech = new WeakSet<LooseEnd>();

  constructor(
    private readonly talk: Talk,
    row: Node,
    head: Pick<Card, 'id' | 'group'>,
  ) {
    super(talk.story, talk.board, row, head);
    this.saysOneLine = saysOneLine(talk.story.model, row);
  }

  drawFrom(card: string, row: string): void {
    const { rule, wasTried } = this;
    this.steps(flowOf(this.story, rule), [{ card, row, place: { at: rule, port: 'inside' }, wasTaken: wasTried }]);
  }

  /** A junction has no port of its own, and its refusal is only Chord's way to keep the player from asking for it. */
  drawJunction(): void {
    this.steps(flowOf(this.story, this.rule).slice(1), []);
  }

  protected override stepControl(port: FlowPlace['port']): Control {
    return { control: 'step', port, rejoins: true };
  }

  protected override anyTaken(from: readonly LooseEnd[]): WasTaken {
    return from.length > 0 ? super.anyTaken(from) : this.wasTried;
  }

  protected override add(
    pen: Pen,
    node: Node,
    from: readonly LooseEnd[],
    looks: CardLooks,
    path?: Partial<PathItem>,
  ): void {
    this.talk.cards.set(node, pen.id);
    super.add(pen, node, from, { ...looks, note: this.talk.noteAfter(from) }, path);
  }

  /** Where a row says only its first line that holds, a way that has said one goes round the rest. */
  protected override step(step: FlowStep, from: readonly LooseEnd[], isLast: boolean): readonly LooseEnd[] {
    const silent = from.filter((end) => !this.afterSpeech.has(end));
    const isPassedBy = this.saysOneLine && isSpeech(step) && silent.length > 0;
    const ends = super.step(step, isPassedBy ? silent : from, isLast);
    const hasSpoken = (step.kind === 'line' && step.spec.form === 'phrase') || (from.length > 0 && silent.length === 0);
    if (hasSpoken) for (const end of ends) this.afterSpeech.add(end);
    return isPassedBy ? [...from.filter((end) => !silent.includes(end)), ...ends] : ends;
  }

  protected override line(node: Node, from: readonly LooseEnd[]): readonly LooseEnd[] {
    const { model } = this.story;
    if (node.broken) return super.line(node, from);
    const question = node.form === 'then-asks' ? questionAskedBy(model, node) : undefined;
    if (question) return this.jump(node, from, question, { control: 'cutAsking' });
    const row = node.form === 'deflect' ? deflectedRow(model, node) : undefined;
    const first = row && flowOf(this.story, row).find((step) => !isRefusalStep(step))?.node;
    if (first && first.form !== 'deflect') return this.jump(node, from, first, { control: 'remove' });
    return node.form === 'phrase' ? this.speech(node, from) : super.line(node, from);
  }

  private speech(node: Node, from: readonly LooseEnd[]): readonly LooseEnd[] {
    const { story, talk } = this;
    const lines: readonly Node[] = node.parent ? statementsOf(node.parent) : [];
    const next = lines[lines.indexOf(node) + 1];
    const question = next?.form === 'then-asks' ? questionAskedBy(story.model, next) : undefined;
    if (question && wordingOf(story, question).includes(node)) return from;
    const pen = this.penFor(`phrase ${anyHoles(node).phrase?.text ?? ''}`);
    const canAsk = talkRowOf(node) && !lines.some(({ form }) => form === 'then-asks');
    pen.row('sentence', pen.sentence(node));
    talk.writeLine(
      pen,
      node,
      [node],
      canAsk ? [pen.press(node, 'Make it a question', '+ reply', { control: 'makeQuestion' })] : [],
    );
    const out = pen.port(node, 'flow', 'next', this.stepControl('next'));
    const chord = lineText(story.sources, node);
    this.add(pen, node, from, { title: `${talk.person.name} says`, tone: 'phrase', width: SPEECH_WIDTH, chord, out });
    return [{ card: pen.id, place: { at: node, port: 'next' }, wasTaken: this.anyTaken(from) }];
  }

  /** A line that is only a wire, to a question or to a step of another row. */
  private jump(line: Node, from: readonly LooseEnd[], target: Node, cut: Control): readonly LooseEnd[] {
    const { board, talk, wasTried } = this;
    if (target.form === 'define-exchange') {
      const [id, wasTaken] = [talk.question(target), this.anyTaken(from)];
      const known = board.paths.get(id);
      board.paths.set(id, {
        wasTried: (trace) => wasTried(trace) || (known?.wasTried(trace) ?? false),
        wasTaken: (trace) => wasTaken(trace) || (known?.wasTaken(trace) ?? false),
      });
    }
    talk.jumps.push(() => {
      const to = talk.cards.get(target);
      if (to === undefined) return;
      for (const end of from) {
        const { card, row, wasTaken } = end;
        const isSilent = line.form === 'deflect' && this.saysOneLine && this.afterSpeech.has(end);
        const wire = board.join(card, to, {
          fromRow: row,
          tone: 'phrase',
          cut,
          label: isSilent ? 'says no more' : undefined,
        });
        board.targets.set(wire.id, line);
        board.paths.set(wire.id, { wasTried, wasTaken });
      }
    });
    return from;
  }

  protected override wireTone(tone: Tone): Tone {
    return tone === 'phrase' ? tone : 'rule';
  }
}
