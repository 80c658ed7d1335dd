import { byId, type Site } from '../compiler/program/ids';
import type { World } from '../runtime/game';
import type { Turn } from './run';
import { rungAt } from '../runtime/schedule/meters';

export type LedgerLine = { readonly site: Site | undefined } & (
  | { readonly kind: 'earned' | 'repeat'; readonly score: number; readonly turn: number; readonly rule?: Site }
  | { readonly kind: 'rank'; readonly name: string; readonly turn: number }
  | { readonly kind: 'open'; readonly score: number }
);

/** A seat's awards and rank crossings in order, and then the scores still open. What was undone is left out. */
export function ledgerOf(world: World, turns: readonly Turn[], seat: number): LedgerLine[] {
  const { program, earned, score: total } = world.game;
  const lines: LedgerLine[] = [];
  // Read backwards: whatever came before the grant that stands was undone.
  const [granted, crossed] = [new Set<number>(), new Set<number>()];
  for (const { events, turnEnds, status, seat: whose } of turns.toReversed()) {
    if (whose !== seat) continue;
    for (const [at, event] of [...events.entries()].reverse()) {
      if (event.kind !== 'award' && event.kind !== 'rank') continue;
      const turn = turnEnds.find((end) => at < end.events)?.turn ?? status.turn;
      if (event.kind === 'rank') {
        if (crossed.has(event.rung) || event.rung > rungAt(program.ranks, world.get(total))) continue;
        crossed.add(event.rung);
        lines.push({ kind: 'rank', site: event.site, name: event.name, turn });
      } else if (event.kind === 'award' && world.is(byId(earned, event.score)) && !granted.has(event.score)) {
        const { site, score, rule } = event;
        if (event.granted) granted.add(score);
        lines.push({ kind: event.granted ? 'earned' : 'repeat', site, score, rule, turn });
      }
    }
  }
  lines.reverse();
  program.scores.forEach(
    ({ site }, score) => world.is(byId(earned, score)) || lines.push({ kind: 'open', site, score }),
  );
  return lines;
}
