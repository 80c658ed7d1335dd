import { STARTING_STATES, type StartingState } from '../../language/words';
import type { StateSet } from '../program/entity';
import { childrenOf, itemsOf, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';

const BOOLEANS: ReadonlySet<string> = new Set(['true', 'false', 'yes', 'no']);
const NEGATIONS = [/^(not|non|no|un)-/, /^(un|non)/];
const BUILT_IN_PAIRS: readonly (readonly [StartingState, StartingState])[] = [
  ['open', 'closed'],
  ['locked', 'unlocked'],
  ['on', 'off'],
];

export function onlyDenies(state: string, others: ReadonlySet<string>): boolean {
  return NEGATIONS.some((prefix) => prefix.test(state) && others.has(state.replace(prefix, '')));
}

/** Chord wants states that say what a thing is, and that no stock trait already keeps. */
function checkNames(analysis: Analysis, line: Node<'states'>, names: readonly string[]): void {
  const holes = itemsOf(line.holes.names);
  const boolean = holes.find(({ text }) => BOOLEANS.has(text));
  if (boolean)
    return analysis.error(
      'boolean-state',
      `${quote(boolean.text)} does not say what the thing is. Name both sides, as in “states: hungry, fed”.`,
      boolean.span,
    );
  const pair = BUILT_IN_PAIRS.find((words) => words.every((word) => names.includes(word)));
  if (pair)
    return analysis.error(
      'shadow-state',
      `The trait ${quote(STARTING_STATES[pair[0]])} already keeps “${pair[0]}” and “${pair[1]}”. Use it, or choose other names.`,
      line.head,
    );
  const all = new Set(names);
  const negated = holes.find(({ text }) => onlyDenies(text, all));
  if (negated)
    analysis.error(
      'negated-state',
      `${quote(negated.text)} only says what the thing is not. Give that side a name of its own, as “dusty” is to “dusted”.`,
      negated.span,
    );
}

export function lowerStates(analysis: Analysis, owner: Node | undefined): StateSet | undefined {
  const [line, second] = childrenOf(owner, 'states');
  if (second)
    analysis.error('duplicate-states', 'One “states” line lists them all. Join this to the one above.', second.head);
  if (!line?.holes.names) return undefined;
  const names = itemsOf(line.holes.names).map(({ text }) => foldName(text));
  checkNames(analysis, line, names);
  return { site: analysis.site(line), names, reversible: line.holes.reversible !== undefined };
}
