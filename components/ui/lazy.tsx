import { type ComponentType, type JSX, lazy, useState } from 'react';
import { fetchAfterFirstScreen } from '../../src/studio/lazy';

/**
 * A component that the first screen does without. It is fetched straight after that screen, and then draws at once:
 * `lazy` alone would suspend on first use, and a dialog would miss the first keys typed at it.
 */
export function lazyComponent<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchIt = async (): Promise<{ default: ComponentType<Props> }> => ({
    default: (loaded = (await load()).default),
  });
  const Lazy = lazy(fetchIt) as ComponentType<Props>;
  fetchAfterFirstScreen(fetchIt);
  return function LazyComponent(props: Props): JSX.Element {
    // Changing from one to the other would lose the component's state.
    const [Component] = useState(() => loaded ?? Lazy);
    return <Component {...props} />;
  };
}
