import { counted } from '../../compiler/text/wording';
import { entityMadeBy, symbolOf } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { type FormId, FORMS } from '../../language/forms';
import { childOf, childrenOf, holeText, isForm, isStatement, type Node } from '../../compiler/syntax/tree';
import { Board, type Card, CARD_WIDTH, type CardRow, type Chip } from '../board';
import { boundsOf } from '../world/layout/frames';
import { headText, idOf, namedBy, RULE_HOLDERS, RULE_OWNERS, saidBy, titleOf, toneOf } from '../naming';

const [STEP, GAP] = [CARD_WIDTH + 44, 30];
/** A longer chain goes on below, so that a rule stays readable without zooming out. */
const MOST_ACROSS = 3;

export function isRuleOwner({ form }: Node): boolean {
  return form === 'story' || form === 'create' || RULE_OWNERS.includes(form);
}

export function rulesIn(owner: Node): Node[] {
  return childrenOf(owner, ...RULE_HOLDERS);
}

function stepsOf(holder: Node): Node[] {
  return [holder.holes.statement?.node ?? [], holder.children].flat().filter(isStatement);
}

function statementRows(story: Compilation, node: Node, id: string): CardRow[] {
  const said = saidBy(story.model, node);
  const score = namedBy(story.model, node).find(({ kind }) => kind === 'score');
  const when = holeText(node, 'when');
  const line = headText(story, node).replace(when ? ` when ${when}` : '', '');
  const text =
    node.form === 'refuse-when' || node.form === 'must'
      ? holeText(node, 'condition')!
      : line.replace(
          /^\S+ ?/,
          node.form === 'adjust' || node.form === 'ordinal' || node.form === 'act' || node.form === 'timer' ? '$&' : '',
        );
  const main: CardRow[] = [];
  if (score)
    main.push({
      id: `${id}:score`,
      text: `of ${score.owner?.name ?? 'the story'}`,
      chips: [{ text: `${score.name} · ${holeText(score.node, 'worth')}`, tone: 'score' }],
    });
  else if (text !== '' && (!said || node.holes.condition)) main.push({ id: `${id}:text`, text, style: 'wrapped' });
  return [
    ...(when ? [{ id: `${id}:when`, text: `when ${when}`, style: 'wrapped' as const }] : []),
    ...main,
    ...(said ? [{ id: `${id}:said`, text: said.text, style: 'prose' as const }] : []),
  ];
}

function branchTitle(branch: Node, at: number): string {
  return branch.form === 'case' ? `When ${holeText(branch, 'value')}` : `Alternative ${at + 1}`;
}

const SHORT_TITLES: Readonly<Partial<Record<FormId, string>>> = { phrase: 'Say', award: 'Award' };

/** Lays out a run of statements to the right of `from`, with each block's branches below. Gives the lowest edge. */
function layChain(story: Compilation, board: Board, holder: Node, from: Card, label?: string): number {
  const left = from.x + STEP;
  let [previous, top, bottom, column] = [from, from.y, from.y + from.height, 0];
  for (const node of stepsOf(holder)) {
    const id = idOf(story.model, node);
    if (column === MOST_ACROSS) [top, column] = [bottom + GAP, 0];
    const key = holeText(node, 'phrase');
    const title = SHORT_TITLES[node.form] ?? FORMS[node.form].label;
    const adds: CardRow[] =
      node.form === 'select' || node.form === 'select-on'
        ? [
            board.bind(
              { id: `${id}:add`, text: node.form === 'select' ? '+ alternative' : '+ case', style: 'button' },
              node,
            ),
          ]
        : [];
    const card = board.add(
      {
        id,
        x: left + column * STEP,
        y: top,
        tone: toneOf(node),
        title,
        note: key,
        rows: [...statementRows(story, node, id), ...adds],
      },
      node,
    );
    board.join(previous.id, id, {
      path: column === 0 && previous !== from ? 'drop' : 'flow',
      label: previous === from ? label : undefined,
      arrow: true,
    });
    [previous, bottom, column] = [card, Math.max(bottom, top + card.height), column + 1];
    const branches = FORMS[node.form].body === 'statement' ? [node] : childrenOf(node, 'case', 'alternative');
    branches.forEach((branch, at) => {
      const branchId = `${idOf(story.model, branch)}:branch`;
      const head = board.add(
        {
          id: branchId,
          x: card.x + 30,
          y: bottom + GAP,
          width: CARD_WIDTH - 30,
          tone: 'neutral',
          title: branch === node ? 'Then' : branchTitle(branch, at),
          rows: [board.bind({ id: `${branchId}:add`, text: '+ step', style: 'button' }, branch)],
        },
        branch,
      );
      board.join(id, branchId, { path: 'drop', dashed: true });
      bottom = layChain(story, board, branch, head);
      column = MOST_ACROSS;
    });
  }
  return bottom;
}

