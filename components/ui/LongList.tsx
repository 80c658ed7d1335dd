import { type JSX, type ReactNode, Suspense } from 'react';
import { lazyComponent } from './lazy';

const VirtualList = lazyComponent(() => import('./VirtualList'));
/** Up to this many rows are simply all drawn. */
const SHORT = 100;

interface Props<T> {
  readonly label: string;
  readonly items: readonly T[];
  readonly children: (item: T, index: number) => ReactNode;
  readonly className?: string;
  /** It scrolls with the list, below its last row. */
  readonly after?: ReactNode;
}

/** A scrolling list that, once it is long, draws only what is near the eye. */
export function LongList<T>({ label, items, children, className = 'lines', after }: Props<T>): JSX.Element {
  const row = (index: number): ReactNode => {
    const item = items[index];
    return item === undefined ? null : children(item, index);
  };
  if (items.length > SHORT)
    return (
      <Suspense>
        <VirtualList label={label} count={items.length} row={row} className={className} after={after} />
      </Suspense>
    );
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label={label}>
      <ul className={className}>
        {items.map((_, index) => (
          <li key={index}>{row(index)}</li>
        ))}
      </ul>
      {after}
    </div>
  );
}
