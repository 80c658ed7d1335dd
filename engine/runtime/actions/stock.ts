import { STOCK_ACTIONS } from '../../actions';
import { leavesOf, type Party, type StockAction, withoutNarration } from '../../actions/vocabulary';
import { prose } from '../../wordings/prose';
import { wordIn } from '../../wordings/wording';
import type { Command } from '../command';
import type { Thing, World } from '../game';
import { noteLight } from '../narration/darkness';
import { naming, theName } from '../narration/english';
import { sayPlainly } from '../narration/phrases';
import { frameFor } from '../rules/frame';
import { findTopic } from '../rules/topics';
import { isPresent } from '../scope';
import { wayOf } from '../travel';
import { type Answer, gatherAnswers, runAnswers } from './answers';
import { type Attempt, createAttempt, type Reply } from './attempt';
import { compileEffects, type Step } from './effects';
import { tellReply } from './replies';
import { compileRequirements } from './requirements';
import { compileTerm } from './terms';
import { type Check, compileTest } from './tests';

/** A stock action as closures. They hold nothing of any one game. */
export interface BoundStockAction {
  readonly action: StockAction;
  readonly parties: readonly ((attempt: Attempt, answers: Answer[]) => void)[];
  readonly isAllowed: Check;
  readonly act: Step;
  readonly actSilently: Step;
  readonly afterwards: Step;
  /** A walk is told of as it happens. */
  readonly tellsOfItself: boolean;
}

function bindParty(action: string, { thing, as = action, when, byRole }: Party): BoundStockAction['parties'][number] {
  const [find, takesPart] = [compileTerm(thing), when && compileTest(when)];
  const isSecond = thing.kind === 'second';
  return (attempt, answers) => {
    if (takesPart && !takesPart(attempt)) return;
    const owner = find(attempt);
    if (owner && !(isSecond && owner === attempt.noun))
      gatherAnswers(attempt, owner, as, byRole ? 'role' : 'party', answers);
  };
}

function bindStockAction(action: StockAction): BoundStockAction {
  return {
    action,
    parties: action.parties.map((party) => bindParty(action.name, party)),
    isAllowed: compileRequirements(action.requires),
    act: compileEffects(action.effects),
    actSilently: compileEffects(withoutNarration(action.effects)),
    afterwards: compileEffects(action.afterwards),
    tellsOfItself: leavesOf(action.effects).some(({ kind }) => kind === 'travel'),
  };
}

/** Those that happen in the story's world. */
export const BOUND_STOCK_ACTIONS: ReadonlyMap<string, BoundStockAction> = new Map(
  STOCK_ACTIONS.filter(({ isOutOfWorld }) => !isOutOfWorld).map((action) => [action.name, bindStockAction(action)]),
);

function answersTo(attempt: Attempt, { action, parties }: BoundStockAction): Answer[] {
  const { world, actor, command, noun } = attempt;
  const topic = action.usesTopics && noun && findTopic(noun.topics, command);
  if (topic) return [{ branch: topic, frame: frameFor(world, noun, actor), phase: 'on' }];
  const answers: Answer[] = [];
  for (const gather of parties) gather(attempt, answers);
  gatherAnswers(attempt, actor, action.name, 'actor', answers);
  return answers;
}

/** Someone else's act, as the player sees it. */
function tellOnlooker({ world, actor, command, noun, second }: Attempt): void {
  if (!isPresent(world, actor)) return;
  const { locale } = world.game.program;
  const named = (thing: Thing | undefined): string | undefined =>
    thing && (thing.id === world.player ? prose(locale, 'object') : theName(world, thing));
  const key = second?.kind === 'person' ? 'doing-to' : 'doing-thing';
  const text = prose(locale, noun ? key : 'doing', {
    actor: naming(world, actor),
    doing: wordIn(locale, 'doing', command.action.replace('_', ' ')),
    thing: named(noun),
    relation: wordIn(locale, 'relation', command.preposition ?? 'to'),
    receiver: named(second),
  });
  sayPlainly(world, text);
}

function refusalOfNothing({ manner }: Command, { allOfNothing, noNoun }: StockAction): string | undefined {
  return manner === 'several' ? (allOfNothing ?? 'action-all-of-nothing') : noNoun;
}

function roleOf({ values }: Reply): 'description' | 'reply' {
  return values?.description === undefined ? 'reply' : 'description';
}

/** The stock reply, and whatever follows it even when a rule has `replaced` it. */
function tellPlayer(attempt: Attempt, { afterwards }: BoundStockAction, replaced: boolean): void {
  const { world } = attempt;
  const from = world.out.length;
  afterwards(attempt);
  const reports = world.out.splice(from);
  if (attempt.reply && !replaced) tellReply(attempt, attempt.reply, roleOf(attempt.reply));
  world.retell(reports);
}

/** Rules may refuse first; then come the action's requirements, its effects, the `on` rules and the `after` rules. */
export function attemptStock(world: World, actor: Thing, command: Command, bound: BoundStockAction): boolean {
  const attempt = createAttempt(world, actor, command, wayOf(world, actor, command));
  const isPlayer = actor.id === world.player;
  const key = attempt.noun ? undefined : refusalOfNothing(command, bound.action);
  if (key) {
    if (isPlayer && world.speaks) tellReply(attempt, { key, values: undefined }, 'refusal');
    return false;
  }
  const answers = answersTo(attempt, bound);
  for (const { branch, frame, phase } of answers) if (phase === 'on' && branch.refuses(world, frame)) return false;
  if (!bound.isAllowed(attempt)) return false;

  (world.speaks ? bound.act : bound.actSilently)(attempt);
  if (isPlayer && world.speaks) noteLight(world);
  const spokenBefore = world.spoken;
  const { cast } = world.game;
  if (!cast || !isPlayer) runAnswers(world, answers, 'on');
  else if (!cast.answer(world, command, () => runAnswers(world, answers, 'on'))) answers.length = 0;
  // The first thing that an `on` rule says takes the place of the stock reply, which still comes before `after` rules.
  const replaced = world.spoken > spokenBefore;
  const replyAt = world.out.length;
  runAnswers(world, answers, 'after');
  if (!world.speaks) return true;
  const afterEvents = world.out.splice(replyAt);
  if (isPlayer) tellPlayer(attempt, bound, replaced);
  else if (!replaced && !bound.tellsOfItself) tellOnlooker(attempt);
  world.retell(afterEvents);
  return true;
}
