import { type JSX, useEffect, useMemo } from 'react';
import { useReactFlow, useViewport, useViewportStore } from 'reactflow';
import { useStore } from 'zustand';
import type { Position } from '../../engine/compiler/text/span';
import type { Project } from '../../src/studio/project';
import { blocksOf } from '../../src/studio/team/changes';
import { companyOf } from '../../src/studio/team/presence';
import { positionOf } from '../../src/studio/team/presence-format';
import type { CanvasBoard } from '../graphs/canvas/board';
import type { ShownCard, ShownDrawing } from '../graphs/canvas/context';
import { useProject } from '../studio/context';
import { NameTag, personClass } from './People';

interface Props {
  readonly view: string;
  readonly board: CanvasBoard;
  readonly drawing: ShownDrawing;
}

/** Of the cards with a line in the same block, the one whose line is the nearest at or above a place. */
function cardAt(
  project: Project,
  { lineOf }: CanvasBoard,
  cards: readonly ShownCard[],
  at: Position,
): string | undefined {
  const block = blocksOf(project.document.getState().sources).findLast(
    ({ file, start }) => file === at.file && start <= at.offset,
  );
  let best: { id?: string; start: number } = { start: (block?.start ?? Infinity) - 1 };
  const items = [
    ...cards.map(({ id }) => [id, id] as const),
    ...cards.flatMap(({ id, rows }) => rows.map((row) => [id, row.id] as const)),
  ];
  for (const [id, item] of items) {
    const known = lineOf(item);
    const line = known?.file === at.file ? project.revisions.follow(known) : undefined;
    if (line && line.start <= at.offset && line.start > best.start) best = { id, start: line.start };
  }
  return best.id;
}

/** Tells the others what this canvas shows, and shows what the one who is followed sees. */
function useSharedCamera(subject: string, hasCards: boolean): void {
  const [company, flow, { x, y, zoom }] = [companyOf(useProject()), useReactFlow(), useViewport()];
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  const theirs = useStore(company, ({ leader }) => (leader?.camera?.subject === subject ? leader.camera : undefined));
  useEffect(() => {
    company.tell({ camera: { subject, x: (width / 2 - x) / zoom, y: (height / 2 - y) / zoom, zoom } });
    return () => company.tell({ camera: undefined });
  }, [company, subject, x, y, zoom, width, height]);
  // The canvas also moves by itself, to open a board or to show a selection, and is brought back.
  useEffect(() => {
    if (!theirs || !hasCards) return;
    const wanted = { x: width / 2 - theirs.x * theirs.zoom, y: height / 2 - theirs.y * theirs.zoom, zoom: theirs.zoom };
    if (Math.hypot(wanted.x - x, wanted.y - y) > 1 || wanted.zoom !== zoom) void flow.setViewport(wanted);
  }, [flow, theirs, hasCards, x, y, zoom, width, height]);
}

/** Rings the cards that others have selected, here or in any other view. */
export function CanvasPresence({ view, board, drawing: { cards } }: Props): JSX.Element {
  const project = useProject();
  const [peers, { x, y, zoom }] = [useStore(companyOf(project), (state) => state.peers), useViewport()];
  useSharedCamera(`${view} ${board.subject}`.slice(0, 200), cards.length > 0);
  // Peers change with each pan of theirs, and a large board is slow to search.
  const selections = JSON.stringify(peers.map(({ name, selected }) => ({ name, selected })));
  const rings = useMemo(() => {
    const names = new Map<string | undefined, string[]>();
    for (const { name, selected } of JSON.parse(selections) as typeof peers) {
      const position = positionOf(project.document, selected);
      const id = position && cardAt(project, board, cards, position);
      names.set(id, [...new Set([...(names.get(id) ?? []), name])]);
    }
    return cards.flatMap((card) =>
      names.has(card.id) && !card.isWaiting ? { card, names: names.get(card.id) ?? [] } : [],
    );
  }, [project, board, cards, selections]);
  return (
    <>
      {rings.map(({ card, names }) => (
        <div
          key={card.id}
          className={`team-ring ${personClass(names[0] ?? '')}`}
          data-ring={card.title}
          style={{
            left: card.x * zoom + x,
            top: card.y * zoom + y,
            width: card.width * zoom,
            height: card.height * zoom,
          }}
        >
          <div className="team-tags">
            {names.map((name) => (
              <NameTag key={name} name={name} />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
