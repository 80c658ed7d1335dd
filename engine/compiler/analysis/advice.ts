import { stockActionIn } from '../../actions';
import { expectedSecond, neededTrait } from '../../actions/queries';
import type { StockAction, Test } from '../../actions/vocabulary';
import { FORMS } from '../../language/forms';
import type { StockTrait } from '../../language/traits';
import { RESERVED_PHRASES } from '../../language/words';
import type { Entity } from '../program/entity';
import type { Program } from '../program/program';
import type { ActionTrigger, Rule } from '../program/rules';
import { insertChild, removeLines } from '../syntax/placing';
import { childOf, type Node, walk } from '../syntax/tree';
import { insert } from '../text/change';
import type { Fix } from '../text/diagnostic';
import { textAt } from '../text/sources';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';
import type { StorySymbol } from './model';
import { adviseOnSplices } from './splices';

/** Warnings about a story that runs, but not as its author may think. */

/** Whether an entity could pass a test of the noun. What cannot be told from its declaration might. */
function mightPass(program: Program, entity: Entity, test: Test): boolean {
  if (test.kind === 'all') return test.parts.every((part) => mightPass(program, entity, part));
  if (test.kind === 'convention') return program.conventions[test.convention];
  if (test.kind === 'kind') return test.kinds.includes(entity.kind);
  return test.kind !== 'trait' || entity.traits[test.trait] !== undefined;
}

/** The trait without which an action fails before the entity's rule has its say. */
function missingTrait(program: Program, entity: Entity, action: StockAction): StockTrait | undefined {
  const needed = neededTrait(action);
  if (!needed || entity.traits[needed.trait]) return undefined;
  const second = expectedSecond(action);
  const mayBeSecond =
    second !== undefined &&
    program.entities.some(({ traits }) =>
      Object.entries(traits[second.trait] ?? {}).some(
        ([role, id]) => role === second.role && program.entities[id as number] === entity,
      ),
    );
  const isAskedOtherwise = action.parties.some(({ when }) => when);
  if (mayBeSecond || isAskedOtherwise) return undefined;
  return needed.alternatives.some((test) => mightPass(program, entity, test)) ? undefined : needed.trait;
}

function addTrait(analysis: Analysis, create: Node, trait: string): Fix {
  const line = childOf(create, 'composition');
  const edit = line
    ? insert(line.head.file, line.head.end, `, ${trait}`)
    : insertChild(analysis, create, { form: 'composition', holes: { terms: [trait] } });
  return { title: `Add ${quote(trait)}`, change: [edit] };
}

function adviseOnRule(analysis: Analysis, program: Program, id: number, rule: Rule, trigger: ActionTrigger): void {
  const entity = program.entities[id]!;
  const { head } = analysis.sites[rule.site]!;
  const isOwn = analysis.find('action', trigger.action) !== undefined;
  const stock =
    isOwn || trigger.actor?.kind === 'it' || trigger.role ? undefined : stockActionIn(analysis.dialect, trigger.action);
  const trait = stock && missingTrait(program, entity, stock);
  const onlyRefuses =
    rule.body.length > 0 && rule.body.every(({ kind }) => ['refuse', 'refuse-when', 'must'].includes(kind));
  if (trait && !onlyRefuses)
    analysis.warn(
      'rule-needs-trait',
      `${quote(entity.name)} is not ${trait}, so the action fails and this rule never runs.`,
      head,
      addTrait(analysis, analysis.sites[entity.site]!, trait),
    );
  if (trigger.action === 'entering' && id === program.entities[program.player]!.place?.holder && !rule.while)
    analysis.hint(
      'starting-room-entering',
      'This does not run at the start of the story, only when the player comes back. For the opening, use “first time”.',
      head,
    );
  const isPlace = entity.kind === 'room' || entity.kind === 'region';
  if (trigger.action === 'entering' && !isOwn && !isPlace && !program.conventions.enteringMeansBoarding)
    analysis.warn(
      'entering-non-room',
      'In Chord 3.3 a rule for entering is only about arriving in a room or a region, so this never runs.',
      head,
    );
  if (trigger.action === 'leaving' && !isOwn && !isPlace)
    analysis.warn('leaving-non-region', 'Only a region or a room can be left, so this never runs.', head);
}

