import { byId, type Site } from '../compiler/program/ids';
import type { TurnEvent } from '../runtime/events';
import type { World } from '../runtime/game';
import type { Turn } from './run';

export type LedgerLine = { readonly site: Site | undefined } & (
  | { readonly kind: 'earned' | 'repeat'; readonly score: number; readonly turn: number; readonly rule?: Site }
  | { readonly kind: 'rank'; readonly name: string; readonly turn: number }
  | { readonly kind: 'open'; readonly score: number }
);

/** A line and all before it, so that a save or an undo point can hold a whole ledger at no cost. */
interface Entries {
  readonly line: LedgerLine;
  readonly earlier: Entries | undefined;
}

function lineFor(event: TurnEvent, turn: number): LedgerLine | undefined {
  if (event.kind === 'rank') return { kind: 'rank', site: event.site, name: event.name, turn };
  if (event.kind !== 'award') return undefined;
  const { site, score, rule, granted } = event;
  return { kind: granted ? 'earned' : 'repeat', site, score, rule, turn };
}

/** The ledger goes back and forth with the world: each version stands until the journal is rolled back past it. */
function standingEntries(world: World, turns: readonly Turn[]): Entries | undefined {
  let versions: { readonly journal: number; readonly entries: Entries | undefined }[] = [];
  let saved: { readonly entries: Entries | undefined } | undefined;
  const standingAt = (journal: number): Entries | undefined => {
    while ((versions.at(-1)?.journal ?? 0) > journal) versions.pop();
    return versions.at(-1)?.entries;
  };
  for (const { events, turnEnds, journalBefore, journalAfter, status } of turns) {
    // Another seat's UNDO may have rolled this world back since its last turn.
    standingAt(journalBefore);
    const whole = { events: events.length, turn: status.turn, journal: journalAfter, outcome: undefined };
    let from = 0;
    for (const { events: to, turn, journal, outcome } of turnEnds.length > 0 ? turnEnds : [whole]) {
      if (outcome === 'restarting') versions = [];
      let entries = standingAt(journal);
      if (outcome === 'saving') saved = { entries };
      if (outcome === 'restoring' && saved) entries = saved.entries;
      for (const event of events.slice(from, to)) {
        const line = lineFor(event, turn);
        if (line) entries = { line, earlier: entries };
      }
      versions.push({ journal, entries });
      from = to;
    }
  }
  return standingAt(world.journal.length);
}

/** From one seat's turns: its awards and rank crossings that still stand, in order, and then the scores still open. */
export function ledgerOf(world: World, turns: readonly Turn[]): LedgerLine[] {
  const { program, earned } = world.game;
  const lines: LedgerLine[] = [];
  for (let entries = standingEntries(world, turns); entries; entries = entries.earlier) lines.push(entries.line);
  lines.reverse();
  program.scores.forEach(
    ({ site }, score) => world.is(byId(earned, score)) || lines.push({ kind: 'open', site, score }),
  );
  return lines;
}