function timingOf(story: Compilation, rule: Node): string | undefined {
  if (isForm(rule, 'at-turn', 'later', 'becomes', 'when-expires', 'when-moves', 'hearing', 'machine-effect'))
    return headText(story, rule);
  if (rule.form !== 'clause') return undefined;
  return holeText(rule, 'phase') === 'on' ? 'as it is tried' : 'once it has succeeded';
}

function triggerRows(story: Compilation, board: Board, rule: Node, id: string): CardRow[] {
  const gate = holeText(rule, 'while');
  const lines =
    rule.form === 'define-action'
      ? rule.children
          .filter((line) => !isStatement(line) && line.form !== 'phrases' && line.form !== 'topic')
          .flatMap((line) => (line.form === 'grammar' ? line.children : [line]))
      : [];
  const timing = timingOf(story, rule);
  const lead = gate ? `while ${gate}` : timing;
  return [
    ...(lead ? [{ id: `${id}:${gate ? 'while' : 'timing'}`, text: lead, style: 'wrapped' as const }] : []),
    ...lines.map((line) =>
      board.bind({ id: idOf(story.model, line), text: headText(story, line), style: 'wrapped' as const }, line),
    ),
    board.bind({ id: `${id}:add`, text: '+ step', style: 'button' as const }, rule),
  ];
}

function ruleNote(rule: Node): string | undefined {
  if (rule.holes.once) return 'once';
  if (rule.form === 'define-action') return 'action';
  return rule.form === 'machine-effect' ? holeText(rule.parent, 'name') : undefined;
}

function layRules(story: Compilation, board: Board, rules: readonly Node[], top: number): void {
  let y = top;
  let earlier: Card | undefined;
  for (const rule of rules) {
    const id = idOf(story.model, rule);
    const note = ruleNote(rule);
    const card = board.add(
      { id, x: 0, y, tone: 'rule', title: titleOf(story, rule), note, rows: triggerRows(story, board, rule, id) },
      rule,
    );
    if (earlier && rule.parent?.form === 'define-sequence')
      board.join(earlier.id, id, { path: 'straight', arrow: true, dashed: true });
    y = layChain(story, board, rule, card) + GAP * 1.6;
    earlier = card;
  }
}

function stateNote(state: Node, starts: string | undefined): string | undefined {
  if (state.holes.terminal) return 'terminal';
  return holeText(state, 'name') === starts ? 'start' : undefined;
}

