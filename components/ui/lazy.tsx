import { type ComponentType, type JSX, lazy, type ReactNode, useState } from 'react';
import { createStore, useStore } from 'zustand';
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

/** A component that is on the first screen, but can wait until that is drawn. `standIn` keeps its place meanwhile. */
export function lateComponent<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
  standIn: ReactNode,
): ComponentType<Props> {
  const module = createStore<{ readonly default?: ComponentType<Props> }>(() => ({}));
  fetchAfterFirstScreen(async () => module.setState(await load()));
  return function LateComponent(props: Props): ReactNode {
    const { default: Component } = useStore(module);
    return Component ? <Component {...props} /> : standIn;
  };
}
