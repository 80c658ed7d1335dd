import { stockActionIn } from '../../actions';
import { expectedSecond, neededTrait } from '../../actions/queries';
import type { StockAction, Test } from '../../actions/vocabulary';
import type { StockTrait } from '../../language/traits';
import { isOneOf, RESERVED_PHRASES, STARTING_STATES } from '../../language/words';
import type { Entity, TraitUse } from '../program/entity';
import { byId, type EntityId } from '../program/ids';
import { silentRungsOf } from '../program/ladders';
import type { Program } from '../program/program';
import type { ActionTrigger, Rule } from '../program/rules';
import { isRefusalStatement } from '../program/walk';
import { insertChild, removeLines } from '../syntax/placing';
import { childOf, hasRole, type Node, walk } from '../syntax/tree';
import { insert } from '../text/change';
import type { Fix } from '../text/diagnostic';
import { remembering } from '../text/remembering';
import { textAt } from '../text/sources';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';
import { adviseOnCharacters } from './characters/advice';
import { awardsOf } from './symbols';
import type { Reference, StorySymbol } from './model';
import { adviseOnSequence } from './sequence-order';
import { adviseOnSplices } from './splices';

/** Warnings about a story that runs, but not as its author may think. */

/** Whether an entity could pass a test of the noun. What cannot be told from its declaration might. */
function mightPass(program: Program, entity: Entity, test: Test): boolean {
  if (test.kind === 'all') return test.parts.every((part) => mightPass(program, entity, part));
  if (test.kind === 'any') return test.parts.some((part) => mightPass(program, entity, part));
  // A rule is not written for the one pull that frees a thing from a knot.
  if (test.kind === 'flag' && test.flag === 'tied') return false;
  if (test.kind === 'convention') return program.conventions[test.convention];
  if (test.kind === 'kind') return test.kinds.includes(entity.kind);
  return test.kind !== 'trait' || entity.traits[test.trait] !== undefined;
}

const needsOf = remembering((action: StockAction) => ({ needed: neededTrait(action), second: expectedSecond(action) }));

/** The trait without which an action fails before the entity's rule has its say. */
function missingTrait(program: Program, entity: Entity, action: StockAction): StockTrait | undefined {
  const { needed, second } = needsOf(action);
  if (!needed || entity.traits[needed.trait]) return undefined;
  const isAskedOtherwise = action.parties.some(({ when }) => when);
  if (isAskedOtherwise || needed.alternatives.some((test) => mightPass(program, entity, test))) return undefined;
  const mayBeSecond =
    second !== undefined &&
    program.entities.some(({ traits }) => {
      const use = traits[second.trait];
      return (
        use &&
        Object.entries(use).some(([role, id]) => role === second.role && program.entities[id as number] === entity)
      );
    });
  return mayBeSecond ? undefined : needed.trait;
}

function addTrait(analysis: Analysis, create: Node, trait: string): Fix {
  const line = childOf(create, 'composition');
  const edit = line
    ? insert(line.head.file, line.head.end, `, ${trait}`)
    : insertChild(analysis, create, { form: 'composition', holes: { terms: [trait] } });
  return { title: `Add ${quote(trait)}`, change: [edit] };
}

function adviseOnRule(
  analysis: Analysis,
  program: Program,
  id: EntityId,
  create: Node,
  rule: Rule,
  trigger: ActionTrigger,
): void {
  const entity = byId(program.entities, id);
  const isOwn = analysis.find('action', trigger.action) !== undefined;
  const stock =
    isOwn || trigger.actor?.kind === 'it' || trigger.role ? undefined : stockActionIn(analysis.dialect, trigger.action);
  const trait = stock && missingTrait(program, entity, stock);
  const onlyRefuses = rule.body.length > 0 && rule.body.every(isRefusalStatement);
  if (trait && !onlyRefuses)
    analysis.reportAt(
      'warning',
      'rule-needs-trait',
      `${quote(entity.name)} is not ${trait}, so the action fails and this rule never runs.`,
      rule.site,
      addTrait(analysis, create, trait),
    );
  if (trigger.action === 'entering' && id === byId(program.entities, program.player).place?.holder && !rule.while)
    analysis.reportAt(
      'hint',
      'starting-room-entering',
      'This does not run at the start of the story, only when the player comes back. For the opening, use “first time”.',
      rule.site,
    );
  const isPlace = entity.kind === 'room' || entity.kind === 'region';
  if (trigger.action === 'entering' && !isOwn && !isPlace && !program.conventions.enteringMeansBoarding)
    analysis.reportAt(
      'warning',
      'entering-non-room',
      'In Chord 3.3 a rule for entering is only about arriving in a room or a region, so this never runs.',
      rule.site,
    );
  if (trigger.action === 'leaving' && !isOwn && !isPlace)
    analysis.reportAt(
      'warning',
      'leaving-non-region',
      'Only a region or a room can be left, so this never runs.',
      rule.site,
    );
}