function layMachine(story: Compilation, board: Board, machine: Node): void {
  const states = childrenOf(machine, 'machine-state');
  const starts = holeText(childOf(machine, 'machine-starts'), 'state') ?? holeText(states[0], 'name');
  states.forEach((state, at) => {
    const id = idOf(story.model, state);
    const [row, column] = [Math.floor(at / 3), at % 3];
    const note = stateNote(state, starts);
    board.add(
      {
        id,
        x: (row % 2 ? 2 - column : column) * (CARD_WIDTH + 190),
        y: row * 170,
        tone: 'rule',
        title: titleOf(story, state),
        note,
        rows: [board.bind({ id: `${id}:add`, text: '+ way out or effect', style: 'button' }, state)],
      },
      state,
    );
    for (const line of state.children.filter(({ holes }) => holes.to)) {
      const target = states.find((other) => holeText(other, 'name') === holeText(line, 'to'));
      const isNext =
        target === states[at + 1] &&
        state.children.find(({ holes }) => holes.to?.text === holeText(line, 'to')) === line;
      if (target)
        board.join(
          id,
          idOf(story.model, target),
          {
            id: idOf(story.model, line),
            path: isNext ? 'straight' : 'bowed',
            arrow: true,
            tone: 'rule',
            label: headText(story, line).replace(/^when |:.*$/g, ''),
          },
          line,
        );
    }
  });
  layRules(story, board, states.flatMap(rulesIn), Math.ceil(states.length / 3) * 170);
}

/** A timer's stages in a row, one to a turn. Gives the height that they take. */
function layStages({ model }: Compilation, board: Board, timer: Node): number {
  const cards = childrenOf(timer, 'timer-stage').map((stage, at) => {
    const [id, text] = [idOf(model, stage), holeText(childOf(stage, 'prose'), 'text')];
    const rows: CardRow[] = text ? [{ id: `${id}:text`, text, style: 'prose' }] : [];
    return board.add(
      { id, x: at * STEP, y: 0, tone: 'rule', title: holeText(stage, 'word') ?? '', note: `turn ${at + 1}`, rows },
      stage,
    );
  });
  cards.slice(1).forEach(({ id }, at) => board.join(cards[at]!.id, id, { arrow: true }));
  return Math.max(0, ...cards.map(({ height }) => height + GAP));
}

/** The traits that bring an entity rules of theirs, in a row under its own. */
function layTraits(story: Compilation, board: Board, owner: Node): void {
  const { draft, sites } = story.model;
  const entity = entityMadeBy(story.model, owner);
  const traits = entity?.storyTraits.map(({ trait }) => sites[draft.traits[trait]!.site]!) ?? [];
  const above = boundsOf(board.cards);
  const y = board.cards.length > 0 ? above.y + above.height + GAP * 1.6 : 0;
  [...new Set(traits)]
    .filter((trait) => rulesIn(trait).length > 0)
    .forEach((trait, at) => {
      const rows = rulesIn(trait).map((rule) => ruleRow(story, board, rule, titleOf(story, rule)));
      const title = titleOf(story, trait);
      board.add(
        { id: idOf(story.model, trait), x: at * STEP, y, tone: 'rule', title, note: 'from a trait', rows },
        trait,
      );
    });
}

/** A rule in one row, with how many steps it has. */
export function ruleRow({ model }: Compilation, board: Board, rule: Node, text: string): CardRow {
  const { length } = stepsOf(rule);
  const chips: Chip[] = length > 0 ? [{ text: counted(length, 'step'), tone: 'neutral' }] : [];
  return board.bind({ id: idOf(model, rule), text, chips }, rule);
}

/** One owner's rules: each a trigger, and its steps in order. */
export function rulesBoard(story: Compilation, owner: Node): Board {
  const board = new Board();
  const topics =
    symbolOf(story.model, owner)
      ?.references.filter(({ node }) => node.form === 'define-topics')
      .flatMap(({ node }) => rulesIn(node)) ?? [];
  if (owner.form === 'define-machine') layMachine(story, board, owner);
  else
    layRules(
      story,
      board,
      [
        ...(owner.form === 'define-action' || owner.form === 'start-block' ? [owner] : []),
        ...rulesIn(owner),
        ...topics,
      ],
      owner.form === 'define-timer' ? layStages(story, board, owner) : 0,
    );
  layTraits(story, board, owner);
  return board;
}
