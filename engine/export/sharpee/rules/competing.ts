import { symbolOf } from '../../../compiler/analysis/symbols';
import type { Entity } from '../../../compiler/program/entity';
import { childIndent, insertText, removeLines, setHoles } from '../../../compiler/syntax/placing';
import type { Node } from '../../../compiler/syntax/tree';
import type { Change } from '../../../compiler/text/change';
import { encloses } from '../../../compiler/text/span';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { allOf } from '../condition-text';
import { leavingOut, nameOwner, nodesIn, traitTerm } from '../edits';
import { asksEarly, costOfJoining, isRefusal, joinedRules, type Joining, whole } from '../joining';
import type { Clause } from '../nodes';
import { textsUnder } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { clearTheWayFor } from './traits';

/** Rules that Sharpee passes over, because of whose they are or what else answers the action. */

const isOn = (rule: Clause): boolean => rule.holes.phase.text === 'on';
const isInTrait = ({ parent }: Node): boolean => parent?.form === 'define-trait';
const actionOf = (rule: Clause): string => rule.holes.action.text;
const isPlace = ({ kind }: Entity): boolean => kind === 'room' || kind === 'region';

function isCrossing(view: StoryView, rule: Clause): boolean {
  return ['entering', 'leaving'].includes(actionOf(rule)) && !view.isForStoryAction(rule);
}

function joiningOf(view: StoryView, entity: Entity, action: string, becomesOwn = false): Joining {
  const rules = view.rulesFor(entity, action);
  return {
    entity,
    action,
    isStock: !rules.some((rule) => view.isForStoryAction(rule)),
    becomesOwn,
    on: rules.filter(isOn).map(whole),
    after: rules.filter((rule) => !isOn(rule)).map(whole),
  };
}

/** A rule that leaves its trait must go to each carrier, and so must the rules that it then competes with. */
function entitiesBoundTo(view: StoryView, first: Entity, action: string): Entity[] {
  const [entities, traits] = [new Set([first]), new Set<Node | undefined>()];
  for (const entity of entities)
    for (const { parent } of view.rulesFor(entity, action).filter(isInTrait)) {
      if (!traits.has(parent)) for (const other of view.carriersOf(symbolOf(view.model, parent))) entities.add(other);
      traits.add(parent);
    }
  return [...entities];
}

/** Sharpee runs all of a place's rules for crossing in turn, but refuses two with one first line. A test that always holds tells them apart. */
function crossingLines(view: StoryView, entity: Entity, rules: readonly Clause[]): string[] {
  const heads = new Set<string>();
  const lines = rules.flatMap((rule) => {
    const phase = rule.holes.phase.text;
    const name = view.nameOf(entity);
    const named = view.dialect === '3.3' ? [] : nodesIn(rule).flatMap((node) => nameOwner(view, node, name));
    const written = rule.holes.while && view.textAfter(rule.holes.while.span, named);
    let gate = written;
    while (heads.has(`${phase} ${gate}`)) gate = allOf([`${name} is ${name}`, gate]);
    heads.add(`${phase} ${gate}`);
    if (gate === written) return ['', ...view.linesOf(rule, named)];
    const inBody = named.filter((edit) => !encloses(rule.head, edit));
    return ['', ...view.linesOf(rule, [...setHoles(view, rule, { while: gate }), ...inBody])];
  });
  return lines.slice(1);
}

/** Other lines in place of an entity's own rules for an action. */
function rewriteRules(view: StoryView, entity: Entity, action: string, lines: readonly string[]): Change {
  const block = view.blockOf(entity);
  const [first, ...others] = view.rulesFor(entity, action).filter((rule) => !isInTrait(rule));
  if (first) return [view.replaceLines(first, lines), ...others.map((rule) => removeLines(view, rule))];
  return block ? [insertText(view, block, 'clause', view.indented(lines, childIndent(view, block)))] : [];
}

function withCost(does: string, cost: string | undefined, change: Repair['change']): Repair {
  return cost ? { does: `${does}, where ${cost}`, cost: 'differs', change } : { does, change };
}

/** Gives the entities all their traits' rules for an action as their own. */
function gathering(
  view: StoryView,
  entities: readonly Entity[],
  action: string,
  crosses: boolean,
  becomesOwn = false,
): Repair {
  const { draft, sites } = view.model;
  const moving = [...new Set(entities.flatMap((entity) => view.rulesFor(entity, action).filter(isInTrait)))];
  const isOrdered = draft.traits.some(({ rules }) =>
    rules.some(({ order, site }) => order && moving.some((rule) => rule === sites[site])),
  );
  const costs = crosses
    ? []
    : entities.flatMap((entity) => costOfJoining(view, joiningOf(view, entity, action, becomesOwn)) ?? []);
  const linesFor = (additions: Additions, entity: Entity): string[] =>
    crosses
      ? crossingLines(view, entity, view.rulesFor(entity, action))
      : joinedRules(view, additions, joiningOf(view, entity, action, becomesOwn));
  return withCost(
    crosses
      ? 'copies the rule to each entity that has the trait'
      : 'writes the rules as one, in each entity’s own block',
    isOrdered ? 'they run in the order of the traits, whatever “before” and “after” say' : costs[0],
    (additions) => {
      const first = clearTheWayFor(view, additions, moving);
      if (first.length > 0) return first;
      return [
        ...moving.map((rule) => removeLines(view, rule)),
        ...entities.flatMap((entity) => rewriteRules(view, entity, action, linesFor(additions, entity))),
      ];
    },
  );
}