function answers({ traits }: Program, entity: Entity, action: string): boolean {
  const isAnswer = ({ trigger }: Rule): boolean => trigger.kind === 'action' && trigger.action === action;
  return (
    entity.rules.some(isAnswer) || entity.storyTraits.some(({ trait }) => byId(traits, trait).rules.some(isAnswer))
  );
}

/** A door starts locked, so an author may well expect the same of whatever else has a key. */
function adviseOnLock(analysis: Analysis, { name, kind, traits: { lockable }, starts }: Entity): void {
  const term = lockable?.key === undefined ? undefined : analysis.sites[lockable.site];
  if (!lockable || !term || kind === 'door') return;
  if (starts.some((state) => state === 'open' || STARTING_STATES[state] === 'lockable')) return;
  const { file, start, end } = term.head;
  // After a condition, the new term would be read as part of it.
  const edit = lockable.while ? insert(file, start, 'starts locked, ') : insert(file, end, ', starts locked');
  analysis.reportAt(
    'hint',
    'key-but-unlocked',
    `${quote(name)} has a key, but starts unlocked. Add “starts locked”, or “starts unlocked” if that is meant.`,
    lockable.site,
    { title: 'Add “starts locked”', change: [edit] },
  );
}

function adviseOnEntity(analysis: Analysis, program: Program, entity: Entity, id: number): void {
  const node = analysis.sites[entity.site];
  if (!node) return;
  for (const rule of entity.rules)
    if (rule.trigger.kind === 'action') adviseOnRule(analysis, program, id, node, rule, rule.trigger);
  adviseOnLock(analysis, entity);
  const { readable, cuttable, diggable } = entity.traits;
  if (readable && !readable.text && !answers(program, entity, 'reading') && entity.topics.length === 0)
    analysis.reportAt(
      'warning',
      'readable-without-text',
      `${quote(entity.name)} has nothing to read. Add “with text "…"”, or a rule for reading it.`,
      readable.site,
    );
  const needRule = ({ site }: TraitUse, action: string): void => {
    if (!answers(program, entity, action))
      analysis.reportAt(
        'warning',
        'trait-needs-rule',
        `Nothing says what ${action} ${quote(entity.name)} does. Add a rule for it.`,
        site,
      );
  };
  if (cuttable) needRule(cuttable, 'cutting');
  if (diggable) needRule(diggable, 'digging');
  if (entity.kind === 'door' && !entity.sides)
    analysis.warn('unused-door', `No exit goes through ${quote(entity.name)}, so it is nowhere.`, node.head);
}

function namesDestination({ node, span }: Reference): boolean {
  return node.form === 'move' ? span.start >= (node.holes.place?.span.start ?? Infinity) : hasRole(node, 'destination');
}

