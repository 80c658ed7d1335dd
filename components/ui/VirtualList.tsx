import { useVirtualizer } from '@tanstack/react-virtual';
import { type JSX, type ReactNode, useRef } from 'react';

interface Props {
  readonly label: string;
  readonly count: number;
  readonly row: (index: number) => ReactNode;
  readonly className: string;
  readonly after?: ReactNode;
}

export default function VirtualList({ label, count, row, className, after }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- This component is not memoised.
  const list = useVirtualizer({ count, getScrollElement: () => box.current, estimateSize: () => 29, overscan: 15 });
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
            {row(index)}
          </li>
        ))}
      </ul>
      {after}
    </div>
  );
}
