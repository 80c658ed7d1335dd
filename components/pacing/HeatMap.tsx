import type { JSX } from 'react';
import { ViewportPortal } from 'reactflow';
import { useStore } from 'zustand';
import { pacingFor } from '../../src/studio/pacing';
import type { ShownDrawing } from '../graphs/canvas/context';
import { useProject } from '../studio/context';

/** On a large map only the warmest rooms are marked. */
const MOST_ROOMS = 300;

/** Tints each room by the turns that a simulated player takes in it. */
export default function HeatMap({ drawing }: { readonly drawing: ShownDrawing }): JSX.Element | null {
  const heat = useStore(pacingFor(useProject()), ({ showsHeat, result }) => showsHeat && result?.heat);
  if (!heat) return null;
  const rooms = drawing.cards
    .flatMap((card) => [heat.get(card.id) ?? []].flat().map((turns) => ({ card, turns })))
    .sort((a, b) => b.turns - a.turns)
    .slice(0, MOST_ROOMS);
  const most = rooms[0]?.turns || 1;
  return (
    <ViewportPortal>
      {rooms.map(({ card: { id, title, x, y, width, height }, turns }) => (
        <div
          key={id}
          className="heat"
          data-heat={title}
          style={{ left: x, top: y, width, height, '--heat': `${Math.round((100 * turns) / most)}%` } as object}
        >
          <span>{turns === 0 ? 'nobody' : `${turns < 10 ? turns : Math.round(turns)} turns`}</span>
        </div>
      ))}
    </ViewportPortal>
  );
}