function adviseOnEntity(analysis: Analysis, program: Program, entity: Entity, id: number): void {
  const node = analysis.sites[entity.site];
  if (!node) return;
  for (const rule of entity.rules)
    if (rule.trigger.kind === 'action') adviseOnRule(analysis, program, id, rule, rule.trigger);
  const answers = (action: string): boolean =>
    [entity.rules, ...entity.storyTraits.map(({ trait }) => program.traits[trait]!.rules)]
      .flat()
      .some(({ trigger }) => trigger.kind === 'action' && trigger.action === action);
  const { readable, cuttable, diggable } = entity.traits;
  if (readable && !readable.text && !answers('reading') && entity.topics.length === 0)
    analysis.warn(
      'readable-without-text',
      `${quote(entity.name)} has nothing to read. Add “with text "…"”, or a rule for reading it.`,
      analysis.sites[readable.site]!.head,
    );
  for (const [use, action] of [
    [cuttable, 'cutting'],
    [diggable, 'digging'],
  ] as const) {
    if (use && !answers(action))
      analysis.warn(
        'trait-needs-rule',
        `Nothing says what ${action} ${quote(entity.name)} does. Add a rule for it.`,
        analysis.sites[use.site]!.head,
      );
  }
  if (entity.kind === 'door' && !entity.sides)
    analysis.warn('unused-door', `No exit goes through ${quote(entity.name)}, so it is nowhere.`, node.head);
}

function adviseOnMap(analysis: Analysis, { entities, player }: Program): void {
  const roomOf = (id: number): number => (entities[id]!.place ? roomOf(entities[id]!.place.holder) : id);
  const isDestination = ({ references }: StorySymbol): boolean =>
    references.some(
      ({ node, span }) =>
        (node.form === 'move' && span.start >= (node.holes.place?.span.start ?? Infinity)) ||
        ['landing', 'change-player', 'setting'].includes(node.form),
    );
  const reached = new Set([
    roomOf(player),
    ...analysis
      .all('entity')
      .filter(isDestination)
      .map(({ index }) => roomOf(index)),
  ]);
  for (const room of reached)
    for (const { to } of [...entities[room]!.exits, ...(entities[room]!.passages ?? [])]) reached.add(to);
  const filled = new Set(entities.map(({ region }) => region?.entity));
  for (const { index, name, span } of analysis.all('entity')) {
    if (entities[index]!.kind === 'room' && !reached.has(index))
      analysis.warn('unreachable-room', `No exit leads to ${quote(name)}, and no rule moves anything there.`, span);
    if (entities[index]!.kind === 'region' && !filled.has(index))
      analysis.warn('empty-region', `The region ${quote(name)} has no rooms.`, span);
  }
}

/** Every word inside the blocks that are kept but not read. Any of them might name something. */
export function keptWords({ declarations, sources }: Pick<Analysis, 'declarations' | 'sources'>): Set<string> {
  const words = new Set<string>();
  for (const declaration of declarations) {
    walk(declaration, ({ form, span }) => {
      if (FORMS[form].kept && FORMS[form].body !== 'variants' && form !== 'text-hatch')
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
    references.length === 0 && (analysis.unsimulated.size === 0 || !analysis.once(keptWords).has(name));
  for (const score of analysis.all('score').filter(isUnused))
    analysis.warn(
      'score-never-awarded',
      `No rule awards ${quote(score.name)}, so the maximum score cannot be reached.`,
      score.span,
    );
  for (const phrase of analysis.all('phrase').filter(isUnused)) {
    const isAutomatic =
      phrase.node.form === 'own-phrase' &&
      ((RESERVED_PHRASES as readonly string[]).includes(phrase.name) || analysis.find('phrase', phrase.name));
    const fix =
      phrase.node.parent?.children.length === 1
        ? undefined
        : { title: 'Delete the phrase', change: [removeLines(analysis, phrase.node)] };
    if (!isAutomatic && !analysis.unsimulated.has('hatches'))
      analysis.warn('phrase-never-used', `Nothing says the phrase ${quote(phrase.name)}.`, phrase.span, fix);
  }
}

export function advise(analysis: Analysis, program: Program): void {
  program.entities.forEach((entity, id) => adviseOnEntity(analysis, program, entity, id));
  adviseOnMap(analysis, program);
  adviseOnUnused(analysis);
  adviseOnSplices(analysis, program);
  const most = program.scores.reduce((sum, { worth }) => sum + worth, 0);
  for (const { at, name, site } of program.ranks?.rungs ?? []) {
    if (at > most)
      analysis.warn(
        'rank-above-maximum',
        `${quote(name)} needs ${at} points, and the story has only ${most}.`,
        analysis.sites[site]!.head,
      );
  }
}
