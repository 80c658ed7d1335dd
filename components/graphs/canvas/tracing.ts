import type { Wire } from '../../../engine/graphs/board';

/** The cards and wires that lead to a card, and those that follow from it. */
export function traceFrom(card: string, wires: readonly Wire[]): Set<string> {
  const traced = new Set([card]);
  for (const [near, far] of [
    ['from', 'to'],
    ['to', 'from'],
  ] as const) {
    const reached = new Set([card]);
    for (const id of reached)
      for (const wire of wires) {
        if (wire[near] !== id) continue;
        reached.add(wire[far]);
        traced.add(wire.id).add(wire[far]);
      }
  }
  return traced;
}
