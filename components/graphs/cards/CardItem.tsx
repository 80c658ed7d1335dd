import { type CSSProperties, type JSX, memo, type SyntheticEvent, useLayoutEffect, useRef } from 'react';
import { Handle, type NodeProps, Position } from 'reactflow';
import { type CardNode, openSearch, useCanvas, useStanding } from '../canvas/context';
import { useMark, useMarks } from '../canvas/marks';
import { type CardPort, portsOf } from '../canvas/ports';
import { dropTarget } from './drop-target';
import { FieldView } from './FieldView';
import { RowItem } from './RowItem';

function PortHandle({ id, item, port, x, y, isOnMap }: CardPort & { readonly isOnMap: boolean }): JSX.Element {
  const [canvas, standing] = [useCanvas(), useStanding(item)];
  const { control, label = 'wire', type = 'unused', line = item } = port ?? {};
  const open = (event: SyntheticEvent<HTMLElement>): void => {
    event.stopPropagation();
    if (control) openSearch(canvas, { ...control, node: canvas.now.board.lineOf(line) }, event.currentTarget);
  };
  const isRefusal = item.endsWith(':otherwise');
  const title =
    type === 'place'
      ? `Drag to make an exit ${label}`
      : `Drag or click: ${port?.label ?? 'wire it to a lock, a way or a room'}`;
  // On the map an open card has buttons for all that its ports do.
  const keys = control &&
    (!isOnMap || type !== 'place') && { role: 'button', tabIndex: isOnMap ? -1 : 0, 'aria-label': `Port: ${label}` };
  return (
    <Handle
      id={id}
      type="source"
      position={x > 0 ? Position.Right : Position.Left}
      isConnectableStart={control !== undefined}
      className={`port nokey ${isRefusal ? 'refusal' : type}${control ? ' live' : ''}${x === 0 && standing.includes('takes') ? ' takes' : ''}`}
      style={{ left: x, top: y }}
      title={control && title}
      data-field={control && label}
      {...keys}
      onClick={open}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        open(event);
      }}
    />
  );
}

const looksOf = ({ data, selected }: NodeProps<CardNode>): string =>
  JSON.stringify([{ ...data, card: { ...data.card, x: 0, y: 0 } }, selected]);

/** React Flow places a card, so one that has only moved is not drawn again. */
const looksTheSame = (before: NodeProps<CardNode>, after: NodeProps<CardNode>): boolean =>
  looksOf(before) === looksOf(after);

export const CardItem = memo(function CardItem({ data: { card, compass }, selected }: NodeProps<CardNode>) {
  const { id, title, name, corner, rows, isMeasured } = card;
  const [canvas, mark, standing] = [useCanvas(), useMark(id), useStanding(id)];
  const usualNote = useMarks(({ inPlay }) => inPlay.get(id)?.note) ?? card.note;
  const note = mark.includes('here') ? [card.dark && 'dark', 'you are here'].filter(Boolean).join(' · ') : usualNote;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = isMeasured ? body.current : null;
    if (!element) return;
    canvas.observer.observe(element);
    return () => canvas.observer.unobserve(element);
  }, [canvas, isMeasured, rows]);
  const classes = [
    `card tone-${card.tone}`,
    mark,
    standing,
    card.look,
    selected && 'multi-selected',
    card.dark && 'dark-room',
    compass ? 'on-map' : 'tinted',
  ];
  return (
    <div className={classes.filter(Boolean).join(' ')} data-card={title} data-item={id} {...dropTarget(canvas, id)}>
      <div ref={body} className="card-body" data-body={id}>
        <div className="card-title" title={card.chord && `In Chord: ${card.chord}`}>
          <strong className={name ? undefined : 'fixed'} title={card.chord ? undefined : title}>
            {name ? <FieldView field={name} item={id} waits={!mark.includes('chosen')} /> : title}
          </strong>
          {note && <span className="truncate">{note}</span>}
          {corner && !note && <FieldView field={corner} item={id} />}
        </div>
        {rows.map((row) => (
          <RowItem key={row.id} row={row} card={card} />
        ))}
      </div>
      {card.gist && (
        <div className="gist" data-gist={card.gist} style={{ '--height': card.height } as CSSProperties} aria-hidden />
      )}
      {portsOf(card, compass).map((port) => (
        <PortHandle key={port.id} {...port} isOnMap={compass} />
      ))}
    </div>
  );
}, looksTheSame);
