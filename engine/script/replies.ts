import { isPlayedIn, PICKING_UP, STOCK_ACTIONS } from '../actions';
import { exiting } from '../actions/exiting';
import { going } from '../actions/going';
import { looking } from '../actions/looking';
import { isStockMessage, type MessageKey, STOCK_MESSAGES } from '../actions/messages';
import { opening } from '../actions/opening';
import { TALK_MESSAGES } from '../actions/talk-messages';
import { TRANSPORT_MESSAGES } from '../actions/transport-messages';
import { type Effect, leavesOf, type Requirement, type StockAction } from '../actions/vocabulary';
import type { Program } from '../compiler/program/program';
import { statementsOf } from '../compiler/program/walk';
import { remembering } from '../compiler/text/remembering';
import { patternShape } from '../language/grammar';
import type { StockTrait } from '../language/traits';
import { Possibilities, type Sort } from './possible';

/** The engine does these for the player unasked: at the opening, on a walk, and with what is not in hand. */
const UNASKED: readonly StockAction[] = [looking, going, exiting, opening, PICKING_UP];

/** The actions that can be typed, that a line has someone do, or that one of those turns out to mean. */
function actionsOf(program: Program, possible: Possibilities): Set<StockAction> {
  const removed = new Set(program.removals.map(({ action, pattern }) => `${action}:${patternShape(pattern)}`));
  const lines = statementsOf(program);
  const named = new Set([
    ...program.extensions.map(({ action }) => action),
    ...lines.flatMap((line) => (line.kind === 'act' ? line.action : [])),
  ]);
  const isTyped = ({ name, grammar }: StockAction): boolean =>
    grammar.length === 0 || grammar.some((pattern) => !removed.has(`${name}:${patternShape(pattern)}`));
  const actions = new Set([
    ...UNASKED,
    ...STOCK_ACTIONS.filter((action) => named.has(action.name) || (isPlayedIn(action, program) && isTyped(action))),
  ]);
  for (const { parsing } of actions)
    for (const { when, action } of parsing?.redirects ?? [])
      if ([undefined, ...possible.sorts].some((noun) => possible.of(when, noun).mayHold))
        for (const meant of STOCK_ACTIONS) if (meant.name === action) actions.add(meant);
  return actions;
}

/** Adds the replies that an action's steps can come to, with one sort of noun. */
function followSteps(action: StockAction, noun: Sort | undefined, possible: Possibilities, given: Set<string>): void {
  const mayPass = (steps: readonly Requirement[]): boolean =>
    steps.every((step) => {
      if (step.kind !== 'need' && step.kind !== 'when') return true;
      const { mayHold, mayFail } = possible.of(step.test, noun);
      if (step.kind === 'when')
        return [mayHold && mayPass(step.steps), mayFail && mayPass(step.otherwise)].includes(true);
      if (mayFail) given.add(step.reply.key);
      return mayHold;
    });
  // Only the first `reply` is given, so each step is told, and says, whether there may have been none yet.
  const mayBeSilent = (steps: readonly Effect[], wasSilent: boolean): boolean =>
    steps.reduce((isSilent, step) => {
      if (step.kind === 'report' || (step.kind === 'reply' && isSilent)) given.add(step.reply.key);
      if (step.kind !== 'when') return isSilent && step.kind !== 'reply';
      const { mayHold, mayFail } = possible.of(step.test, noun);
      const ways = [mayHold && mayBeSilent(step.steps, isSilent), mayFail && mayBeSilent(step.otherwise, isSilent)];
      return ways.includes(true);
    }, wasSilent);
  if (mayPass(action.requires)) mayBeSilent([...action.effects, ...action.afterwards], true);
}

const repliesIn = ({ noNoun, allOfNothing, requires, effects, afterwards }: StockAction): string[] =>
  [
    noNoun,
    allOfNothing,
    ...leavesOf([...requires, ...effects, ...afterwards]).map((step) => 'reply' in step && step.reply.key),
  ].filter((key) => typeof key === 'string');

const IN_STEPS: ReadonlySet<string> = new Set(STOCK_ACTIONS.flatMap(repliesIn));

/** Of the replies that the runtime gives by itself, those that need some feature. Any other is taken to be given. */
function featureReplies(program: Program, { sorts }: Possibilities): [keys: string[], isGiven: boolean][] {
  const { ranks, hunger, arcs, actions, cast, entities, conventions, about } = program;
  const has = (trait: StockTrait): boolean => sorts.some(({ traits }) => traits[trait]);
  const hasKind = (wanted: Sort['kind']): boolean => sorts.some(({ kind }) => kind === wanted);
  const othersWalk = entities.filter(({ kind }) => kind === 'person').length > 1 || program.hasTransport === true;
  const walk = othersWalk && (conventions.peopleAct || has('patrol') || has('wanderer') || cast !== undefined);
  const rungs = ranks?.rungs.length ?? 0;
  const features: [MessageKey[], boolean][] = [
    [['scope-not-reachable'], true],
    [['dropping-not-held'], actions.some(({ grammar }) => grammar.slots.some(({ scope }) => scope === 'held'))],
    [['banner-byline'], about.authors.length > 0],
    [['looking-room-dark', 'going-too-dark'], has('dark')],
    [['looking-surface-contents', 'examining-surface-contents'], hasKind('supporter')],
    [['scoring-no-scoring'], !ranks],
    [['scoring-score-simple', 'scoring-score-display', 'scoring-perfect-score'], ranks !== undefined],
    [['scoring-score-with-rank', 'scoring-promotion'], rungs > 0],
    [['scoring-promotion-span'], rungs > 1 && ranks?.announce === 'combined'],
    [['hunger-crossed'], hunger !== undefined],
    [['hunger-starved'], hunger?.fatal !== undefined],
    [['arc-step-met', 'arc-chapter-done', 'arc-chapter-begins', 'arc-no-goals'], arcs.length > 0],
    [['npc-enters', 'npc-leaves', 'npc-arrives', 'npc-departs'], walk],
    [['npc-follows'], has('follower')],
    [['npc-blocks'], has('guard')],
    [['npc-hits', 'npc-misses', 'attacking-combat-player-died'], has('guard') && has('combatant')],
  ];
  return [
    ...features,
    [Object.keys(TALK_MESSAGES), cast !== undefined],
    [Object.keys(TRANSPORT_MESSAGES), program.hasTransport === true],
  ];
}

/** The stock replies that a story can give. It errs towards listing one, since a translator would miss it. */
export const repliesOf: (program: Program) => readonly MessageKey[] = remembering((program: Program) => {
  const possible = new Possibilities(program);
  const given = new Set<string>();
  for (const action of actionsOf(program, possible)) {
    const { noNoun, allOfNothing } = action;
    for (const key of [noNoun, allOfNothing]) if (key) given.add(key);
    for (const noun of noNoun ? possible.sorts : [undefined, ...possible.sorts])
      followSteps(action, noun, possible, given);
  }
  const accounted = new Set(IN_STEPS);
  for (const [keys, isGiven] of featureReplies(program, possible))
    for (const key of keys) (isGiven ? given : accounted).add(key);
  return Object.keys(STOCK_MESSAGES)
    .filter(isStockMessage)
    .filter((key) => given.has(key) || !accounted.has(key));
});
