import { useVirtualizer } from '@tanstack/react-virtual';
import { type JSX, type ReactNode, useRef } from 'react';

interface Props<T> {
  readonly label: string;
  readonly items: readonly T[];
  readonly children: (item: T, index: number) => ReactNode;
  readonly className?: string;
}

/** A scrolling list that draws only what is near the eye. */
export function LongList<T>({ label, items, children, className = 'lines' }: Props<T>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- This component is not memoised.
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => 29,
    overscan: 30,
  });
  return (
    <div ref={box} className="scroller" tabIndex={0} role="group" aria-label={label}>
      <ul className={className} style={{ position: 'relative', height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            data-index={index}
            ref={list.measureElement}
            style={{ position: 'absolute', insetInline: 0, top: start }}
          >
            {children(items[index]!, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
