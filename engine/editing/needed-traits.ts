import type { Draft } from './drafting';
import { changeFor } from './fixes';

/** A rule for pushing a thing never runs unless the thing can be pushed, so it is given that trait. */
export function supplyTraitForRule(draft: Draft): void {
  const fix = draft.newDiagnostics().find(({ code }) => code === 'rule-needs-trait')?.fix;
  if (!fix) return;
  draft.apply(changeFor(draft.story, fix));
  draft.notices.push(`The rule needs a trait to run, so this was done too: ${fix.title.toLowerCase()}.`);
}
