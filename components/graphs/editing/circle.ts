import type { Answer } from '../../../engine/service/protocol';
import type { CanvasHandle } from '../canvas/context';

/** Picks out the circle that a refused wire would make, or stops doing so. */
export function showCircle({ store, now }: CanvasHandle, meaning: Answer<'dropMeaning'> | undefined): void {
  const cards = meaning?.kind === 'refuse' ? meaning.circle : undefined;
  // An either-or has the id of the card that it leads to, and then more.
  const isOnIt = (id: string): boolean | undefined =>
    cards?.some((card) => id === card || id.startsWith(`${card}#either `));
  const wires = now.drawing.wires.flatMap(({ id, from, to }) => (isOnIt(from) && isOnIt(to) ? id : []));
  store.setState({ circle: cards && new Set([...cards, ...wires]) });
}
