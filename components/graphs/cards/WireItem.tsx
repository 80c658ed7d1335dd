import { Lock } from 'lucide-react';
import { memo } from 'react';
import { BaseEdge, EdgeLabelRenderer, type EdgeProps, useInternalNode } from 'reactflow';
import { courseAlong, plainRoute } from '../../../engine/graphs/layout/wiring';
import { openSearch, useCanvas, useStanding, type WireEdge } from '../canvas/context';
import { useMark } from '../canvas/marks';
import { choosing } from './choosing';
import { dropTarget } from './drop-target';

/** A label breaks after its dot, if what follows fits on a line. */
const withNameWhole = (label: string): string =>
  label.replace(/(?<=· ).{1,13}$/, (name) => name.replaceAll(' ', '\u00a0'));

const LockButton = memo(function LockButton({ wire }: { readonly wire: string }) {
  const canvas = useCanvas();
  return (
    <button
      type="button"
      className="lock"
      tabIndex={-1}
      title="Lock this way"
      onClick={(event) => {
        event.stopPropagation();
        openSearch(canvas, { control: 'key', node: canvas.now.board.lineOf(wire) }, event.currentTarget);
      }}
    >
      <Lock size={12} aria-hidden />
    </button>
  );
});

export const WireItem = memo(function WireItem({ id, source, target, data }: EdgeProps<WireEdge>) {
  const [canvas, mark, standing, start, end] = [
    useCanvas(),
    useMark(id),
    useStanding(id),
    useInternalNode(source),
    useInternalNode(target),
  ];
  if (!data || !start || !end) return null;
  const { wire, from, to } = data;
  const isDragged = start.dragging || end.dragging;
  const { path, head, label } = isDragged
    ? courseAlong(
        plainRoute(
          wire,
          { ...from, ...start.internals.positionAbsolute },
          { ...to, ...end.internals.positionAbsolute },
        ),
        wire.label,
      )
    : data.course;
  const looks = `tone-${wire.tone ?? 'neutral'} ${mark} ${standing}`;
  const canBeLocked = canvas.view === 'world' && wire.path === 'straight' && !wire.label?.includes('locked ·');
  return (
    <g
      className={`wire ${looks}${wire.dashed ? ' dashed' : ''} ${wire.path}`}
      data-item={id}
      {...dropTarget(canvas, id)}
    >
      <BaseEdge path={path} />
      {wire.arrow && <path className="head" d={head} />}
      {label && (
        <EdgeLabelRenderer>
          <span
            className={`wire-label nopan ${looks}`}
            data-wire={wire.label}
            data-item={id}
            title={wire.label}
            style={{ transform: `translate(${label.x}px, ${label.y}px)`, width: label.width, height: label.height }}
            {...choosing(canvas, id)}
          >
            <span className={label.isWrapped ? 'wraps' : 'unbroken'}>{wire.label && withNameWhole(wire.label)}</span>
            {canBeLocked && <LockButton wire={id} />}
          </span>
        </EdgeLabelRenderer>
      )}
    </g>
  );
});
