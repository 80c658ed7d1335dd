import { memo } from 'react';
import { EdgeLabelRenderer, type NodeProps } from 'reactflow';
import { type FrameNode, useCanvas } from '../canvas/context';
import { useMark } from '../canvas/marks';
import { choosing } from './choosing';
import { FieldView } from './FieldView';

export const FrameItem = memo(function FrameItem({ data: { frame } }: NodeProps<FrameNode>) {
  const [canvas, mark] = [useCanvas(), useMark(frame.id)];
  const path = frame.outline
    .map((loop) => `M${loop.map(({ x, y }) => `${x - frame.x} ${y - frame.y}`).join('L')}Z`)
    .join('');
  const corner = frame.outline.flat().toSorted((a, b) => a.y - b.y || a.x - b.x)[0] ?? frame;
  return (
    <div className={`frame tone-${frame.tone} ${mark}`}>
      <svg width={frame.width} height={frame.height} aria-hidden>
        <path d={path} fillRule="evenodd" />
      </svg>
      {/* A frame lies under the wires, and its name over them. */}
      <EdgeLabelRenderer>
        <span
          className={`frame-name nopan tone-${frame.tone} ${mark}`}
          data-item={frame.name && frame.id}
          data-frame={frame.label}
          style={{ left: corner.x + 8, top: corner.y + 6 }}
          {...choosing(canvas, frame.id)}
        >
          {frame.name ? <FieldView field={frame.name} item={frame.id} waits={!mark.includes('chosen')} /> : frame.label}
        </span>
      </EdgeLabelRenderer>
    </div>
  );
});
