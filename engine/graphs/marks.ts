import { listIn } from '../compiler/analysis/analysis';
import type { Model } from '../compiler/analysis/model';
import { byId, type Site } from '../compiler/program/ids';
import { hasRole, isForm, type Node } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import type { Playing } from '../playtest/replayer';
import { sitesOf } from '../playtest/run';
import type { QueryContext } from '../service/context';
import { type Board, type Card, type CardRow } from './board';

export type Mark = 'chosen' | 'lit' | 'here' | 'earned' | 'untested' | 'untaken';

/** What play has changed in a card or row. None of it changes a card's size. */
export type InPlay = Partial<Pick<Card, 'note'> & Pick<CardRow, 'text' | 'chips' | 'progress' | 'afloat'>>;

/** All that follows the selection, play and the tests, by the item's id. Items with nothing to show are left out. */
export interface Marks {
  /** The first of the items that are marked as chosen. */
  readonly chosen: string | undefined;
  readonly marks: ReadonlyMap<string, readonly Mark[]>;
  readonly inPlay: ReadonlyMap<string, InPlay>;
}

/** The sites that the tests reach in one revision. */
export interface Coverage {
  readonly reached: ReadonlySet<Site>;
  readonly revision: number;
}

/** What one view adds to the marks that all have. */
export interface ViewMarking {
  /** Only the map shows where the player is. */
  readonly isMap?: boolean;
  readonly inPlay?: ReadonlyMap<string, InPlay>;
  /** Items that a test can reach, besides rules and what they do. */
  readonly testable?: ReadonlySet<string>;
  /** Cards and wires of a flow, which are lit by the way that the turn took rather than by their lines. */
  readonly path?: ReadonlyMap<string, Mark | undefined>;
}

const idsByNode = remembering((nodes: Board['nodes']) => {
  const index = new Map<Node, string[]>();
  for (const [id, node] of nodes) listIn(index, node).push(id);
  return index;
});

/** The items that stand for a node, or else for the nearest node around it that has any. */
function itemsFor(nodes: Board['nodes'], node: Node | undefined): readonly string[] {
  return node ? (idsByNode(nodes).get(node) ?? itemsFor(nodes, node.parent)) : [];
}

function isTestable(node: Node): boolean {
  const roles = ['rule', 'refusal', 'ending'] as const;
  return (
    roles.some((role) => hasRole(node, role)) ||
    isForm(node, 'define-phrase', 'phrase-entry', 'own-phrase', 'phrase', 'award', 'change', 'step', 'rank')
  );
}

/** An entity's own lines are read on most turns, so of those only its rules light up. */
function canBeLit(node: Node | undefined): boolean {
  if (node?.form === 'create') return false;
  return node?.parent?.form !== 'create' || hasRole(node, 'reaction');
}

/** The play, unless it is of an earlier text, whose sites and ids mean nothing in this one. */
export function currentPlay(context: QueryContext): Playing | undefined {
  return context.lastValid === context.story ? context.playing() : undefined;
}

function linesInPlay(
  { sites, draft }: Model,
  { run, seat, world }: Playing,
  isMap: boolean,
): [Mark, (Node | undefined)[]][] {
  const turn = run.turns.findLast((candidate) => candidate.seat === seat);
  if (!turn) return [];
  const ran = turn.step > 0 ? sitesOf(turn.events).map((site) => sites[site]) : [];
  return [
    ['lit', ran.filter(canBeLit)],
    ['here', isMap ? [sites[draft.entities[turn.status.roomId]?.site ?? -1]] : []],
    ['earned', earnedIn(world).map(({ site }) => sites[site])],
  ];
}

export function earnedIn(world: Playing['world']): Model['draft']['scores'] {
  const { earned, program } = world.game;
  return earned.flatMap((slot, at) => (world.is(slot) ? byId(program.scores, at) : []));
}

export function marksOn(
  context: QueryContext,
  nodes: Board['nodes'],
  coverage: Coverage | undefined,
  { inPlay = new Map(), testable, path = new Map(), isMap = false }: ViewMarking,
): Marks {
  const { model, revision } = context.story;
  const marks = new Map<string, Mark[]>();
  const add = (ids: readonly string[], mark: Mark): void => {
    for (const id of new Set(ids)) listIn(marks, id).push(mark);
  };
  const chosen = itemsFor(nodes, context.selected()?.node);
  add(chosen, 'chosen');

  const playing = currentPlay(context);
  for (const [mark, lines] of playing ? linesInPlay(model, playing, isMap) : [])
    add(
      lines.flatMap((line) => itemsFor(nodes, line)).filter((id) => !path.has(id)),
      mark,
    );
  for (const [id, mark] of path) if (mark) add([id], mark);

  if (coverage?.revision === revision)
    for (const [node, ids] of idsByNode(nodes))
      if (!coverage.reached.has(model.siteOf.get(node) ?? -1))
        add(isTestable(node) ? ids : ids.filter((id) => testable?.has(id)), 'untested');
  return { chosen: chosen[0], marks, inPlay };
}
