import { type Milestone, milestonesOf } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { setHoles } from '../../compiler/syntax/placing';
import { anyHoles } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { remembering } from '../../compiler/text/remembering';
import type { Draft } from '../drafting';
import { stepFor, stepTitleOf } from './steps';

const byTitle = remembering(
  (model: Model): ReadonlyMap<string, Milestone> =>
    new Map([...milestonesOf(model.draft).values()].map((milestone) => [stepTitleOf(model, milestone), milestone])),
);

/** A step that still has the title that the chart gave it follows a new name, or it would send players after the old. */
export function retitleSteps(draft: Draft): void {
  const [before, after] = [draft.original.model, draft.model];
  if (!draft.original.program || !draft.story.program) return;
  draft.apply(
    symbolsOfKind(after, 'step').flatMap(({ key, node }): Change => {
      const title = anyHoles(node).title?.text ?? '';
      const was = byTitle(before).get(title);
      if (!was || byTitle(after).has(title) || stepFor(before, was)?.step !== before.symbols.get(key)?.node) return [];
      const heirs = [...byTitle(after)].filter(
        ([words, milestone]) => !byTitle(before).has(words) && stepFor(after, milestone)?.step === node,
      );
      const [heir] = heirs.find(([, { kind }]) => kind === was.kind) ?? [];
      return heir === undefined ? [] : setHoles(draft, node, { title: heir });
    }),
  );
}
