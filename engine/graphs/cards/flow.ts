import type { Model } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import type { Site } from '../../compiler/program/ids';
import { lineText, titleInRow } from '../../compiler/syntax/sentence';
import { anyHoles, childrenOf, childrenWith, hasRole, type Node, walk } from '../../compiler/syntax/tree';
import type { FlowPlace } from '../../editing/flow/places';
import { allSteps, type BranchStep, flowOf, type FlowStep } from '../../editing/flow/reading';
import { optionsFor } from '../../editing/options';
import { isRequirement, requirementLines } from '../../editing/requirements';
import { type Card, type Tone, WIDE } from '../board';
import type { Control } from '../controls/control';
import { GAP } from '../controls/gaps';
import { namedBy, toneOf } from '../naming';
import { writeCondition } from './conditions';
import type { FlowBoard, PathItem, TurnTrace, WasTaken } from './paths';
import { Pen } from './pen';
import { writeSaid } from './texts';

/** A port that the next card is wired from. */
export interface LooseEnd {
  readonly card: string;
  readonly row?: string;
  readonly place: FlowPlace;
  readonly wasTaken: WasTaken;
}

export type CardLooks = Partial<Card> & Pick<Card, 'title' | 'tone'>;

const FLOW_IN = { type: 'flow' } as const;
function sitesWithin({ siteOf }: Model, node: Node): Site[] {
  const sites: Site[] = [];
  walk(node, (line) => void (line.inline || sites.push(siteOf.get(line) ?? -1)));
  return sites;
}

/** Draws what one rule does: a card for each step, wired in order. */
export class FlowDrawer {
  protected readonly wasTried: WasTaken;

  constructor(
    protected readonly story: Compilation,
    protected readonly board: FlowBoard,
    protected readonly rule: Node,
    protected readonly head: Pick<Card, 'id' | 'group'>,
  ) {
    const sites = [rule, ...childrenWith(rule, 'refusal')].map((node) => story.model.siteOf.get(node) ?? -1);
    this.wasTried = ({ ran }) => sites.some((site) => ran.has(site));
  }

  /** `row` has the port that the rule starts from, if the card itself does not. */
  draw(row?: string): void {
    const { head, rule, wasTried } = this;
    if (row === undefined) this.board.paths.set(head.id, { wasTried, wasTaken: wasTried });
    this.steps(flowOf(this.story, rule), [
      { card: head.id, row, place: { at: rule, port: 'inside' }, wasTaken: wasTried },
    ]);
  }

  protected steps(steps: readonly FlowStep[], from: readonly LooseEnd[]): readonly LooseEnd[] {
    return steps.reduce((ends, step, at) => this.step(step, ends, at === steps.length - 1), from);
  }

  protected step(step: FlowStep, from: readonly LooseEnd[], isLast: boolean): readonly LooseEnd[] {
    if (!step.node || (isRequirement(step.node) && requirementLines(step.node)[0] !== step.node)) return from;
    return step.kind === 'line' ? this.line(step.node, from) : this.branch(step, step.node, from, isLast);
  }

  protected anyTaken(ends: readonly LooseEnd[]): WasTaken {
    return (trace) => ends.some(({ wasTaken }) => wasTaken(trace));
  }

  protected stepControl(port: FlowPlace['port']): Control {
    return { control: 'step', port };
  }

  /** That of a wire into a card of some tone. */
  protected wireTone(_card: Tone): Tone {
    return 'rule';
  }

  protected penFor(name: string): Pen {
    return new Pen(this.story, this.board, this.board.newId(`${this.head.id}/${name}`));
  }

