import { type ContextType, type DragEvent, type JSX, memo, type MouseEvent, use } from 'react';
import {
  BaseEdge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  type InternalNode,
  type NodeProps,
  Position,
  useInternalNode,
} from 'reactflow';
import { type CardRow, linesOf, rowHeight } from '../../../engine/graphs/board';
import { wirePath } from '../../../engine/graphs/wires';
import type { Box } from '../../../engine/graphs/world/layout/frames';
import { Chip, Marked } from '../../ui/parts';
import { Actions, CARD_MARGIN, type CardNode, type FrameNode, handlesOf, LANDING, type WireEdge } from './context';
import { useMark, useMarks } from './marks';

const ROW_TYPE = 'application/x-fretboard-row';

function useDropTarget(id: string): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  const actions = use(Actions);
  return {
    onDragOver: (event) => event.dataTransfer.types.includes(ROW_TYPE) && event.preventDefault(),
    onDrop: (event) => {
      if (!event.dataTransfer.types.includes(ROW_TYPE)) return;
      event.stopPropagation();
      actions.drop(event.dataTransfer.getData(ROW_TYPE), id);
    },
  };
}

/** For a part of an item that is chosen, and has a menu, apart from the item around it. */
function choosing(
  actions: ContextType<typeof Actions>,
  id: string,
): Record<'onClick' | 'onContextMenu', (event: MouseEvent) => void> {
  return {
    onClick: (event) => {
      event.stopPropagation();
      actions.choose(id);
    },
    onContextMenu: (event) => {
      event.stopPropagation();
      actions.menu(id, event);
    },
  };
}

function RowItem({ row: drawn, width }: { readonly row: CardRow; readonly width: number }): JSX.Element {
  const row = { ...drawn, ...useMarks(({ inPlay }) => inPlay.get(drawn.id)) };
  const { id, text, chips, style = '', depth = 0, progress, isLine = false } = row;
  const [actions, mark, target] = [use(Actions), useMark(id), useDropTarget(id)];
  const classes = ['card-row', style === 'prose' ? 'said' : style, isLine && 'line', mark];
  if (isLine || style === 'button') classes.push('nodrag nopan');
  return (
    <div
      className={classes.filter(Boolean).join(' ')}
      style={{ height: rowHeight(row, width), paddingLeft: 10 + Math.min(depth, 4) * 12 }}
      data-row={text}
      draggable={isLine && style !== 'button'}
      {...target}
      onDragStart={(event) => event.dataTransfer.setData(ROW_TYPE, id)}
      onContextMenu={isLine ? choosing(actions, id).onContextMenu : undefined}
      onClick={(event) => {
        if (style !== 'button' && !isLine) return;
        event.stopPropagation();
        if (style === 'button') actions.press(row);
        else actions.choose(id);
      }}
    >
      {text && (
        <span className="text" title={text} style={{ WebkitLineClamp: linesOf(row, width) }}>
          {depth > 0 && '↳ '}
          {style === 'prose' ? <Marked text={text} /> : text}
        </span>
      )}
      {chips?.map((chip, at) => (
        <Chip key={at} tone={chip.tone}>
          {chip.text}
          {chip.tone === 'score' && mark.includes('earned') && ' ✓'}
        </Chip>
      ))}
      {progress !== undefined && (
        <span className="meter">
          <span style={{ width: `${progress * 100}%` }} />
        </span>
      )}
    </div>
  );
}

const looksOf = ({ data, selected }: NodeProps<CardNode>): string =>
  JSON.stringify([{ ...data, card: { ...data.card, x: 0, y: 0 } }, selected]);

/** React Flow places a card, so one that has only moved is not drawn again. */
const looksTheSame = (before: NodeProps<CardNode>, after: NodeProps<CardNode>): boolean =>
  looksOf(before) === looksOf(after);

export const CardItem = memo(function CardItem({ data: { card, compass, joins }, selected }: NodeProps<CardNode>) {
  const [mark, target] = [useMark(card.id), useDropTarget(card.id)];
  const usualNote = useMarks(({ inPlay }) => inPlay.get(card.id)?.note) ?? card.note;
  const note = mark.includes('here') ? [card.dark && 'dark', 'you are here'].filter(Boolean).join(' · ') : usualNote;
  return (
    <div
      className={`card tone-${card.tone} ${mark}${selected ? ' multi-selected' : ''}${card.dark ? ' dark-room' : ''}`}
      data-card={card.title}
      {...target}
    >
      <div className="card-body">
        <div className="card-title">
          <strong className="truncate" title={card.title}>
            {card.title}
          </strong>
          {note && <span className="truncate">{note}</span>}
        </div>
        {card.rows.map((row) => (
          <RowItem key={row.id} row={row} width={card.width} />
        ))}
      </div>
      {handlesOf(compass).map(([id, [x, y]]) => (
        <Handle
          key={id}
          id={id}
          type="source"
          position={Position.Top}
          isConnectable={joins}
          className={joins ? undefined : 'idle'}
          title={compass ? `Drag to make an exit ${id}` : 'Drag to join'}
          style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
        />
      ))}
      {joins && (
        <Handle
          id={LANDING}
          type="target"
          position={Position.Top}
          isConnectableStart={false}
          style={{ inset: -CARD_MARGIN }}
        />
      )}
    </div>
  );
}, looksTheSame);

export const FrameItem = memo(function FrameItem({ data: { frame } }: NodeProps<FrameNode>) {
  const [actions, mark] = [use(Actions), useMark(frame.id)];
  const path = frame.outline
    .map((loop) => `M${loop.map(({ x, y }) => `${x - frame.x} ${y - frame.y}`).join('L')}Z`)
    .join('');
  const corner = frame.outline.flat().toSorted((a, b) => a.y - b.y || a.x - b.x)[0] ?? frame;
  return (
    <div className={`frame tone-${frame.tone} ${mark}`}>
      <svg width={frame.width} height={frame.height} aria-hidden>
        <path d={path} fillRule="evenodd" />
      </svg>
      <span
        className="nopan"
        data-frame={frame.label}
        style={{ left: corner.x - frame.x + 10, top: corner.y - frame.y + 3 }}
        {...choosing(actions, frame.id)}
      >
        {frame.label}
      </span>
    </div>
  );
});

function boxOf({ internals, measured: { width = 0, height = 0 } }: InternalNode): Box {
  return { ...internals.positionAbsolute, width, height };
}

export const WireItem = memo(function WireItem({ id, source, target, data }: EdgeProps<WireEdge>) {
  const [actions, mark, from, to] = [use(Actions), useMark(id), useInternalNode(source), useInternalNode(target)];
  if (!data || !from || !to) return null;
  const { wire } = data;
  const { path, middle, head } = wirePath(wire.path, boxOf(from), boxOf(to));
  const tone = `tone-${wire.tone ?? 'neutral'} ${mark}`;
  return (
    <g className={`wire ${tone}${wire.dashed ? ' dashed' : ''} ${wire.path}`}>
      <BaseEdge path={path} />
      {wire.arrow && <path className="head" d={head} />}
      {wire.label && (
        <EdgeLabelRenderer>
          <span
            className={`wire-label nopan ${tone}`}
            data-wire={wire.label}
            title={wire.label}
            style={{ transform: `translate(-50%, -50%) translate(${middle.x}px, ${middle.y}px)` }}
            {...choosing(actions, wire.id)}
          >
            {wire.label}
          </span>
        </EdgeLabelRenderer>
      )}
    </g>
  );
});
