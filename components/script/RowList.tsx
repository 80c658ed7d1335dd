import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { type JSX, type KeyboardEvent, type ReactNode, useCallback, useEffect, useEffectEvent } from 'react';
import { useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Group } from '../../engine/script/arranging';
import type { KeyedRow } from '../../engine/script/listed-row';
import { useProject } from '../studio/context';
import { amount } from './amount';
import { viewpointOf } from './viewpoint';

interface Props {
  readonly groups: readonly Group[];
  readonly children: (row: KeyedRow, heading: string) => ReactNode;
  /** The key of the row that has the focus. It stays drawn however far the list is scrolled. */
  readonly focused: string | undefined;
  readonly onFocused: (key: string | undefined) => void;
  readonly onEscape: () => void;
}

/** With no row, it is the group's heading. */
interface Item {
  readonly key: string;
  readonly group: Group;
  readonly row?: KeyedRow;
}

const [HEADING_HEIGHT, ROW_HEIGHT] = [40, 84];
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function itemsOf(groups: readonly Group[]): Item[] {
  return groups.flatMap((group): Item[] => [
    { key: `above ${group.rows[0]?.key}`, group },
    ...group.rows.map((row) => ({ key: row.key, group, row })),
  ]);
}

function Heading({ group: { title, rows } }: Pick<Item, 'group'>): JSX.Element {
  const words = useMemo(() => rows.reduce((sum, row) => sum + row.words, 0), [rows]);
  return (
    <div className="script-heading">
      <h2 className="truncate">{title}</h2>
      <span className="muted">{`${amount(rows.length, 'text')} · ${amount(words, 'word')}`}</span>
    </div>
  );
}

/** The rows under their headings. Only those near the eye are drawn. */
export function RowList({ groups, children, focused, onFocused, onEscape }: Props): JSX.Element {
  const viewpoint = viewpointOf(useProject());
  const box = useRef<HTMLDivElement>(null);
  const items = useMemo(() => itemsOf(groups), [groups]);
  const focusedAt = useMemo(() => (focused ? items.findIndex(({ key }) => key === focused) : -1), [items, focused]);
  // oxlint-disable-next-line react/incompatible-library -- This component is not memoised.
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    getItemKey: useCallback((at: number) => items[at]?.key ?? at, [items]),
    estimateSize: (at) => (items[at]?.row ? ROW_HEIGHT : HEADING_HEIGHT),
    overscan: 4,
    useFlushSync: false,
    rangeExtractor: useCallback(
      (range: Range) => {
        // Tab needs its neighbours too, of which one may be a heading.
        const around = focusedAt < 0 ? [] : [-2, -1, 0, 1, 2].map((step) => focusedAt + step);
        const drawn = new Set([...defaultRangeExtractor(range), ...around]);
        return [...drawn].filter((at) => at >= 0 && at < range.count).sort((a, b) => a - b);
      },
      [focusedAt],
    ),
  });

  const comeBack = useEffectEvent(() => {
    const at = items.findIndex(({ key }) => key === viewpoint.top);
    if (at > 0) list.scrollToIndex(at, { align: 'start' });
  });
  const leave = useEffectEvent(() => Object.assign(viewpoint, { top: items[list.range?.startIndex ?? 0]?.key }));
  useEffect(() => {
    comeBack();
    const stop = viewpoint.subscribe(
      ({ order, filter }, before) => (order !== before.order || filter !== before.filter) && list.scrollToOffset(0),
    );
    return () => {
      stop();
      leave();
    };
  }, [viewpoint, list]);

  function moveFocus(step: number, column: string): void {
    const at = focusedAt + (items[focusedAt + step]?.row ? step : 2 * step);
    if (!items[at]?.row) return;
    flushSync(() => onFocused(items[at]?.key));
    const item = box.current?.querySelector(`[data-index="${at}"]`);
    const field = item?.querySelector<HTMLElement>(`[data-column="${column}"] :is(textarea, input)`);
    (field ?? item?.querySelector<HTMLElement>('textarea, button'))?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') return onEscape();
    const step = event.altKey ? STEPS[event.key] : undefined;
    if (step === undefined || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    moveFocus(step, event.target.closest('[data-column]')?.getAttribute('data-column') ?? 'original');
  }

  return (
    <div
      ref={box}
      className="scroller script-list"
      tabIndex={0}
      role="group"
      aria-label="Texts"
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget, relatedTarget, target }) => {
        // Turning to another window leaves the focus where it is.
        if (!currentTarget.contains(relatedTarget) && document.activeElement !== target) onFocused(undefined);
      }}
    >
      <ul style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            item && (
              <li
                key={item.key}
                ref={list.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={items.length}
                style={{ transform: `translateY(${start}px)` }}
                onFocus={() => onFocused(item.key)}
              >
                {item.row ? children(item.row, item.group.title) : <Heading group={item.group} />}
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
