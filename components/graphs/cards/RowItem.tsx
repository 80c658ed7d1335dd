import { type JSX, type MouseEvent, Suspense } from 'react';
import { type Card, type CardRow, onlyEdits, rowHeight } from '../../../engine/graphs/board';
import { useIsReadOnly } from '../../studio/context';
import { lazyComponent } from '../../ui/lazy';
import { Chip } from '../../ui/parts';
import { choose, useCanvas, useStanding } from '../canvas/context';
import { useMark, useMarks } from '../canvas/marks';
import { choosing } from './choosing';
import { dropTarget, ROW_TYPE } from './drop-target';
import { FieldView } from './FieldView';

const Grid = lazyComponent(() => import('./Grid'));
const CardProse = lazyComponent(() => import('../editing/CardProse'));

const GATE_MARGIN = 34;

export function RowItem({ row: drawn, card }: { readonly row: CardRow; readonly card: Card }): JSX.Element | null {
  const row = { ...drawn, ...useMarks(({ inPlay }) => inPlay.get(drawn.id)) };
  const { id, text, prose, chips, style = '', depth = 0, progress, isLine = false, isDetail } = row;
  const [canvas, mark, standing] = [useCanvas(), useMark(id), useStanding(id)];
  const parts = useIsReadOnly() ? row.parts?.filter((part) => !onlyEdits(part)) : row.parts;
  const isEmptied =
    parts?.length !== row.parts?.length && parts?.every((part) => typeof part === 'string' && part.endsWith(':'));
  if (isEmptied && !(row.in ?? row.out ?? prose ?? row.grid ?? chips?.length)) return null;
  const isPlain = !parts && !prose && style !== 'wrapped';
  const hasGate = parts?.some((part) => typeof part !== 'string' && part.role === 'gate');
  const isButton = style === 'button';
  const classes = [
    'card-row',
    style,
    isPlain ? 'plain' : 'sentence',
    isLine && 'line',
    isDetail && 'detail',
    (row.in ?? row.out) && 'ported',
    mark,
    standing,
  ];
  if (isLine || isButton || prose || isDetail) classes.push('nodrag nopan');
  const item = isLine ? id : card.id;

  function onClick(event: MouseEvent): void {
    if (event.shiftKey || !(isButton || isLine || isDetail)) return;
    event.stopPropagation();
    if (isButton) canvas.now.onPress?.(row);
    // The fields of an open card belong to what is selected already.
    else if (isLine) choose(canvas, id);
    // The row's button is about to give way to its fields, and would take the focus with it.
    if (isLine && isPlain && canvas.view === 'world')
      event.currentTarget.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
  }

  const Words = isPlain && (isLine || isButton) ? 'button' : 'span';
  return (
    <div
      className={classes.filter(Boolean).join(' ')}
      style={{
        height: isPlain ? rowHeight(row, card.width) : undefined,
        paddingLeft: hasGate ? GATE_MARGIN : 10 + Math.min(depth, 4) * 12,
      }}
      data-row={text}
      data-item={id}
      draggable={isLine && !prose && !isDetail}
      {...dropTarget(canvas, id)}
      onDragStart={(event) => event.dataTransfer.setData(ROW_TYPE, id)}
      onContextMenu={isLine && !prose ? choosing(canvas, id).onContextMenu : undefined}
      onClick={onClick}
    >
      {prose && (
        <div className="card-prose nokey" data-field={prose.label}>
          <Suspense fallback={text}>
            <CardProse card={card.id} row={id} />
          </Suspense>
        </div>
      )}
      {row.grid && (
        <Suspense>
          <Grid grid={row.grid} afloat={row.afloat} card={card.id} />
        </Suspense>
      )}
      {parts?.map((part, at) =>
        typeof part === 'string' ? (
          part.split(' ').map((word, index) => (
            <span key={`${at} ${index}`} className={/^[,?:]/.test(word) ? 'tight' : undefined}>
              {word}
            </span>
          ))
        ) : (
          <FieldView key={at} field={part} item={item} />
        ),
      )}
      {!parts && !prose && text && (
        <Words className="text nokey" title={isPlain ? text : undefined}>
          {depth > 0 && '↳ '}
          {text}
        </Words>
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