function reachableRooms(analysis: Analysis, { entities, player }: Program): Set<EntityId> {
  const roomOf = (id: EntityId): EntityId => {
    const { place } = byId(entities, id);
    return place ? roomOf(place.holder) : id;
  };
  const reached = new Set([roomOf(player)]);
  for (const { index, references } of analysis.all('entity'))
    if (references.some(namesDestination)) reached.add(roomOf(index));
  // A vehicle links its calls, its cabins and the expanse that it is on to each other.
  const links = entities.flatMap(({ vehicle, expanse }, id) => {
    if (expanse) return [[id, ...expanse.landmarks.map(({ room }) => room)]];
    return vehicle ? [[roomOf(id), ...vehicle.calls, ...vehicle.aboard]] : [];
  });
  for (const room of reached) {
    const { exits, passages } = byId(entities, room);
    for (const link of links) if (link.includes(room)) for (const to of link) reached.add(to);
    for (const { to } of exits) reached.add(to);
    if (passages) for (const { to } of passages) reached.add(to);
  }
  return reached;
}

function adviseOnMap(analysis: Analysis, program: Program): void {
  const { entities } = program;
  const reached = reachableRooms(analysis, program);
  const filled = new Set<EntityId>();
  for (const { region } of entities) if (region) filled.add(region.entity);
  for (const { index, name, span } of analysis.all('entity')) {
    const { kind } = byId(entities, index);
    if (kind === 'room' && !reached.has(index))
      analysis.warn('unreachable-room', `No exit leads to ${quote(name)}, and no rule moves anything there.`, span);
    if (kind === 'region' && !filled.has(index))
      analysis.warn('empty-region', `The region ${quote(name)} has no rooms.`, span);
  }
}

/** Every word inside the blocks that are kept but not read. Any of them might name something. */
export function unplayedWords({ declarations, sources }: Pick<Analysis, 'declarations' | 'sources'>): Set<string> {
  const words = new Set<string>();
  for (const declaration of declarations) {
    walk(declaration, ({ form, row, span }) => {
      if (row.unplayed && row.body !== 'variants' && form !== 'text-hatch')
        for (const word of textAt(sources, span)
          .toLowerCase()
          .match(/[\p{L}\p{N}_-]+/gu) ?? [])
          words.add(word);
    });
  }
  return words;
}

function adviseOnUnused(analysis: Analysis): void {
  const isUnused = ({ references, name }: StorySymbol): boolean =>
    references.length === 0 && (analysis.unsimulated.size === 0 || !analysis.once(unplayedWords).has(name));
  for (const score of analysis.all('score').filter((one) => isUnused({ ...one, references: awardsOf(one) })))
    analysis.warn(
      'score-never-awarded',
      `No rule awards ${quote(score.name)}, so the maximum score cannot be reached.`,
      score.span,
    );
  for (const phrase of analysis.all('phrase').filter(isUnused)) {
    const isAutomatic =
      phrase.node.form === 'own-phrase' &&
      (isOneOf(RESERVED_PHRASES, phrase.name) || analysis.find('phrase', phrase.name));
    const fix =
      phrase.node.parent?.children.length === 1
        ? undefined
        : { title: 'Delete the phrase', change: [removeLines(analysis, phrase.node)] };
    if (!isAutomatic && !analysis.unsimulated.has('hatches'))
      analysis.warn('phrase-never-used', `Nothing says the phrase ${quote(phrase.name)}.`, phrase.span, fix);
  }
}

function adviseOnSilentRungs(analysis: Analysis, program: Program): void {
  for (const { name, says, site, why } of silentRungsOf(program))
    if (says)
      analysis.reportAt(
        'warning',
        'rung-text-never-said',
        `The text of ${quote(name)} is never said, since ${why}.`,
        site,
      );
}

export function advise(analysis: Analysis, program: Program): void {
  program.entities.forEach((entity, id) => adviseOnEntity(analysis, program, entity, id));
  adviseOnMap(analysis, program);
  adviseOnUnused(analysis);
  adviseOnSilentRungs(analysis, program);
  adviseOnCharacters(analysis, program);
  adviseOnSplices(analysis, program);
  for (const sequence of program.sequences) adviseOnSequence(analysis, sequence);
  const most = program.scores.reduce((sum, { worth }) => sum + worth, 0);
  for (const { at, name, site } of program.ranks?.rungs ?? []) {
    if (at > most)
      analysis.reportAt(
        'warning',
        'rank-above-maximum',
        `${quote(name)} needs ${at} points, and the story has only ${most}.`,
        site,
      );
  }
}
