import { blocksOf } from '../../compiler/analysis/characters/rows';
import { termsOf } from '../../compiler/analysis/entity-names';
import { symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { lineText } from '../../compiler/syntax/sentence';
import {
  anyHoles,
  childOf,
  childrenOf,
  childrenWith,
  declarationOf,
  hasHole,
  hasRole,
  isForm,
  type Node,
} from '../../compiler/syntax/tree';
import { capitalize } from '../../compiler/text/names';
import { canHold } from '../../editing/can-hold';
import { type Board, type Field, WIDE } from '../board';
import { writeGate } from '../cards/conditions';
import { FlowDrawer } from '../cards/flow';
import { adder, writeMembers, writeStates, writeTraits } from '../cards/owner';
import { FlowBoard } from '../cards/paths';
import { Pen } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import { addNeighbourhood } from '../causes/board';
import { idOf, namedBy, ownerName } from '../naming';
import { drawMachine } from './machine';

const MOST_BEARERS = 12;

function drawRule(story: Compilation, board: FlowBoard, rule: Node): void {
  const { action, spellings, entity } = anyHoles(rule);
  const id = board.newId(`${board.subject}#${rule.form} ${(action ?? entity)?.text ?? (spellings ? 'words' : '')}`);
  const pen = new Pen(story, board, id);
  pen.row('sentence', pen.sentence(rule));
  const more = [writeGate(pen, rule) ?? [], hasHole(rule, 'once') ? pen.hole(rule, 'once') : []].flat();
  pen.row('more', more);
  const corner = hasHole(rule, 'phase') ? pen.hole(rule, 'phase') : undefined;
  const out = pen.port(rule, 'flow', 'next', { control: 'step', port: 'inside' });
  const chord = lineText(story.sources, rule);
  board.add({ id, group: id, width: WIDE, tone: 'rule', title: 'When', corner, chord, rows: pen.rows, out }, rule);
  new FlowDrawer(story, board, rule, { id, group: id }).draw();
}

function writeAction(pen: Pen, action: Node): Field[] {
  for (const pattern of childrenOf(childOf(action, 'grammar'), 'pattern'))
    pen.row(
      'pattern',
      ['>', pen.hole(pattern, 'pattern', pattern.holes.pattern?.text), pen.remover(pattern, 'this command')],
      {},
      pattern,
    );
  pen.row('try', [pen.offer(action, 'Try a command', '+ try or add a command', { control: 'command' })], {
    style: 'close',
  });
  for (const line of childrenOf(action, 'slot-scope', 'slot-greedy', 'slot-type', 'refuse-without', 'otherwise')) {
    pen.row(line.form, [...pen.sentence(line), pen.remover(line, 'this line')], {}, line);
    writeSaid(pen, line);
  }
  const hasFallback = childOf(action, 'otherwise') !== undefined;
  return hasFallback
    ? []
    : [
        pen.offerAtOnce(action, 'Add a reply', '+ reply if no rule answers', {
          control: 'add',
          spec: { form: 'otherwise', holes: { phrase: '' } },
        }),
      ];
}

function writeStages(pen: Pen, timer: Node): Field[] {
  for (const [at, stage] of childrenOf(timer, 'timer-stage').entries()) {
    pen.row(`stage ${at}`, [`turn ${at + 1}:`, ...pen.sentence(stage), pen.remover(stage, 'this stage')], {}, stage);
    pen.prose(stage, `Stage ${at + 1}`, { style: 'close' });
  }
  return [adder(pen, timer, 'stage', 'timer-stage')];
}

function dataAdder(pen: Pen, trait: Node): Field {
  const data = childOf(trait, 'data');
  if (data) return adder(pen, data, 'data', 'data-field');
  return adder(pen, trait, 'data', 'data', {}, [{ form: 'data-field', holes: { name: '', type: 'number' } }]);
}

/** Traits are wired to the things that have them. */
function drawTraitWires(story: Compilation, board: Board, owner: Node, ownId: string): void {
  const { model } = story;
  const isTrait = owner.form === 'define-trait';
  const uses = isTrait ? (symbolOf(model, owner)?.references.map(({ node }) => node) ?? []) : termsOf(owner);
  for (const term of uses.filter(({ form }) => form === 'trait-use').slice(0, MOST_BEARERS)) {
    const other = isTrait ? declarationOf(term) : namedBy(model, term).find(({ kind }) => kind === 'trait')?.node;
    if (!other) continue;
    const pen = new Pen(story, board, board.newId(`${ownId} ${idOf(model, other)}`));
    const count = childrenWith(other, 'rule').length;
    pen.row('open', [
      pen.press(other, 'Open its rules', count > 0 ? `its own rules (${count}) ›` : 'open ›', { control: 'open' }),
    ]);
    const ports = isTrait
      ? { in: { type: 'trait' } as const }
      : { out: pen.port(other, 'trait', 'has it', { control: 'bearer' }) };
    board.add({
      id: pen.id,
      group: ownId,
      width: 170,
      tone: isTrait ? 'world' : 'rule',
      title: ownerName(story, other),
      rows: pen.rows,
      ...ports,
    });
    board.targets.set(pen.id, other);
    board.join(isTrait ? ownId : pen.id, isTrait ? pen.id : ownId, { tone: 'rule', dashed: true }, term);
  }
}

function drawOwner(story: Compilation, board: FlowBoard, owner: Node): void {
  const id = `${board.subject}#owner`;
  const [pen, symbol] = [new Pen(story, board, id), symbolOf(story.model, owner)];
  const buttons: Field[] = [];
  if (owner.form === 'create') writeTraits(pen, owner);
  if (owner.form === 'define-action') buttons.push(...writeAction(pen, owner));
  if (owner.form === 'define-timer') buttons.push(...writeStages(pen, owner));
  buttons.push(...writeStates(pen, owner));
  writeMembers(pen, owner);
  if (canHold(owner, 'counter')) buttons.push(adder(pen, owner, 'counter', 'counter'));
  if (owner.form === 'define-trait') buttons.push(dataAdder(pen, owner));
  const isRule = hasRole(owner, 'rule');
  if (!isRule)
    buttons.unshift(
      pen.offer(owner, 'Add a rule', owner.form === 'define-sequence' ? '+ step' : '+ rule', { control: 'rule' }),
    );
  pen.row('more', buttons);
  const start =
    isRule &&
    pen.words('start', 'then', {
      style: 'exit',
      out: pen.port(owner, 'flow', 'next', { control: 'step', port: 'inside' }),
    });
  const card = {
    id,
    group: id,
    width: WIDE + 30,
    tone: owner.form === 'create' ? 'world' : 'rule',
    title: symbol?.name ?? capitalize(ownerName(story, owner)),
    name: symbol && pen.name(symbol),
    note: isForm(owner, 'create', 'story', 'start-block') ? undefined : owner.row.label.toLowerCase(),
    in: owner.form === 'create' ? ({ type: 'trait' } as const) : undefined,
    out: owner.form === 'define-trait' ? pen.port(owner, 'trait', 'has it', { control: 'bearer' }) : undefined,
  } as const;
  board.add({ ...card, rows: pen.rows }, owner);
  if (isForm(owner, 'create', 'define-trait')) drawTraitWires(story, board, owner, id);
  if (start) new FlowDrawer(story, board, owner, { id, group: id }).draw(start.id);
}

/** One owner's rules, each as a flow, above what they depend on and set off. */
export function rulesBoard(story: Compilation, owner: Node): FlowBoard {
  const board = new FlowBoard();
  board.layout = 'stacked';
  board.subject = idOf(story.model, owner);
  board.owner = { name: ownerName(story, owner), node: owner };
  const tables = owner.form === 'create' ? blocksOf(story.model, symbolOf(story.model, owner), 'define-topics') : [];
  if (owner.form === 'define-machine') drawMachine(story, board, owner);
  else drawOwner(story, board, owner);
  for (const rule of [owner, ...tables].flatMap((block) => childrenWith(block, 'rule'))) drawRule(story, board, rule);
  addNeighbourhood(story, board, [owner, ...tables]);
  return board;
}
