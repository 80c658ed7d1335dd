import { deflectedRow, questionAskedBy, saysOneLine } from '../../compiler/analysis/characters/rows';
import { lineText } from '../../compiler/syntax/sentence';
import { anyHoles, type Node, statementsOf } from '../../compiler/syntax/tree';
import { type FlowPlace, isRefusalStep } from '../../editing/flow/places';
import { allSteps, flowOf, type FlowStep } from '../../editing/flow/reading';
import { talkRowOf, wordingOf } from '../../editing/talk/speakers';
import type { Card } from '../board';
import { type CardLooks, FlowDrawer, type LooseEnd } from '../cards/flow';
import type { PathItem, WasTaken } from '../cards/paths';
import { Pen } from '../cards/pen';
import type { Control } from '../controls/control';
import type { Tone } from '../tone';
import { SPEECH_WIDTH, Talk } from './talk';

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
      canAsk ? [pen.offerAtOnce(node, 'Make it a question', '+ answer', { control: 'makeQuestion' })] : [],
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

/** Draws the flow of each row that has a port, and of the answers that those lead to. */
export function drawRows(talk: Talk): void {
  for (let next = talk.waiting.shift(); next; next = talk.waiting.shift())
    new TalkDrawer(talk, next.row, { id: next.port, group: talk.group }).drawFrom(next.card, next.port);
}