  protected add(pen: Pen, node: Node, from: readonly LooseEnd[], looks: CardLooks, path?: Partial<PathItem>): void {
    const { board, wasTried } = this;
    const { paths } = board;
    const [{ id, rows }, { group }] = [pen, this.head];
    board.add({ id, rows, group, width: WIDE, in: FLOW_IN, isStep: true, ...looks }, node);
    paths.set(id, { wasTried, wasTaken: this.anyTaken(from), ...path });
    for (const { card, row, place, wasTaken } of from) {
      const cut = { control: 'cutFlow', port: place.port } as const;
      const wire = board.join(card, id, { fromRow: row, tone: this.wireTone(looks.tone), cut });
      board.targets.set(wire.id, place.at);
      paths.set(wire.id, { wasTried, wasTaken });
    }
  }

  private exit(pen: Pen, text: string, place: FlowPlace, wasTaken: WasTaken, line?: Node): LooseEnd {
    const out = pen.port(place.at, 'flow', text, this.stepControl(place.port));
    return { card: pen.id, row: pen.words(text, text, { style: 'exit', out }, line).id, place, wasTaken };
  }

  protected line(node: Node, from: readonly LooseEnd[]): readonly LooseEnd[] {
    const pen = this.penFor(`${node.form} ${anyHoles(node).phrase?.text ?? ''}`);
    const tone = node.form === 'refuse' ? 'danger' : toneOf(node);
    const looks = { title: titleInRow(node) ?? node.row.label, tone, chord: lineText(this.story.sources, node) };
    const next = { at: node, port: 'next' } as const;
    if (isRequirement(node)) return this.requirement(pen, node, from, looks);
    const score = node.form === 'award' && namedBy(this.story.model, node).find(({ kind }) => kind === 'score');
    const worth = score ? [pen.hole(score.node, 'worth', anyHoles(score.node).worth?.text), 'points'] : [];
    pen.row('sentence', [...pen.sentence(node), ...worth]);
    const owner = score && pen.words('owner', `a score of ${score.owner?.name ?? 'the story'}`, { style: 'quiet' });
    if (owner) this.board.awardRows.set(owner.id, this.story.model.siteOf.get(node) ?? -1);
    writeSaid(pen, node);
    if (hasRole(node, 'selection') || node.row.body === 'statement') return this.block(pen, node, from, looks);
    const isLast = node.form === 'refuse' || hasRole(node, 'ending');
    const out = isLast ? FLOW_IN : pen.port(node, 'flow', 'next', this.stepControl('next'));
    this.add(pen, node, from, { ...looks, out });
    return [{ card: pen.id, place: next, wasTaken: this.anyTaken(from) }];
  }

  private requirement(
    pen: Pen,
    node: Node,
    from: readonly LooseEnd[],
    looks: { title: string; tone: Tone },
  ): LooseEnd[] {
    const lines = requirementLines(node);
    const sites = lines.map((line) => this.story.model.siteOf.get(line) ?? -1);
    const refused: WasTaken = (trace) => sites.some((site) => trace.refused.has(site));
    const passed: WasTaken = (trace) => this.anyTaken(from)(trace) && !refused(trace);
    writeCondition(pen, node);
    const then = this.exit(pen, 'then', { at: lines.at(-1) ?? node, port: 'next' }, passed);
    const otherwise = pen.words('otherwise', 'otherwise', { style: 'exit', out: FLOW_IN });
    this.add(pen, node, from, looks, { answer: (trace) => `${refused(trace) ? '✗' : '✓'} turn ${trace.turn}` });
    const refusal = new Pen(this.story, this.board, `${pen.id}/refuse`);
    writeSaid(refusal, node);
    const { id, rows } = refusal;
    this.board.add(
      {
        id,
        rows,
        group: this.head.group,
        width: WIDE,
        in: FLOW_IN,
        title: 'Refuse',
        tone: 'danger',
        isStep: true,
      },
      node,
    );
    const cut = { control: 'fixed', reason: '“Only if” always refuses otherwise. Delete its card instead.' } as const;
    const wire = this.board.join(pen.id, id, { fromRow: otherwise.id, tone: 'danger', cut });
    for (const item of [id, wire.id]) this.board.paths.set(item, { wasTried: this.wasTried, wasTaken: refused });
    return [then];
  }

