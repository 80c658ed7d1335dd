import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { byId } from '../../compiler/program/ids';
import {
  childOf,
  childrenOf,
  childrenWith,
  hasHole,
  hasRole,
  isForm,
  isStatement,
  type Node,
  statementsOf,
} from '../../compiler/syntax/tree';
import { sentenceOf } from '../../compiler/syntax/sentence';
import { counted } from '../../compiler/text/wording';
import { Board, type CardRow, type Chip } from '../board';
import { headText, idOf, ownerName, titleOf } from '../naming';
import { pairsOf } from '../pairs';
import { boundsOf } from '../world/layout/frames';
import { layStates } from './machine';
import { GAP, laySteps, STEP } from './steps';

const BETWEEN_RULES = GAP * 1.6;

export function rulesIn(owner: Node): Node[] {
  return childrenWith(owner, 'rule');
}

/** How an action is typed, and what it takes. */
function settingsOf(action: Node<'define-action'>): Node[] {
  return action.children
    .filter((line) => !isStatement(line) && !isForm(line, 'phrases', 'topic'))
    .flatMap((line) => (line.form === 'grammar' ? line.children : [line]));
}

function triggerRows(story: Compilation, board: Board, rule: Node, id: string): CardRow[] {
  const gate = hasHole(rule, 'while') ? rule.holes.while?.text : undefined;
  const timing = sentenceOf(story.sources, rule);
  const rows: CardRow[] = [];
  if (gate) rows.push({ id: `${id}:while`, text: `while ${gate}`, style: 'wrapped' });
  else if (timing) rows.push({ id: `${id}:timing`, text: timing, style: 'wrapped' });
  for (const line of rule.form === 'define-action' ? settingsOf(rule) : [])
    rows.push(board.row({ id: idOf(story.model, line), text: headText(story, line), style: 'wrapped' }, line));
  return [...rows, board.addButton(id, '+ step', rule)];
}

function ruleNote(rule: Node): string | undefined {
  if (hasHole(rule, 'once') && rule.holes.once) return 'once';
  if (rule.form === 'define-action') return 'action';
  return rule.parent?.form === 'machine-state' ? rule.parent.holes.name?.text : undefined;
}

function layRules(story: Compilation, board: Board, rules: readonly Node[], top: number): void {
  let y = top;
  let earlier: string | undefined;
  for (const rule of rules) {
    const id = idOf(story.model, rule);
    const rows = triggerRows(story, board, rule, id);
    const card = board.add(
      { id, x: 0, y, tone: 'rule', title: titleOf(story, rule), note: ruleNote(rule), rows },
      rule,
    );
    if (earlier && rule.parent?.form === 'define-sequence')
      board.join(earlier, id, { path: 'straight', arrow: true, dashed: true });
    y = laySteps(story, board, rule, card) + BETWEEN_RULES;
    earlier = id;
  }
}

/** A timer's stages in a row, one to a turn. Gives the height that they take. */
function layStages({ model }: Compilation, board: Board, timer: Node): number {
  const cards = childrenOf(timer, 'timer-stage').map((stage, at) => {
    const [id, text] = [idOf(model, stage), childOf(stage, 'prose')?.holes.text?.text];
    const rows: CardRow[] = text ? [{ id: `${id}:text`, text, style: 'prose' }] : [];
    const title = stage.holes.word?.text ?? '';
    return board.add({ id, x: at * STEP, y: 0, tone: 'rule', title, note: `turn ${at + 1}`, rows }, stage);
  });
  for (const [from, to] of pairsOf(cards)) board.join(from.id, to.id, { arrow: true });
  return Math.max(0, ...cards.map(({ height }) => height + GAP));
}

/** The traits that bring an entity rules of theirs, in a row under its own. */
function layTraits(story: Compilation, board: Board, owner: Node): void {
  const { draft, sites } = story.model;
  const uses = entityMadeBy(story.model, owner)?.storyTraits ?? [];
  const traits = new Set(uses.flatMap(({ trait }) => sites[byId(draft.traits, trait).site] ?? []));
  const above = boundsOf(board.cards);
  const y = board.cards.length > 0 ? above.y + above.height + BETWEEN_RULES : 0;
  [...traits]
    .filter((trait) => rulesIn(trait).length > 0)
    .forEach((trait, at) => {
      const rows = rulesIn(trait).map((rule) => ruleRow(story, board, rule, titleOf(story, rule)));
      const [id, title] = [idOf(story.model, trait), titleOf(story, trait)];
      board.add({ id, x: at * STEP, y, tone: 'rule', title, note: 'from a trait', rows }, trait);
    });
}

/** A rule in one row, with how many steps it has. */
export function ruleRow({ model }: Compilation, board: Board, rule: Node, text: string): CardRow {
  const { length } = statementsOf(rule);
  const chips: Chip[] = length > 0 ? [{ text: counted(length, 'step'), tone: 'neutral' }] : [];
  return board.row({ id: idOf(model, rule), text, chips }, rule);
}

/** An owner's rules, with a machine's in its states and a person's in tables of topics. */
function allRulesOf({ model }: Compilation, owner: Node): Node[] {
  if (owner.form === 'define-machine') return childrenOf(owner, 'machine-state').flatMap(rulesIn);
  const tables = symbolOf(model, owner)?.references.filter(({ node }) => node.form === 'define-topics') ?? [];
  return [
    ...(hasRole(owner, 'rule') ? [owner] : []),
    ...rulesIn(owner),
    ...tables.flatMap(({ node }) => rulesIn(node)),
  ];
}

/** One owner's rules: each a trigger, and its steps in order. */
export function rulesBoard(story: Compilation, owner: Node): Board {
  const board = new Board();
  board.isPinned = true;
  board.subject = idOf(story.model, owner);
  board.owner = { name: ownerName(story, owner), node: owner };
  const top = owner.form === 'define-machine' ? layStates(story, board, owner) : layStages(story, board, owner);
  layRules(story, board, allRulesOf(story, owner), top);
  layTraits(story, board, owner);
  return board;
}
