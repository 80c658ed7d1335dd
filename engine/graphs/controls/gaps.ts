import { type HoleValues, type NodeSpec } from '../../compiler/syntax/print';
import { isSpec, joined } from '../../editing/logic';
import { starterHoles } from '../../editing/starter-holes';
import type { Dialect } from '../../language/dialect';
import { formHasRole, type FormId, FORMS } from '../../language/forms';

/** A condition or a line that is yet to be chosen. An empty hole is a gap too. */
export const GAP: NodeSpec = { form: 'unknown' };

/** A form with a gap for each thing that only the designer can say. */
export function skeleton(
  dialect: Dialect,
  form: FormId,
  given: HoleValues = {},
  children?: readonly NodeSpec[],
): NodeSpec {
  const holes: Record<string, HoleValues[string]> = {};
  for (const [name, { optional, type, declares }] of Object.entries(FORMS[form].holes)) {
    const hasTitle = declares !== undefined && FORMS[form].holes.title?.optional;
    const isSaid = type === 'phrase' && (formHasRole(form, 'ending') || formHasRole(form, 'band'));
    if (hasTitle) holes.title = '';
    else if (!optional || isSaid) holes[name] = type === 'condition' || type === 'requirement' ? GAP : '';
  }
  return { form, holes: { ...holes, ...starterHoles(dialect, form), ...given }, children };
}

export interface Gap {
  /** The line or test that has it. */
  readonly within: NodeSpec;
  /** With none, the gap is a line within that one, or the whole spec. */
  readonly hole?: string;
  readonly wants: 'word' | 'test' | 'line';
  /** The whole spec, with this in the gap. */
  readonly filled: (value: string | NodeSpec) => NodeSpec;
}

function gapInHoles(spec: NodeSpec): Gap | undefined {
  const { holes: specs } = FORMS[spec.form];
  const withHole = (hole: string, value: HoleValues[string]): NodeSpec => ({
    ...spec,
    holes: { ...spec.holes, [hole]: value },
  });
  for (const [hole, value] of Object.entries(spec.holes ?? {})) {
    // A phrase is named for the designer, who types its words on the card.
    if (value === '' && specs[hole]?.type !== 'phrase')
      return { within: spec, hole, wants: 'word', filled: (word) => withHole(hole, specs[hole]?.list ? [word] : word) };
    const items = [value ?? []].flat();
    for (const [at, item] of items.entries()) {
      const gap = isSpec(item) ? gapInCondition(item, spec, hole) : undefined;
      const put = (part: NodeSpec): NodeSpec => withHole(hole, Array.isArray(value) ? value.with(at, part) : part);
      if (gap) return { ...gap, filled: (given) => put(gap.filled(given)) };
    }
  }
  return undefined;
}

export function gapInCondition(condition: NodeSpec, within = condition, hole?: string): Gap | undefined {
  if (condition.form !== 'unknown') return gapInHoles(condition);
  return { within, hole, wants: 'test', filled: (test) => (isSpec(test) ? test : condition) };
}

/** The first gap, in reading order. A line that is yet to be chosen may already have a `when`, which is asked first. */
export function gapInLine(spec: NodeSpec, within = spec): Gap | undefined {
  const own = gapInHoles(spec);
  if (own) return own;
  if (spec.form === 'unknown') {
    const filled = (line: string | NodeSpec): NodeSpec => {
      if (!isSpec(line)) return spec;
      // Two questions with no step between them are one branch, which asks both.
      const when = joined('and', [spec.holes?.when, line.holes?.when].filter(isSpec));
      return when ? { ...line, holes: { ...line.holes, when } } : line;
    };
    return { within, wants: 'line', filled };
  }
  for (const [at, child] of spec.children?.entries() ?? []) {
    const gap = gapInLine(child, spec);
    if (gap) return { ...gap, filled: (value) => ({ ...spec, children: spec.children?.with(at, gap.filled(value)) }) };
  }
  return undefined;
}