  private block(pen: Pen, node: Node, from: readonly LooseEnd[], looks: { title: string; tone: Tone }): LooseEnd[] {
    const { model } = this.story;
    const ways = hasRole(node, 'selection') ? childrenWith(node, 'branch') : [node];
    const starts = ways.map((way, at) => {
      const sites = way.children.flatMap((line) => sitesWithin(model, line));
      const own = node.form === 'each' ? 'for each' : 'yes';
      const text = way === node ? own : (anyHoles(way).value?.text ?? `way ${at + 1}`);
      const wasTaken: WasTaken = ({ ran }) => sites.some((site) => ran.has(site));
      return {
        text,
        way,
        end: this.exit(pen, text, { at: way, port: 'inside' }, wasTaken, way === node ? undefined : way),
      };
    });
    const written = childrenOf(node, 'case').map(({ holes }) => holes.value?.text);
    const states =
      node.form === 'select-on' ? optionsFor({ model, at: node, form: 'case', name: 'value', others: {} }) : [];
    for (const { value } of states.filter((state) => !written.includes(state.value))) {
      const spec = { form: 'case', holes: { value }, children: [GAP] } as const;
      pen.words(value, value, { style: 'exit', out: pen.port(node, 'flow', value, { control: 'add', spec }) });
    }
    if (node.form === 'select')
      pen.row(
        'add',
        [pen.offer(node, 'Add a way', '+ way', { control: 'add', spec: { form: 'alternative', children: [GAP] } })],
        { style: 'close' },
      );
    const skips: WasTaken = (trace) => this.anyTaken(from)(trace) && !starts.some(({ end }) => end.wasTaken(trace));
    const after = this.exit(pen, 'afterwards', { at: node, port: 'next' }, skips);
    const answer = (trace: TurnTrace): string =>
      `${starts.find(({ end }) => end.wasTaken(trace))?.text ?? 'none'} on turn ${trace.turn}`;
    this.add(pen, node, from, looks, { answer });
    const ends = starts.flatMap(({ way, end }) => this.steps(flowOf(this.story, way), [end]));
    return node.form === 'select' && ends.length > 0 ? ends : [...ends, after];
  }

  private branch(step: BranchStep, node: Node, from: readonly LooseEnd[], isLast: boolean): LooseEnd[] {
    const pen = this.penFor('branch');
    const sitesOf = (steps: readonly FlowStep[]): Site[] =>
      steps.flatMap((one) => (one.kind === 'line' && one.node ? (this.story.model.siteOf.get(one.node) ?? []) : []));
    const took =
      (own: readonly FlowStep[], other: readonly FlowStep[]): WasTaken =>
      (trace) => {
        const ran = (site: Site): boolean => !trace.skipped.has(site);
        const wasPassedOver = sitesOf(other).length > 0 && !sitesOf(other).some(ran);
        return this.anyTaken(from)(trace) && (sitesOf(allSteps(own)).some(ran) || wasPassedOver);
      };
    writeCondition(pen, node, { lead: 'if', asks: true });
    const yes = this.exit(pen, 'yes', { at: node, port: 'yes' }, took(step.yes, step.no));
    const no = this.exit(pen, 'no', { at: node, port: 'no' }, took(step.no, step.yes));
    if (isLast) this.exit(pen, 'either way', { at: node, port: 'next' }, () => false);
    const answer = (trace: TurnTrace): string | undefined => {
      const side = [yes, no].find(({ wasTaken }) => wasTaken(trace));
      return side && `${side.place.port} on turn ${trace.turn}`;
    };
    this.add(
      pen,
      node,
      from,
      { title: 'Branch', tone: 'rule', chord: `when ${lineText(this.story.sources, node)}` },
      { answer },
    );
    return [...this.steps(step.yes, [yes]), ...this.steps(step.no, [no])];
  }
}
