import { findStockAction, PICKING_UP } from '../actions';
import { entering } from '../actions/entering';
import { giving } from '../actions/giving';
import { reading } from '../actions/reading';
import { type TalkRow, talkRowsOf } from '../causes/characters/rows';
import { doingTo } from '../causes/words';
import { isSharedSteps } from '../compiler/program/cast';
import { definiteName, type Entity, isPortable, type Topic } from '../compiler/program/entity';
import type { EntityId, Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type { Branch, Rule, Statement } from '../compiler/program/rules';
import { branchesOf, hasEffects, isRefusalStatement, statementsIn } from '../compiler/program/walk';
import { foldName, spacedKey } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { quote } from '../compiler/text/wording';
import { ENDING_OF, type EndingKind, isEndingStatement } from '../runtime/events';
import { rulesOf } from '../runtime/load';

/**
 * Something that a player can bring about, and that has then happened for good. To get a thing is to have it in hand. To
 * do or learn is to set off what the story's rules do about it, or any of its rules where none does anything lasting.
 */
export interface Milestone {
  /** Symbol keys and words, parted by `#`, so that it follows a rename. */
  readonly id: string;
  readonly kind: 'get' | 'reach' | 'do' | 'learn' | 'ending';
  /** What is got, reached, acted on or asked. */
  readonly entity?: EntityId | undefined;
  readonly action?: string;
  readonly topic?: Topic;
  /** For an answer, a greeting or a part of a thread. */
  readonly talk?: TalkRow;
  readonly ending?: EndingKind;
  readonly phrase?: string | undefined;
  /** The rules that answer it, a machine's among them. */
  readonly rules: readonly Branch[];
  /** The statements of those that do something lasting, or an ending's own. */
  readonly effects: readonly Statement[];
  /** The states of machines that only it leads to. */
  readonly machineStates: readonly Site[];
  readonly site: Site;
}

const keyOf = ({ name }: Pick<Entity, 'name'>): string => `entity:${foldName(name)}`;

export const milestoneId = {
  get: (thing: Pick<Entity, 'name'>): string => `${keyOf(thing)}#get`,
  reach: (room: Pick<Entity, 'name'>): string => `${keyOf(room)}#reach`,
  act: (thing: Pick<Entity, 'name'>, action: string): string =>
    action === reading.name ? `${keyOf(thing)}#read` : `${keyOf(thing)}#do#action:${action}`,
  ask: (person: Pick<Entity, 'name'>, about: string | Entity): string =>
    `${keyOf(person)}#learn#${typeof about === 'string' ? foldName(about) : keyOf(about)}`,
  ending: (phrase: string | undefined, ending: EndingKind): string =>
    `${phrase === undefined ? 'story' : `phrase:${foldName(phrase)}`}#${ending}`,
};

/** It has happened once the player has been in its entity. No rule need have run. */
export const isArrival = ({ kind, action, rules }: Milestone): boolean =>
  kind === 'reach' || (action === entering.name && rules.length === 0);

const isLasting = (statement: Statement): boolean =>
  !isRefusalStatement(statement) &&
  statement.kind !== 'play-sound' &&
  statement.kind !== 'phrase' &&
  hasEffects([statement]) &&
  !isBlock(statement);

const isBlock = (statement: Statement): boolean => statementsIn([statement]).length > 1;

export function isGiving(rule: Branch): boolean {
  const { trigger } = rule as Partial<Rule>;
  return trigger?.kind === 'action' && trigger.action === giving.name;
}

/** In a rule for giving, it leaves a gift where it was. */
export const isHandingBack = (statement: Statement): boolean =>
  statement.kind === 'each' &&
  statement.body.every((line) => line.kind === 'move' && line.thing.kind === 'match' && line.place.kind === 'player');

function answered(rules: readonly Branch[]): Pick<Milestone, 'rules' | 'effects' | 'machineStates'> {
  const lines = rules.flatMap((rule) =>
    isGiving(rule) ? rule.body.filter((line) => !isHandingBack(line)) : rule.body,
  );
  return { rules, effects: statementsIn(lines).filter(isLasting), machineStates: [] };
}

const isForPlayer = ({ trigger }: Rule): boolean =>
  trigger.kind === 'action' && (trigger.actor === undefined || trigger.actor.kind === 'player');

/** The states that one action on one thing leads to, and nothing else does. */
function machineTriggers({ machines }: Program): { action: string; target: EntityId; rule: Branch; state: Site }[] {
  return machines.flatMap(({ states, starts }) => {
    const transitions = states.flatMap((state) => state.transitions);
    return transitions.flatMap(({ trigger, to, site }) => {
      const state = states[to];
      const isOnlyWay = to !== starts && transitions.filter((other) => other.to === to).length === 1;
      if (trigger.kind !== 'action' || trigger.target === undefined || !state || !isOnlyWay) return [];
      return {
        action: trigger.action,
        target: trigger.target,
        rule: state.enter ?? { site, body: [] },
        state: state.site,
      };
    });
  });
}

function milestonesOfEntity(
  program: Program,
  index: EntityId,
  triggers: ReturnType<typeof machineTriggers>,
): Milestone[] {
  const entity = program.entities[index];
  if (!entity || index === program.player) return [];
  const byAction = new Map<string, Branch[]>();
  for (const { rule } of rulesOf(program, entity))
    if (rule.trigger.kind === 'action' && isForPlayer(rule))
      byAction.set(rule.trigger.action, [...(byAction.get(rule.trigger.action) ?? []), rule]);
  const own = triggers.filter(({ target }) => target === index);
  for (const { action } of own) byAction.set(action, byAction.get(action) ?? []);
  // To board is a step of its own, where no room aboard stands for it.
  if (entity.vehicle?.aboard.length === 0 && entity.vehicle.movement !== 'none')
    byAction.set(entering.name, byAction.get(entering.name) ?? []);
  const taking = (action: string): ReturnType<typeof answered> => {
    const rules = byAction.get(action) ?? [];
    byAction.delete(action);
    return answered(rules);
  };
  const found: Milestone[] = [];
  const base = { entity: index, site: entity.site };
  if (isPortable(entity)) found.push({ id: milestoneId.get(entity), kind: 'get', ...base, ...taking(PICKING_UP.name) });
  if (entity.kind === 'room')
    found.push({ id: milestoneId.reach(entity), kind: 'reach', ...base, ...taking(entering.name) });
  for (const [action, rules] of byAction) {
    const machines = own.filter((trigger) => trigger.action === action);
    const parts = answered([...rules, ...machines.map(({ rule }) => rule)]);
    const ownRules = rules.filter((rule) => entity.rules.some((other) => other === rule));
    const [first] = [
      ...ownRules.filter((rule) => answered([rule]).effects.length > 0),
      ...ownRules.toReversed(),
      ...parts.rules,
    ];
    const kind = action === reading.name ? 'learn' : 'do';
    const machineStates = machines.map(({ state }) => state);
    found.push({
      id: milestoneId.act(entity, action),
      kind,
      entity: index,
      action,
      ...parts,
      machineStates,
      site: first?.site ?? entity.site,
    });
  }
  for (const topic of entity.topics) {
    const id = milestoneId.ask(entity, program.entities[topic.entity ?? -1] ?? topic.spellings[0] ?? '');
    found.push({ id, kind: 'learn', entity: index, topic, ...answered([topic]), site: topic.site });
  }
  return found;
}

/** Of a person's other rows, those that do something lasting, and the end of each thread. */
function milestonesOfTalk(program: Program): Milestone[] {
  return talkRowsOf(program).flatMap((talk): Milestone[] => {
    const { person, row, key, thread } = talk;
    const [parts, entity] = [answered([row]), program.entities[person]];
    if (!entity || (parts.effects.length === 0 && row !== thread?.conclusion)) return [];
    return [{ id: milestoneId.ask(entity, key), kind: 'learn', entity: person, talk, ...parts, site: row.site }];
  });
}

function endingsOf(program: Program): Milestone[] {
  const found = new Map<string, Milestone>();
  for (const rule of branchesOf(program))
    for (const statement of statementsIn(rule.body).filter(isEndingStatement)) {
      const [ending, { phrase, site }] = [ENDING_OF[statement.kind], statement];
      const id = milestoneId.ending(phrase, ending);
      const known = found.get(id) ?? {
        id,
        kind: 'ending',
        ending,
        phrase,
        site,
        rules: [],
        effects: [],
        machineStates: [],
      };
      found.set(id, { ...known, rules: [...known.rules, rule], effects: [...known.effects, statement] });
    }
  return [...found.values()];
}

/** Two may have one id, as while a topic's words are being typed. */
const listOfMilestones = remembering((program: Program): Milestone[] => {
  const triggers = machineTriggers(program);
  const verbs = program.actions.flatMap(({ name, site, body }): Milestone[] => {
    const parts = answered([{ site, body }]);
    return parts.effects.length > 0
      ? [{ id: `action:${foldName(name)}#do`, kind: 'do', action: name, ...parts, site }]
      : [];
  });
  return [
    ...program.entities.flatMap((_, at) => milestonesOfEntity(program, at, triggers)),
    ...milestonesOfTalk(program),
    ...verbs,
    ...endingsOf(program),
  ];
});

const everyMilestone = remembering(
  (program: Program) => new Map(listOfMilestones(program).map((milestone) => [milestone.id, milestone])),
);

/** The id of each row of talk that is a milestone, by its site. One that has another's id is left out. */
export const talkMilestoneIds: (program: Program) => ReadonlyMap<Site, string> = remembering((program: Program) => {
  const [rows, kept] = [listOfMilestones(program).filter(({ topic, talk }) => topic ?? talk), everyMilestone(program)];
  const shared = new Set(rows.flatMap((row) => (kept.get(row.id) === row ? [] : row.id)));
  return new Map(rows.flatMap(({ id, site }) => (shared.has(id) ? [] : [[site, id]])));
});

/** All that could be a card, by id. Shared steps are one only in a plan that names them. */
export const milestonesOf: (program: Program) => ReadonlyMap<string, Milestone> = remembering(
  (program: Program) => new Map([...everyMilestone(program)].filter(([, { topic }]) => !isSharedSteps(topic))),
);

/** Those that have been asked for, so that each is one object as the others are. */
const unwiredEndings = remembering((_: Program) => new Map<string, Milestone>());

/** An ending whose text is written, and that nothing leads to yet, is a milestone too. */
export function findMilestone(program: Program, id: string): Milestone | undefined {
  const known = everyMilestone(program).get(id) ?? unwiredEndings(program).get(id);
  const [, key, ending] = /^phrase:(.*)#(win|lose|death)$/.exec(id) ?? [];
  const phrase = known
    ? undefined
    : program.phrases.find((one) => foldName(one.key) === key && one.owner === undefined);
  if (!phrase) return known;
  const unwired: Milestone = {
    id,
    kind: 'ending',
    ending: ending as EndingKind,
    phrase: phrase.key,
    site: phrase.site,
    ...answered([]),
  };
  unwiredEndings(program).set(id, unwired);
  return unwired;
}

/** The scores that it awards. */
export const scoresOf = ({ kind, rules, effects }: Milestone): number[] => {
  // An ending that is only part of another milestone's rule leaves the points to that one.
  const own = kind === 'ending' ? statementsIn(rules.flatMap((rule) => (isOwnRule(rule) ? rule.body : []))) : effects;
  return [...new Set(own.flatMap((statement) => (statement.kind === 'award' ? statement.score : [])))];
};

const isOwnRule = (rule: Branch): boolean => 'trigger' in rule && (rule as Rule).trigger.kind === 'every-turn';

/** “getting the crank”, “asking the miller about “rain””. */
export function milestoneInWords(
  { entities }: Program,
  { kind, entity, action, topic, talk, ending, phrase }: Milestone,
): string {
  const named = (id: EntityId | undefined): string => definiteName(entities[id ?? -1]);
  if (kind === 'ending')
    return phrase ? `the ending ${quote(spacedKey(phrase))}` : `the ${ending === 'win' ? 'win' : 'loss'}`;
  if (talk) return talk.doing;
  if (isSharedSteps(topic)) return `hearing ${named(entity)} go on`;
  if (topic)
    return `asking ${named(entity)} about ${topic.entity === undefined ? quote(topic.spellings[0] ?? '') : named(topic.entity)}`;
  const [, link] = /^\w+ the \w+ (to|at) the/.exec(findStockAction(action ?? '')?.grammar[0] ?? '') ?? [];
  if (link && entities[entity ?? -1]?.kind === 'person') return `${action} something ${link} ${named(entity)}`;
  if (action)
    return entity === undefined
      ? spacedKey(action)
      : `${doingTo(action, entities[entity]?.kind === 'room')} ${named(entity)}`;
  return `${kind === 'get' ? 'getting' : 'reaching'} ${named(entity)}`;
}
