import { useEffect } from 'react';
import { listIn } from '../../../engine/compiler/analysis/analysis';
import { entityMadeBy } from '../../../engine/compiler/analysis/symbols';
import type { Compilation } from '../../../engine/compiler/compilation';
import type { Board } from '../../../engine/graphs/board';
import { RULE_HOLDERS } from '../../../engine/graphs/naming';
import { entityKeys, keyOfItem } from '../../../engine/graphs/world/keys';
import { sitesOf } from '../../../engine/playtest/run';
import type { Node } from '../../../engine/compiler/syntax/tree';
import { remembering } from '../../../engine/compiler/text/remembering';
import { usePlay, worldOf } from '../../../src/studio/play';
import { shadesUntested, useTests } from '../../../src/studio/tests';
import { useMarks } from './context';

const idsByNode = remembering(({ nodes }: Board) => {
  const index = new Map<Node, string[]>();
  for (const [id, line] of nodes) if (!id.endsWith(':add')) listIn(index, line).push(id);
  return index;
});

const statefulRows = remembering(({ cards }: Board) =>
  cards.flatMap(({ rows }) => rows.filter(({ chips }) => chips?.some(({ isState }) => isState))),
);

/** The items that stand for a node, or else for the nearest node around it that has any. */
export function itemsFor(board: Board, node: Node | undefined): readonly string[] {
  const index = idsByNode(board);
  for (let at = node; at; at = at.parent) if (index.has(at)) return index.get(at)!;
  return [];
}

const TESTABLE: readonly string[] = [
  ...RULE_HOLDERS,
  'define-phrase',
  'phrase-entry',
  'own-phrase',
  'phrase',
  'award',
  'change',
  'step',
  'rank',
  'win',
  'lose',
  'kill',
  'refuse',
  'refuse-when',
  'must',
];

/** An entity's own lines are read on most turns, so of those only its rules light up. */
function canBeLit(node: Node | undefined): boolean {
  if (node?.form === 'create') return false;
  return node?.parent?.form !== 'create' || node.form === 'clause' || node.form === 'every-turn';
}

/** Keeps the canvas following the selection, play and the tests. */
export function useLiveMarks(board: Board, story: Compilation, selected: Node | undefined): void {
  const [play, tests, shades] = [usePlay(), useTests(), shadesUntested.use()];
  useEffect(() => {
    const marks = new Map([...board.nodes.keys()].map((id) => [id, 'line']));
    const states = new Map<string, string>();
    const mark = (items: readonly string[], name: string): void =>
      items.forEach((id) => marks.get(id)!.includes(name) || marks.set(id, `${marks.get(id)} ${name}`));
    const { sites, siteOf, draft } = story.model;
    const [world, turn] = [worldOf(play), play.turns.findLast(({ seat }) => seat === play.seat)];
    mark(itemsFor(board, selected), 'chosen');
    if (world && turn && play.story === story) {
      for (const site of turn.step > 0 ? sitesOf(turn.events) : [])
        if (canBeLit(sites[site])) mark(itemsFor(board, sites[site]), 'lit');
      for (const { id } of statefulRows(board)) {
        const thing = world.game.things[entityKeys(story.model).ids.get(keyOfItem(id)) ?? -1];
        if (thing) states.set(id, thing.states[world.get(thing.state)]!);
      }
      mark(itemsFor(board, sites[draft.entities[turn.status.roomId]!.site]), 'here');
      draft.scores.forEach(
        ({ site }, at) => world.is(world.game.earned[at]!) && mark(itemsFor(board, sites[site]), 'earned'),
      );
    }
    if (shades && tests.story === story) {
      const isRoom = (node: Node): boolean => entityMadeBy(story.model, node)?.kind === 'room';
      for (const [id, node] of board.nodes)
        if (
          !id.endsWith(':add') &&
          (TESTABLE.includes(node.form) || (id.startsWith('entity:') && !id.includes('@') && isRoom(node))) &&
          !tests.report?.reached.has(siteOf.get(node) ?? -1)
        )
          mark([id], 'untested');
    }
    useMarks.setState({ marks, states });
  }, [board, story, selected, play, tests, shades]);
}
