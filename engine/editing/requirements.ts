import { symbolKey } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { insertDeclaration } from '../compiler/syntax/placing';
import type { HoleValue, NodeSpec } from '../compiler/syntax/print';
import { anyHoles, hasRole, type Node } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import { FORMS } from '../language/forms';
import type { Draft } from './drafting';
import { findStep } from './flow/reading';
import { isNegative, joined, meaningOf, operandsOf, opposite } from './logic';
import { freeName } from './names';
import { specOf } from './spec-of';

// A card says what is needed. Chord says either that, with `must`, or what is refused.

/** Chord refuses `refuse when not …`, so such a condition is given a name. */
const DENIAL = 'not-';

function deniedBy({ model, sources }: Compilation, { form, holes }: NodeSpec): NodeSpec | undefined {
  const name = String(holes?.condition);
  const line = form === 'named' && name.startsWith(DENIAL) && model.symbols.get(symbolKey('condition', name))?.node;
  const meant = line ? anyHoles(line).condition?.node : undefined;
  return meant?.form === 'not' ? operandsOf(specOf(sources, meant))[0] : undefined;
}

/** The hole in which a form has its own condition. */
export function conditionHoleOf(node: Pick<Node, 'form'>): string | undefined {
  const { holes } = FORMS[node.form];
  return ['condition', 'while'].find((name) => ['condition', 'requirement'].includes(holes[name]?.type ?? ''));
}

/** What a card shows as the condition of a line or a branch. For a refusal, that is what lets the action go on. */
export function conditionOf(story: Compilation, node: Node, hole = conditionHoleOf(node)): NodeSpec | undefined {
  const step = node.inline ? findStep(story, node)?.step : undefined;
  if (step?.kind === 'branch') return step.test;
  const parts = (isRequirement(node) ? requirementLines(node) : [node]).flatMap((line) => {
    const written = hole === undefined ? undefined : anyHoles(line)[hole]?.node;
    const spec = written ? specOf(story.sources, written) : undefined;
    return (spec && line.form === 'refuse-when' ? (deniedBy(story, spec) ?? opposite(spec)) : spec) ?? [];
  });
  return parts.length > 1 ? joined('and', parts) : parts[0];
}

export interface Requirement {
  readonly spec: NodeSpec;
  /** Declares what the line names, if anything. */
  readonly declaration: Change;
}

/** The line that says `phrase` and stops, unless `needed` holds. */
export function requirement(draft: Draft, needed: NodeSpec, phrase: HoleValue): Requirement {
  if (FORMS[needed.form].must && !isNegative(needed))
    return { spec: { form: 'must', holes: { condition: needed, phrase } }, declaration: [] };
  const refused = opposite(needed);
  if (refused.form !== 'not')
    return { spec: { form: 'refuse-when', holes: { condition: refused, phrase } }, declaration: [] };
  const wanted =
    DENIAL +
    toKey(
      Object.values(needed.holes ?? {})
        .filter(Boolean)
        .join(' ') || needed.form,
    );
  const known = deniedBy(draft.story, { form: 'named', holes: { condition: wanted } });
  const isKnown = known !== undefined && meaningOf(known) === meaningOf(needed);
  const name = isKnown ? wanted : freeName(draft.model, 'condition', wanted);
  return {
    spec: { form: 'refuse-when', holes: { condition: { form: 'named', holes: { condition: name } }, phrase } },
    declaration: isKnown
      ? []
      : [insertDeclaration(draft, { form: 'define-condition', holes: { name, condition: refused } })],
  };
}

/** Requirements that stand together and refuse in the same words are one card, whose tests are joined by “and”. */
export function requirementLines(node: Node): Node[] {
  const siblings = node.parent?.children ?? [];
  const isAlike = (other: Node | undefined): boolean =>
    other !== undefined &&
    !other.broken &&
    isRequirement(other) &&
    anyHoles(other).phrase?.text === anyHoles(node).phrase?.text;
  let [first, last] = [siblings.indexOf(node), siblings.indexOf(node)];
  if (first < 0 || node.broken) return [node];
  while (isAlike(siblings[first - 1])) first--;
  while (isAlike(siblings[last + 1])) last++;
  return siblings.slice(first, last + 1);
}

export function isRequirement(node: Node): boolean {
  return hasRole(node, 'refusal') && conditionHoleOf(node) !== undefined;
}
