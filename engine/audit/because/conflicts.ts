import { all, type Atom, forEachInstruction, type Formula, type Note, partsOf } from '../../causes/reach/logic';
import { capitalize } from '../../compiler/text/names';
import type { Link } from './link';
import type { Maker } from './makers';

/** Why things that can each be had cannot be had together. */

export interface Judge {
  readonly holds: (formula: Formula) => boolean;
  readonly makersOf: (atom: Atom) => readonly Maker[];
  /** The value that says that the story has ended. */
  readonly over: Atom;
  /** It already takes something for granted, and so goes into no further conflict. */
  readonly isConditional?: boolean;
}

const [MOST_NEEDS, MOST_HOPS] = [24, 4];

const conjunctsOf = (formula: Formula): Formula[] =>
  formula.kind === 'all' ? formula.parts.flatMap(conjunctsOf) : [formula];

const noteOn = (formula: Formula): Note => (formula.kind === 'noted' ? formula.note() : {});
const clauseFor = (formula: Formula): string => noteOn(formula).needs ?? 'the player to be there';

/** The values, any one of which is enough for a formula, as far as a few steps down show. */
function valuesFor(formula: Formula, depth = 0): Atom[] {
  if (formula.kind === 'atom') return [formula];
  const parts = formula.kind === 'all' ? formula.parts.slice(0, 1) : partsOf(formula);
  return depth > 4 ? [] : parts.slice(0, MOST_NEEDS).flatMap((part) => valuesFor(part, depth + 1));
}

/** The statement that takes `lost` away on the way to `kept`. */
function culprit({ holds, makersOf }: Judge, lost: Formula, kept: Formula): Link | undefined {
  const wanted = valuesFor(lost);
  for (const { variable } of wanted.filter(holds))
    for (const other of variable.atoms.values()) {
      const maker = wanted.includes(other)
        ? undefined
        : makersOf(other).find(({ site, needs }) => site !== undefined && needs.every(holds));
      const { comes } = variable.words(other.value);
      if (maker && comes && holds(all([other, kept])))
        return {
          message: `${comes} by ${maker.doing()}, which comes first and cannot be undone.`,
          site: maker.site,
        };
    }
  return undefined;
}

function linksFor(judge: Judge, one: Formula, other: Formula, hops: number): Link[] {
  const direct = culprit(judge, one, other) ?? culprit(judge, other, one);
  if (direct || hops >= MOST_HOPS) return direct ? [direct] : [];
  for (const [goal, kept] of [
    [one, other],
    [other, one],
  ] as const)
    for (const { atom, doing, site, needs } of valuesFor(goal).flatMap(judge.makersOf)) {
      const need = needs.flatMap(conjunctsOf).find((part) => judge.holds(part) && !judge.holds(all([part, kept])));
      const { comes } = atom.variable.words(atom.value);
      const isOwn = need && valuesFor(need).some(({ variable }) => variable === atom.variable);
      if (!need || !comes || need.kind !== 'noted' || isOwn) continue;
      const message = `${comes} by ${doing()}, which needs ${clauseFor(need)}.`;
      return [{ message, site: noteOn(need).site ?? site }, ...linksFor(judge, need, kept, hops + 1)];
    }
  return [];
}

/**
 * `subject` begins the first sentence. `maker` is the one whose `needs` they are, if any. `chainGiven` says why one
 * formula cannot be had while another holds.
 */
export function conflictAmong(
  judge: Judge,
  needs: readonly Formula[],
  subject: string,
  maker: Maker | undefined,
  chainGiven: (kept: Formula, wanted: Formula) => Link[],
): Link[] {
  const parts = needs.flatMap(conjunctsOf).slice(-MOST_NEEDS);
  for (const [at, later] of [...parts.entries()].reverse()) {
    const earlier = parts.slice(0, at).findLast((part) => !judge.holds(all([part, later])));
    if (!earlier) continue;
    const message = `${subject} needs ${clauseFor(earlier)} and ${clauseFor(later)} at once, which can never be.`;
    const links = linksFor(judge, earlier, later, 0);
    const isPlace = noteOn(earlier).needs === undefined;
    return [
      { message, site: noteOn(later).site ?? noteOn(earlier).site ?? maker?.site },
      ...(links.length === 0 && isPlace ? chainGiven(later, earlier) : links),
    ];
  }
  const endings: Link[] = [];
  forEachInstruction(maker?.step.script ?? [], (instruction) => {
    if (instruction.kind === 'set' && instruction.atom === judge.over && instruction.site !== maker?.site)
      endings.push({
        message: `${capitalize(maker?.step.doing() ?? '')} ends the story first.`,
        site: instruction.site,
      });
  });
  return [endings[0] ?? { message: `${subject} needs things that cannot all be so at once.`, site: maker?.site }];
}