/** The step that a stock action's rules need, if any, before it can be made one of the story's own. */
export function askingEarly(view: StoryView, action: string): Repair | undefined {
  const entity = view.model.draft.entities.find((one) => asksEarly(view, joiningOf(view, one, action, true)));
  return entity && gathering(view, entitiesBoundTo(view, entity, action), action, false, true);
}

/** Only a rule of its own makes a thing readable in Sharpee. */
function isUnreadable(view: StoryView, entity: Entity, action: string): boolean {
  const block = view.blockOf(entity);
  return action === 'reading' && block !== undefined && !traitTerm(block, 'readable');
}

function problemWith(view: StoryView, entity: Entity, rule: Clause): string {
  const [action, name] = [actionOf(rule), quote(entity.name)];
  if (isCrossing(view, rule)) return `Sharpee never runs a trait’s rule for ${action} a place.`;
  if (isUnreadable(view, entity, action)) return `In Sharpee a trait’s rule does not make ${name} readable.`;
  return `For ${quote(action)}, Sharpee heeds one of the traits of ${name} and passes over its other answers.`;
}

/** The first of an entity's rules for one action that Sharpee would pass over. */
function passedOver(view: StoryView, entity: Entity, rules: readonly Clause[]): Clause | undefined {
  const [first] = rules;
  if (!first) return undefined;
  if (isCrossing(view, first))
    return isPlace(entity) || actionOf(first) === 'leaving' ? rules.find(isInTrait) : undefined;
  const rival = rules.find(({ parent }) => parent !== first.parent);
  if (!view.isForStoryAction(first)) {
    const hidesTopics = entity.topics.length > 0 && ['asking', 'telling'].includes(actionOf(first));
    return rival ?? (hidesTopics || isUnreadable(view, entity, actionOf(first)) ? rules.find(isInTrait) : undefined);
  }
  // The first “on” rule that applies answers, so a later one is only safe if it is empty.
  const second = rules.filter(isOn).find((rule, at) => at > 0 && rule.children.length > 0);
  return second ?? (rules.some((rule) => isInTrait(rule) && !isOn(rule)) ? rival : undefined);
}

function inspectEntities(view: StoryView, crosses: boolean): Finding[] {
  const settled = new Map<string, Set<Entity>>();
  const carriers = view.model.draft.entities.filter(({ storyTraits }) => storyTraits.length > 0);
  return carriers.flatMap((entity) =>
    findingsAmong(new Set(view.rulesFor(entity).map(actionOf)), (action) => {
      const node = !settled.get(action)?.has(entity) && passedOver(view, entity, view.rulesFor(entity, action));
      if (!node || isCrossing(view, node) !== crosses) return undefined;
      const entities = entitiesBoundTo(view, entity, action);
      settled.set(action, new Set([...(settled.get(action) ?? []), ...entities]));
      return {
        node,
        problem: problemWith(view, entity, node),
        repair: gathering(view, entities, action, crosses),
      };
    }),
  );
}

export const competingRules: SharpeeRule = {
  code: 'sharpee-competing-rules',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => inspectEntities(view, false),
};

/** Sharpee will not load even an unused trait that has a rule for leaving. */
function inspectUnused(view: StoryView, node: Clause): Finding | false {
  return (
    isInTrait(node) &&
    actionOf(node) === 'leaving' &&
    isCrossing(view, node) &&
    view.carriersOf(symbolOf(view.model, node.parent)).length === 0 && {
      node,
      problem: 'Sharpee never runs a trait’s rule for leaving a place.',
      repair: leavingOut(view, node),
    }
  );
}

export const crossingsInTraits: SharpeeRule = {
  code: 'sharpee-trait-crossing',
  inSharpee: 'differs',
  find: (view) => [
    ...inspectEntities(view, true),
    ...findingsAmong(view.find('clause'), (node) => inspectUnused(view, node)),
  ],
};

function inspectGoing(view: StoryView, entity: Entity): Finding | undefined {
  const joining = joiningOf(view, entity, 'going');
  const node = joining.on.find(({ rule }) => textsUnder(rule).length > 0)?.rule;
  if (!node || !joining.isStock) return undefined;
  const problem = 'Sharpee does not say the first text of an “on going” rule.';
  if (isInTrait(node))
    return {
      node,
      problem,
      repair: gathering(view, entitiesBoundTo(view, entity, 'going'), 'going', false),
    };
  const split: Joining = {
    ...joining,
    on: node.children.some(isRefusal) ? [{ rule: node, body: node.children.filter(isRefusal) }] : [],
    after: [{ rule: node, body: node.children.filter((child) => !isRefusal(child)) }, ...joining.after],
  };
  const change = (additions: Additions): Change =>
    rewriteRules(view, entity, 'going', joinedRules(view, additions, split));
  return {
    node,
    problem,
    repair: withCost('moves its statements to “after going”', costOfJoining(view, split), change),
  };
}

export const textsOnGoing: SharpeeRule = {
  code: 'sharpee-on-going',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => {
    const walked = view.model.draft.entities.filter(({ kind }) => kind === 'room' || kind === 'door');
    const findings = findingsAmong(walked, (entity) => inspectGoing(view, entity));
    return [...new Map(findings.map((finding) => [finding.node, finding])).values()];
  },
};
