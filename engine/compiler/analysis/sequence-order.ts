import type { Sequence } from '../program/schedule';
import { replace } from '../text/change';
import type { Fix } from '../text/diagnostic';
import { textAt } from '../text/sources';
import type { Analysis } from './analysis';

/** Moves a step, and those that are timed from it, ahead of the first step that is set for a later turn. */
function reordering({ sites, sources }: Analysis, { steps }: Sequence, at: number, turn: number): Fix | undefined {
  const to = steps.slice(0, at).findIndex(({ anchor }) => anchor.kind === 'at-turn' && anchor.turn > turn);
  if (to < 0) return undefined;
  const next = steps.findIndex(({ anchor }, index) => index > at && anchor.kind !== 'later');
  const spans = steps.slice(to, next < 0 ? undefined : next).flatMap(({ site }) => sites[site]?.span ?? []);
  const texts = spans.map((span) => textAt(sources, span));
  const change = spans.map((span, index) => replace(span, texts[(index + at - to) % texts.length] ?? ''));
  return { title: 'Put the steps in order', change };
}

/** A sequence takes its steps as they are written, one a turn at most, so a step's own turn may be past. */
export function adviseOnSequence(analysis: Analysis, sequence: Sequence): void {
  let earliest = 0;
  sequence.steps.forEach(({ anchor, site }, at) => {
    earliest += anchor.kind === 'later' ? Math.max(1, anchor.turns) : 1;
    if (anchor.kind !== 'at-turn') return;
    if (at > 0 && anchor.turn < earliest)
      analysis.reportAt(
        'warning',
        'step-out-of-order',
        `This step waits for those above it, so it runs on turn ${earliest} at the earliest, and not on turn ${anchor.turn}.`,
        site,
        reordering(analysis, sequence, at, anchor.turn),
      );
    earliest = Math.max(earliest, anchor.turn);
  });
}
