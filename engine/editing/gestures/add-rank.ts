import { isHeldFromStart } from '../../compiler/program/ladders';
import { childOf, childrenOf } from '../../compiler/syntax/tree';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { insertLine } from '../inserting';
import { isDeclared } from '../names';
import { completeLine, type LineContent } from '../new-line';

/** Adds a rank in its place by points, turning scoring on if need be. */
export const addRank: Gesture<LineContent> = gesture((draft, intent) => {
  const { says, ...holes } = intent.spec.holes ?? {};
  const isTextless =
    isHeldFromStart(Number(holes.at)) && !intent.text && !isDeclared(draft.model, 'phrase', String(says));
  const { spec, phrase } = completeLine(draft, isTextless ? { spec: { ...intent.spec, holes } } : intent);
  const scoring = childOf(draft.model.header, 'use-scoring');
  if (scoring) {
    const lower = childrenOf(scoring, 'rank').filter(({ holes }) => Number(holes.at?.text) < Number(spec.holes?.at));
    insertLine(draft, spec, { parent: scoring, index: lower.length }, phrase);
  } else insertLine(draft, { form: 'use-scoring', children: [spec] }, { parent: 'header' }, phrase);
  supplyMissing(draft);
  return 'Add a rank';
});
