import type { Milestone } from '../../chart/milestones';
import { termsOf } from '../../compiler/analysis/entity-names';
import { holdersOf, roomOf } from '../../compiler/analysis/starting-places';
import type { Compilation } from '../../compiler/compilation';
import { anyHoles, hasRole, type Node } from '../../compiler/syntax/tree';
import { textAt } from '../../compiler/text/sources';
import type { Draft } from '../drafting';
import { blockOf } from '../entities';
import { placeThing } from '../gestures/place-thing';
import { removeNodes } from '../gestures/remove-nodes';
import { performNow } from '../gestures/together';
import { linesOf } from '../inserting';
import { withPart } from '../logic';
import { isRequirement, requirementLines } from '../requirements';
import { isWholeRule, setGate } from './building';
import { type GateTest, gateTests } from './gates';
import { settleGifts } from './gifts';
import { blockAt, entrancesOf, movesOf } from './lines';
import { choosyLines, pricesOf } from './traders';

/** A line that keeps one milestone until after another, and the way to take that out. */
export interface Enforcer {
  readonly line: Node;
  /** Only a part of the line goes. */
  readonly isPart: boolean;
  /** The draft must be as the story was. */
  readonly remove: (draft: Draft) => void;
}

/** A rule that would be left with nothing in it goes too. */
function withEmptied(lines: readonly Node[]): Node[] {
  const rule = lines[0]?.parent;
  return rule?.form === 'clause' && linesOf(rule).every((line) => lines.includes(line)) ? [rule] : [...lines];
}

function fromGate({ line, hole, condition, path, isShutting }: GateTest): Enforcer {
  const rest = withPart(condition, path, undefined);
  const ends = line.children.some((child) => hasRole(child, 'ending') && isWholeRule(child));
  if (rest ?? !(isShutting || ends || hasRole(line, 'refusal')))
    return { line, isPart: true, remove: (draft) => setGate(draft, line, hole, rest) };
  const nodes = isRequirement(line) ? withEmptied(requirementLines(line)) : [line];
  return { line, isPart: false, remove: (draft) => performNow(draft, removeNodes, { nodes, keepsTexts: ends }) };
}

function fromTerms({ sources, model }: Compilation, entity: number, wanted: RegExp): Enforcer[] {
  const block = model.sites[model.draft.entities[entity]?.site ?? -1];
  const nodes = block ? termsOf(block).filter(({ span }) => wanted.test(textAt(sources, span))) : [];
  return nodes.map((line) => ({ line, isPart: false, remove: (draft) => performNow(draft, removeNodes, { nodes }) }));
}

/** The thing starts where it would have been brought, or else in the room of what brought it. */
function fromMoves({ model, sources }: Compilation, by: Milestone, thing: number | undefined): Enforcer[] {
  // A thing that is got may bring in another by any of its rules.
  const rules = by.kind === 'get' ? (model.draft.entities[by.entity ?? -1]?.rules ?? []) : by.rules;
  return movesOf(model, thing, rules).flatMap(({ site, place }) => {
    const line = model.sites[site];
    const brought = place.kind === 'entity' && place.entity !== model.draft.player ? place.entity : undefined;
    const holder = brought ?? roomOf(model, thing) ?? roomOf(model, by.entity) ?? roomOf(model, model.draft.player);
    if (!line) return [];
    const whenOf = (node: Node): string | undefined =>
      [anyHoles(node).when ?? []].flat().map(({ span }) => textAt(sources, span))[0];
    const isNews = (other: Node): boolean =>
      other.form === 'phrase' && whenOf(line) !== undefined && whenOf(other) === whenOf(line);
    const lines = [line, ...(line.parent?.children.filter(isNews) ?? [])];
    const [trader = -1] = by.kind === 'get' ? holdersOf(model, thing) : [];
    const isTrade = pricesOf(model, trader).includes(by.entity ?? -1);
    const remove = (draft: Draft): void => {
      const [name, where] = [thing, holder].map((id) => blockAt(model, id).written) as [string, string];
      performNow(draft, removeNodes, { nodes: by.kind === 'get' ? withEmptied(lines) : lines });
      performNow(draft, placeThing, { thing: blockOf(draft.model, name).node, holder: where });
      if (isTrade) settleGifts(draft, blockAt(model, trader).written, { isDeleting: true });
    };
    const choosy = isTrade ? choosyLines(model, trader, lines) : [];
    return [...lines.map((one) => ({ line: one, isPart: false })), ...choosy].map((one) => ({ ...one, remove }));
  });
}

/** None where it follows from where things are, or through other milestones. */
export function enforcersOf(story: Compilation, before: Milestone, after: Milestone): Enforcer[] {
  const { model } = story;
  const { entities } = model.draft;
  const doors =
    after.kind === 'reach' ? entrancesOf(model, after.entity ?? -1).flatMap(({ exit }) => exit.door ?? []) : [];
  const locks = [...doors, ...holdersOf(model, after.entity)].flatMap((lock) => {
    const key = entities[lock]?.traits.lockable?.key;
    const freeing = key === undefined ? [] : fromMoves(story, before, key);
    const isKey = key !== undefined && before.kind === 'get' && key === before.entity;
    return isKey || freeing.length > 0 ? [...fromTerms(story, lock, /^(lockable|starts locked)\b/), ...freeing] : [];
  });
  const room = after.kind === 'reach' ? undefined : roomOf(model, after.entity);
  const isLight = before.kind === 'get' && entities[before.entity ?? -1]?.traits['light-source'];
  return [
    ...gateTests(story, before, after).map(fromGate),
    ...locks,
    ...(isLight && room !== undefined ? fromTerms(story, room, /^dark\b/) : []),
    ...(after.kind === 'reach' ? [] : fromMoves(story, before, after.entity)),
  ];
}
