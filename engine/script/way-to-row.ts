import { findStockAction, STOCK_ACTIONS } from '../actions';
import { examining } from '../actions/examining';
import { going } from '../actions/going';
import { looking } from '../actions/looking';
import { reading } from '../actions/reading';
import { leavesOf, type StockAction } from '../actions/vocabulary';
import { Audit } from '../audit/audit';
import { wayTo } from '../audit/way-to';
import { finished } from '../causes/reach/reach';
import type { Shortcut, ShortcutOptions } from '../chart/order';
import type { Model } from '../compiler/analysis/model';
import type { Program } from '../compiler/program/program';
import { isTalk } from '../runtime/characters/address';
import type { TextPiece, TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { Session } from '../runtime/session';
import { leadsTo, type RowLeads } from './approaches';
import { meetingsOf } from './meeting';
import { neverSaid } from './never-said';
import { slotsById } from './worded-slots';
import type { Slot } from './slot';
import { commandsFor, tryCommand } from './trials';

/** `remark` is for the designer: why there are no commands, or how they fall short. */
export interface Way extends Shortcut {
  readonly remark?: string;
}

/** How often to repeat a command, or to wait for what comes with time. */
const MOST_ROUNDS = 100;
const SEEDS_TRIED = 64;
/** After this many turns of the audit's search, its routes so far are tried. */
const FIRST_TURNS = 1000;
/** Each search has this share of the time that is left, so that one which fails leaves some for the rest. */
const SHARE = 0.4;

const REMARKS = {
  never: 'No play says this text.',
  gone: 'This text is no longer in the story.',
  unfound: 'No way to this text was found, though there may be one.',
  sibling: 'This is another variant of that phrase. No way to have it say this one was found.',
};

const isIdle = (action: string): boolean => findStockAction(action)?.isIdle === true;
const isOutOfWorld = (action: string): boolean => findStockAction(action)?.isOutOfWorld === true;
const SHOWING: readonly string[] = [looking, examining, reading, going].map(({ name }) => name);

function mayReply({ messages, requires, effects, afterwards }: StockAction, key: string): boolean {
  const steps = leavesOf([...requires, ...effects, ...afterwards]);
  return key in messages || steps.some((step) => 'reply' in step && step.reply.key === key);
}

/** Plays routes in the whole engine, and tries what else could be typed along them, until the row is shown. */
class RowSearch {
  /** A play that ends with another variant of the row's phrase. */
  nearest: Way | undefined;
  private readonly actions: ReadonlySet<string>;

  constructor(
    private readonly model: Model,
    private readonly game: Game,
    private readonly slot: Slot,
    private readonly leads: RowLeads,
    private readonly timeLeft: () => number,
  ) {
    const { message } = slot;
    const stock = STOCK_ACTIONS.filter((action) =>
      message === undefined ? isTalk(action.name) : mayReply(action, message),
    );
    const withTopics = game.program.actions.filter(({ topics = [] }) => topics.length > 0);
    this.actions = new Set([...leads.actions, ...SHOWING, ...[...stock, ...withTopics].map(({ name }) => name)]);
  }

  private shows(events: readonly TurnEvent[]): boolean {
    return meetingsOf(this.model).rowsIn(events).includes(this.slot.id);
  }

  private hasPhrase(events: readonly TurnEvent[], phrases = this.leads.phrases): boolean {
    const isOne = ({ phrase }: TextPiece): boolean => phrases.some(({ site }) => site === phrase);
    return events.some((event) => event.kind === 'text' && event.pieces.some(isOne));
  }

  /** The commands as far as the one that shows the row, if any does. */
  private replay(commands: readonly string[], seed: number): Way | undefined {
    const session = new Session(this.game, { seed, explains: true });
    if (this.shows(session.start().events)) return { verdict: 'found', commands: [], seed };
    const at = commands.findIndex((command) => this.shows(session.send(command).events));
    return at < 0 ? undefined : { verdict: 'found', commands: commands.slice(0, at + 1), seed };
  }

  /** Goes round some commands for as long as they keep saying the phrase, or `isPatient`. Gives those that showed the row. */
  private repeat(world: World, round: readonly string[], isPatient = false): string[] | undefined {
    const mark = world.journal.length;
    const typed: string[] = [];
    const turning = this.leads.phrases.reduce((rounds, { variants }) => rounds * variants.length, 2);
    const most = isPatient ? MOST_ROUNDS : Math.min(MOST_ROUNDS, turning);
    let [isShown, goesOn] = [false, true];
    for (let count = 0; count < most && goesOn && !isShown; count++) {
      // Many a stock reply is to doing a thing twice.
      goesOn = isPatient || this.slot.message !== undefined;
      for (const command of round) {
        const events = isShown ? undefined : tryCommand(world, command);
        if (!events) break;
        typed.push(command);
        isShown = this.shows(events);
        goesOn ||= this.hasPhrase(events);
      }
    }
    world.rollBack(mark);
    return isShown ? typed : undefined;
  }

  private firstOf(
    world: World,
    before: readonly string[],
    seed: number,
    rounds: string[][],
    isPatient = false,
  ): Way | undefined {
    for (const round of rounds) {
      if (this.timeLeft() <= 0) break;
      const more = this.repeat(world, round, isPatient);
      const way = more && this.replay([...before, ...more], seed);
      if (way) return way;
    }
    return undefined;
  }

  /** The last command said the phrase, or one around it, but not this text. Do it again, or undo and redo it, or else let chance fall otherwise. */
  private sayAgain(world: World, before: readonly string[], seed: number): Way | undefined {
    const last = before.slice(-1);
    const rounds = [last, ...commandsFor(world, () => true).map((other) => [other, ...last])];
    const isByChance = this.leads.phrases.some(({ strategy }) => strategy === 'sticky' || strategy === 'randomly');
    let way = this.leads.phrases[0]?.strategy === 'sticky' ? undefined : this.firstOf(world, before, seed, rounds);
    for (let other = 1; isByChance && !way && other < SEEDS_TRIED && this.timeLeft() > 0; other++)
      way = this.replay(before, seed + other);
    return way;
  }

  private tryFrom(world: World, before: readonly string[], seed: number, isLast: boolean): Way | undefined {
    const alone = (isWanted: (action: string) => boolean): string[][] =>
      commandsFor(world, isWanted).map((command) => [command]);
    const near = this.firstOf(
      world,
      before,
      seed,
      alone((action) => this.actions.has(action)),
    );
    if (near || !isLast) return near;
    for (const question of alone(isOutOfWorld)) {
      const way = this.replay([...before, ...question], seed);
      if (way) return way;
    }
    return this.firstOf(world, before, seed, alone(isIdle), true);
  }

  /** Other commands are tried only over the `last` so many steps. */
  along(commands: readonly string[], seed: number, last: number): Way | undefined {
    let way = this.replay(commands, seed);
    const session = new Session(this.game, { seed, explains: true });
    let { events } = session.start();
    for (let done = 0; !way && done <= commands.length && this.timeLeft() > 0; done++) {
      const before = commands.slice(0, done);
      if (this.hasPhrase(events, this.leads.phrases.slice(0, 1)))
        this.nearest ??= { verdict: 'unknown', commands: before, seed, remark: REMARKS.sibling };
      if (this.hasPhrase(events)) way = this.sayAgain(session.world, before, seed);
      if (done >= commands.length - last) way ??= this.tryFrom(session.world, before, seed, done === commands.length);
      ({ events } = session.send(commands[done] ?? ''));
    }
    return way;
  }
}

/** Commands of which the last shows a row. The engine has no clock, so the caller says what time is left. */
export function wayToRow(
  model: Model,
  program: Program,
  id: string,
  timeLeft: () => number,
  options: Pick<ShortcutOptions, 'seed'> & { readonly capabilities?: Iterable<string> },
): Way {
  const { seed } = options;
  const slot = slotsById(model).get(id);
  if (!slot) return { verdict: 'impossible', remark: REMARKS.gone };
  if (meetingsOf(model).atStart.includes(id)) return { verdict: 'found', commands: [], seed };
  const leads = leadsTo(program, slot);
  const search = new RowSearch(model, loadGame(program, options), slot, leads, timeLeft);
  const forAShare = (): (() => boolean) => {
    const until = timeLeft() * (1 - SHARE);
    return () => timeLeft() <= Math.max(0, until);
  };
  let way = search.along([], seed, 0);
  if (!way && finished(neverSaid(model, program)).ids.has(id)) return { verdict: 'impossible', remark: REMARKS.never };
  for (const approach of leads.approaches) {
    if (way || timeLeft() <= 0) break;
    const goal = approach();
    const { commands } = wayTo(goal.program, goal.site, forAShare(), options);
    way = commands && search.along(commands, seed, 1);
  }
  if (way) return way;
  const audit = new Audit(program, { ...options, huntsDeadEnds: false });
  const followed = new Set<string>();
  // The routes that are known early are often enough, and come much sooner than the rest.
  for (const isEnough of [() => audit.reached.possible.has('win') || audit.progress.turns > FIRST_TURNS, () => false]) {
    if (way || timeLeft() <= 0) break;
    for (const isSpent = forAShare(); audit.advance() && !isEnough() && !isSpent(););
    const { best, win, reach, endings } = audit.report();
    for (const { commands = [] } of [best, win, ...reach, ...endings]) {
      if (way || timeLeft() <= 0 || followed.has(commands.join('\n'))) continue;
      followed.add(commands.join('\n'));
      way = search.along(commands, seed, Infinity);
    }
  }
  return way ?? search.nearest ?? { verdict: 'unknown', remark: REMARKS.unfound };
}
