import { findStockAction } from '../actions';
import { looking } from '../actions/looking';
import { attemptStock, BOUND_STOCK_ACTIONS } from './actions/stock';
import { attemptStory } from './actions/story';
import type { Command } from './command';
import type { Narrator } from './events';
import type { SuccessfulAction, Thing, World } from './game';
import { noteLight, tellOfDarkness } from './narration/darkness';
import { sayMessage, sayPlainly, sayProse } from './narration/phrases';
import { refillBudget } from './rules/budget';
import { frameFor } from './rules/frame';
import { settleArcs } from './schedule/arcs';
import { markTimersRunning, openChapter } from './schedule/clockwork';
import { here, hidingSlot, inScope, playerOf } from './scope';
import { meetBarrier } from './travel';

/** The first of a command's things that the actor cannot see. */
export function unseenIn(world: World, actor: Thing, { action, noun, second }: Command): Thing | undefined {
  const named = [noun, findStockAction(action)?.usesTopics ? undefined : second].filter((id) => id !== undefined);
  const scope = named.length > 0 ? inScope(world, actor) : [];
  return world.game.things[named.find((id) => !scope.some((thing) => thing.id === id)) ?? -1];
}

function leaveCover(world: World, actor: Thing, { action }: Command): void {
  const slot = hidingSlot(world, actor);
  if (world.is(slot) && !findStockAction(action)?.isStealthy) world.set(slot, 0);
}

/** One action by anyone. Says whether it succeeded. */
export function attempt(world: World, actor: Thing, command: Command): boolean {
  if (actor.id !== world.player) {
    if (unseenIn(world, actor, command)) return false;
    leaveCover(world, actor, command);
  }
  const own = command.slots ? world.game.actions.get(command.action) : undefined;
  const stock = BOUND_STOCK_ACTIONS.get(command.action);
  const succeeded = own
    ? attemptStory(world, actor, command, own)
    : stock !== undefined && attemptStock(world, actor, command, stock);
  if (actor.id === world.player) world.game.cast?.notice(world, command, succeeded);
  if (world.speaks) world.tell({ kind: 'action', actor: actor.id, command, succeeded });
  return succeeded;
}

/** Readies a world to have things happen in it. */
export function begin(world: World, narrator: Narrator): void {
  world.narrator = narrator;
  if (world.emitted.length > 0) world.emitted = [];
  refillBudget(world);
}

/** As in Sharpee, a turn ends with the player that it began with. */
function changePlayer(world: World): void {
  if (world.nextPlayer !== undefined) world.set(world.game.player, world.nextPlayer);
  world.nextPlayer = undefined;
}

/** Announces crossings, then words everything that happened and hands it to the narrator. */
export function finish(world: World): void {
  changePlayer(world);
  if (!world.speaks) return;
  refillBudget(world);
  for (const announcer of world.game.announcers) announcer(world);
  if (world.closing) world.out.push(world.closing);
  for (const item of world.out) {
    const event = typeof item === 'function' ? item() : item;
    if (event) world.narrator.events.push(event);
  }
  world.out = [];
  world.closing = undefined;
}

function passTurn(world: World, commands: readonly Command[]): boolean {
  const { game } = world;
  const successes: SuccessfulAction[] = [];
  game.cast?.beginTurn();
  noteLight(world);
  world.set(game.turn, world.get(game.turn) + 1);
  for (const command of commands) {
    const [player, from] = [playerOf(world), here(world)];
    if (world.is(game.ending)) break;
    leaveCover(world, player, command);
    // What was done to one noun of a list may have taken the next away.
    const item = command === commands[0] ? undefined : unseenIn(world, player, command);
    if (item) sayMessage(world, 'scope-not-reachable', { item }, 'refusal');
    else if (from.deadly && !findStockAction(command.action)?.isHarmless) meetBarrier(world, from, player, from.deadly);
    else if (attempt(world, player, command)) successes.push({ action: command.action, noun: command.noun, from });
  }
  for (const tick of game.ticks) tick(world, successes);
  tellOfDarkness(world);
  changePlayer(world);
  markTimersRunning(world);
  return successes.length > 0;
}

/** One turn: the player's actions, and then all that happens by itself. Says whether any of the actions succeeded. */
export function perform(world: World, commands: readonly Command[], narrator: Narrator): boolean {
  begin(world, narrator);
  const succeeded = passTurn(world, commands);
  settleArcs(world);
  finish(world);
  return succeeded;
}

/** The start of the story, up to the first command. `joined` runs before the arcs are first checked. */
export function open(world: World, narrator: Narrator, joined?: () => void): void {
  const { program, start, arcs } = world.game;
  const { title, authors, prologue } = program.about;
  const look = { action: looking.name };
  begin(world, narrator);
  for (const effect of start) effect(world, frameFor(world));
  changePlayer(world);
  markTimersRunning(world);
  for (const step of program.opening) {
    if (step === 'show-prologue' && prologue) sayProse(world, prologue, 'phrase');
    if (step === 'show-banner') {
      sayPlainly(world, title, 'title', program.site);
      if (authors.length > 0) sayMessage(world, 'banner-byline', { authors: authors.join(', ') });
    }
    if (step !== 'do-first-look') continue;
    if (program.chapters.length > 0) openChapter(world, 0);
    if (program.conventions.openingTakesTurn) passTurn(world, [look]);
    else attempt(world, playerOf(world), look);
  }
  for (const { arc } of arcs)
    if (arc.chapters[0])
      sayMessage(world, 'arc-chapter-begins', { chapter: arc.chapters[0].title }, 'rank', arc.chapters[0].site);
  joined?.();
  settleArcs(world);
  finish(world);
}
