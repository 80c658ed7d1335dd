import { counted } from '../../compiler/text/wording';
import type { Model } from '../../compiler/analysis/model';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { FORMS } from '../../language/forms';
import { childOf, childrenOf, hasRole, isForm, type Node, partsOf, walk } from '../../compiler/syntax/tree';
import { Board, type Card, CARD_WIDTH } from '../board';
import { headText, idOf, namedBy, ownerName, titleOf } from '../naming';
import { ruleRow, rulesIn } from './board';

const MOST_OWNERS = 400;
const MOST_ROWS = 6;
const COLUMNS = ['actions', 'traits', 'their users', 'the rest'] as const;

function hasRules(model: Model, node: Node): boolean {
  if (node.form !== 'create' && node.form !== 'story') return hasRole(node, 'rule-owner');
  const entity = entityMadeBy(model, node);
  return rulesIn(node).length > 0 || (entity?.storyTraits.length ?? 0) > 0;
}

function traitsAndActionsIn(model: Model, line: Node): Node[] {
  return namedBy(model, line).flatMap(({ kind, node }) => (kind === 'trait' || kind === 'action' ? [node] : []));
}

function columnOf(model: Model, node: Node): (typeof COLUMNS)[number] {
  if (node.form === 'define-action') return 'actions';
  if (node.form === 'define-trait') return 'traits';
  const lines = node.form === 'create' ? node.children.flatMap((line) => [line, ...partsOf(line)]) : [];
  return lines.some((line) => traitsAndActionsIn(model, line).length > 0) ? 'their users' : 'the rest';
}

function linesOf(owner: Node): readonly Node[] {
  if (owner.form === 'define-machine') return childrenOf(owner, 'machine-state');
  return owner.form === 'define-action' ? (childOf(owner, 'grammar')?.children ?? []) : rulesIn(owner);
}

function addOwner(story: Compilation, board: Board, owner: Node, x: number, y: number): Card {
  const [id, lines] = [idOf(story.model, owner), linesOf(owner)];
  const rows = lines.slice(0, MOST_ROWS).map((line) => {
    const isWritten = line.form === 'pattern' || owner.form === 'define-sequence';
    return ruleRow(story, board, line, isWritten ? headText(story, line) : titleOf(story, line));
  });
  if (lines.length > MOST_ROWS)
    rows.push({ id: `${id}#more`, text: `and ${lines.length - MOST_ROWS} more`, style: 'quiet' });
  const note = isForm(owner, 'create', 'story', 'define-topics') ? undefined : FORMS[owner.form].label.toLowerCase();
  const tone = owner.form === 'create' ? 'world' : 'rule';
  return board.add({ id, x, y, tone, title: ownerName(story, owner), note, rows }, owner);
}

function joinUses(model: Model, board: Board, owners: readonly Node[]): void {
  const shown = new Set(owners);
  for (const owner of owners) {
    const joined = new Set([owner]);
    walk(owner, (line) => {
      for (const used of traitsAndActionsIn(model, line)) {
        if (!shown.has(used) || joined.has(used)) continue;
        joined.add(used);
        board.join(idOf(model, used), idOf(model, owner), { dashed: used.form !== 'define-trait', tone: 'rule' }, line);
      }
    });
  }
}

/** Every owner of rules, with traits joined to their things and actions to the rules that answer them. */
export function overviewBoard(story: Compilation): Board {
  const { model } = story;
  const board = new Board();
  const all = model.declarations.filter((node) => hasRules(model, node));
  // Where there are too many, it is entities that are left out.
  const owners = all
    .toSorted((a, b) => Number(a.form === 'create') - Number(b.form === 'create'))
    .slice(0, MOST_OWNERS);
  const shown = new Set(owners);
  const tallest = Math.max(620, Math.sqrt(owners.length) * 170);
  let x = 0;
  for (const column of COLUMNS) {
    const isJoined = column === 'actions' || column === 'traits';
    let y = 0;
    for (const owner of all.filter((node) => shown.has(node) && columnOf(model, node) === column)) {
      if (y > tallest && !isJoined) [x, y] = [x + CARD_WIDTH + 30, 0];
      y += addOwner(story, board, owner, x, y).height + 22;
    }
    if (y > 0) x += CARD_WIDTH + (isJoined ? 80 : 30);
  }
  if (all.length > owners.length) {
    const rows = [{ id: 'more#text', text: 'Find them in the outline', style: 'quiet' as const }];
    board.add({ id: 'more', x: 0, y: -90, tone: 'neutral', title: counted(all.length - owners.length, 'other'), rows });
  }
  joinUses(model, board, owners);
  return board;
}
