import { findStockAction, type OutOfWorldAction } from '../actions';
import { HINT } from '../actions/help';
import { QUESTIONS } from '../commands/about';
import { glossOf } from '../commands/gloss';
import { Reader, sentencesOf } from '../commands/reader';
import type { Choices, Memory, Reading, Unfinished } from '../commands/reading';
import { stepTo } from '../commands/wayfinding';
import { parserSays } from '../wordings/parser';
import { prose } from '../wordings/prose';
import type { Command } from './command';
import { createNarrator, type Narrator, type TurnEvent } from './events';
import { type Game, type Thing, World } from './game';
import { describeSurroundings } from './narration/describe';
import { listOf, naming, theName } from './narration/english';
import { sayMessage, sayPlainly } from './narration/phrases';
import { type RestoreOutcome, restoreWorld, saveWorld } from './saves';
import { here } from './scope';
import { begin, finish, open, perform } from './turn';

export const MAX_COMMAND_LENGTH = 1000;
const MOST_UNDOS = 1000;
/** The most commands, and steps of walks, that one line can come to. */
const MOST_STEPS = 1000;

export interface SaveStore {
  read(): string | undefined;
  /** May throw, and the player is then told. */
  write(save: string): void;
}

export interface SessionOptions {
  readonly seed?: number;
  readonly explains?: boolean;
  readonly saves?: SaveStore;
  /** Answers HINT. With no text, whoever sees the outcome `hint` answers it later. */
  readonly hint?: ((session: Session) => string | undefined) | undefined;
}

/** What came of one line of input. */
export interface Reply {
  readonly events: readonly TurnEvent[];
  /** How it was understood. Empty where it was not. */
  readonly commands: readonly Command[];
  readonly tookTurn: boolean;
  /** After each of the line's commands: how many events there were, and the turn that the status showed. */
  readonly turnEnds?: readonly TurnEnd[];
}

export interface TurnEnd {
  readonly events: number;
  readonly turn: number;
  /** The length of the world's journal. */
  readonly journal: number;
  readonly outcome: Outcome;
  /** The part of the line that it was. */
  readonly words: readonly string[];
}

/** What became of a command. Only `played` passes time in the story. */
export type Outcome =
  | 'played'
  | SessionAction
  | 'hint'
  | 'not-understood'
  | 'unimportant'
  | 'answered'
  | 'asked'
  | 'over'
  | 'not-alone'
  | 'nothing-to-repeat';

/** A point to come back to: the length of each seat's journal, and what the parser remembered. */
interface UndoPoint {
  readonly journals: readonly (readonly [World, number])[];
  readonly memory: Memory;
}

type SessionAction = Exclude<OutOfWorldAction, 'again'>;
const AFTER_THE_END = new Set<OutOfWorldAction | undefined>(['undoing', 'restoring', 'restarting', 'quitting']);

function outOfWorldAction(command: Command | undefined): OutOfWorldAction | undefined {
  const isOutOfWorld = command && !command.slots && findStockAction(command.action)?.isOutOfWorld;
  return isOutOfWorld ? (command.action as OutOfWorldAction) : undefined;
}

/** Whether the story has had something to say on a step of a walk. What chance alone says is only atmosphere. */
const isEventful = (event: TurnEvent): boolean =>
  event.kind === 'text'
    ? !event.chance && /phrase|refusal|rank/.test(event.role)
    : event.kind === 'award' && event.granted;

function questionFor(world: World, reading: Choices | Unfinished | { readonly options: readonly string[] }): string {
  const either = (words: readonly string[]): string => listOf(world, words, 'or');
  if ('options' in reading)
    return parserSays(world, 'options', { options: either(reading.options.map((one) => glossOf(world, one) ?? one)) });
  if ('choices' in reading)
    return parserSays(world, 'which', { things: either(reading.choices.map((thing) => theName(world, thing))) });
  const { unfinished } = reading;
  const key = ['go', 'walk', 'run'].includes(unfinished[0] ?? '') ? 'where' : 'what';
  return parserSays(world, key, { typed: unfinished.join(' ') });
}

function memoryStore(): SaveStore {
  let saved: string | undefined;
  return { read: () => saved, write: (save) => void (saved = save) };
}

/** One player at the prompt: English in, events out, with undo and saves. */
export class Session {
  readonly world: World;
  hasQuit = false;
  private undoPoints: UndoPoint[] = [];
  private readonly reader: Reader;
  private last: Reader['asked'] | undefined;
  private outcome: Outcome = 'played';
  private readonly saves: SaveStore;
  private readonly explains: boolean;
  private readonly hint: SessionOptions['hint'];

  constructor(game: Game, { seed = 1, explains = false, saves = memoryStore(), hint }: SessionOptions = {}) {
    this.world = new World(game, seed);
    this.reader = new Reader(this.world);
    this.saves = saves;
    this.explains = explains;
    this.hint = hint;
  }

  /** `joined` lets a party bring a late seat up to date. */
  start(joined?: () => void): Reply {
    const narrator = createNarrator({ explains: this.explains });
    open(this.world, narrator, joined);
    return { events: narrator.events, commands: [], tookTurn: true };
  }

  /** A line may hold several commands, parted by full stops or `then`. They stop at the first that is not understood. */
  send(input: string): Reply {
    const narrator = createNarrator({ explains: this.explains });
    const commands: Command[] = [];
    const turn = this.world.get(this.world.game.turn);
    const isTooLong = input.length > MAX_COMMAND_LENGTH;
    // An answer may hold full stops, or “then”.
    const isAnswer = !isTooLong && this.world.game.cast?.understand(this.world, input);
    const whole = isTooLong ? [] : sentencesOf(input);
    /** A room stands for the rest of a walk to it. */
    const sentences: (string | Thing)[] = isAnswer ? [input] : whole;
    if (sentences.length === 0)
      this.sayOutsideTurn(narrator, () =>
        sayPlainly(
          this.world,
          parserSays(this.world, isTooLong ? 'too-long' : 'empty', { count: MAX_COMMAND_LENGTH }),
          'refusal',
        ),
      );
    const turnEnds: TurnEnd[] = [];
    const { world, reader } = this;
    for (let next = sentences.shift(); next !== undefined && turnEnds.length < MOST_STEPS; next = sentences.shift()) {
      const from = narrator.events.length;
      begin(world, narrator);
      const reading = this.repeated(typeof next === 'string' ? reader.read(next) : stepTo(world, next));
      if ('sentences' in reading) {
        sentences.unshift(...reading.sentences);
        continue;
      }
      const understood = this.run(reading, narrator);
      const { outcome } = this;
      commands.push(...understood);
      // Of several undos in a row, only the last is told of, and they end where there is no more to undo.
      while (outcome === 'undoing' && sentences[0] === next && this.undoPoints.length === 0) sentences.shift();
      if (outcome === 'undoing' && sentences[0] === next) narrator.events.length = from;
      const walk = 'walk' in reading && reading.walk?.to !== here(world) && !this.isOver ? reading.walk : undefined;
      const isStopped = walk && (here(world) !== walk.next || narrator.events.slice(from).some(isEventful));
      if (isStopped && here(world) === walk.next)
        this.sayOutsideTurn(narrator, () =>
          sayPlainly(world, parserSays(world, 'stopped', { place: naming(world, walk.to) })),
        );
      else if (walk) sentences.unshift(walk.to);
      turnEnds.push({
        events: narrator.events.length,
        turn: world.get(world.game.turn),
        journal: world.journal.length,
        outcome,
        words: reader.asked.words,
      });
      if (understood.length === 0 || this.isOver || isStopped) break;
    }
    return { events: narrator.events, commands, turnEnds, tookTurn: this.world.get(this.world.game.turn) > turn };
  }

  /** The surroundings, at no cost in time. */
  lookAround(): readonly TurnEvent[] {
    const narrator = createNarrator();
    this.sayOutsideTurn(narrator, () => describeSurroundings(this.world, false));
    return narrator.events;
  }

  /** As RESTORE does, from a save that the caller holds. */
  restore(saved: string): { readonly outcome: RestoreOutcome; readonly events: readonly TurnEvent[] } {
    const narrator = createNarrator();
    begin(this.world, narrator);
    const outcome = this.restoreFrom(saved);
    finish(this.world);
    return { outcome, events: narrator.events };
  }

  get isOver(): boolean {
    return this.hasQuit || this.world.is(this.world.game.ending);
  }

  /** Nothing before this point can be taken back, as when the party changes. */
  forgetUndo(): void {
    this.undoPoints = [];
  }

  /** Says something outside any turn. */
  private sayOutsideTurn(narrator: Narrator, say: () => void): [] {
    begin(this.world, narrator);
    say();
    finish(this.world);
    return [];
  }

  private refuse(narrator: Narrator, outcome: Outcome, text: string): [] {
    this.outcome = outcome;
    return this.sayOutsideTurn(narrator, () => sayPlainly(this.world, text, 'refusal'));
  }

  /** AGAIN is read as what it repeats. */
  private repeated(reading: Reading): Reading {
    const isAgain = 'commands' in reading && outOfWorldAction(reading.commands[0]) === 'again';
    return isAgain && this.last ? this.reader.readAgain(this.last) : reading;
  }

  private run(reading: Exclude<Reading, { sentences: unknown }>, narrator: Narrator): readonly Command[] {
    const { world, reader } = this;
    const refuse = (outcome: Outcome, text: string): [] => this.refuse(narrator, outcome, text);
    const action = 'commands' in reading ? outOfWorldAction(reading.commands[0]) : undefined;
    if (this.isOver && !AFTER_THE_END.has(action)) return refuse('over', parserSays(world, 'over'));
    if ('problem' in reading) return refuse(reading.isUnimportant ? 'unimportant' : 'not-understood', reading.problem);
    if ('answer' in reading) return refuse('answered', reading.answer);
    if (!('commands' in reading)) return refuse('asked', questionFor(world, reading));
    const { commands, assumed } = reading;
    this.outcome = action === 'again' ? 'nothing-to-repeat' : (action ?? 'played');
    if (action === 'again') return this.sayOutsideTurn(narrator, () => sayMessage(world, 'again-nothing-to-repeat'));
    this.last = reader.asked;
    if (assumed) this.sayOutsideTurn(narrator, () => sayPlainly(world, `(${glossOf(world, assumed) ?? assumed})`));
    if (commands[0]?.order === HINT) this.giveHint(narrator);
    else if (action) this.runSessionAction(action, narrator);
    else {
      this.addUndoPoint();
      reader.around(commands, () => perform(world, commands, narrator));
    }
    return commands;
  }

  private giveHint(narrator: Narrator): void {
    const { world, hint } = this;
    const text = hint?.(this);
    if (hint) this.outcome = 'hint';
    this.sayOutsideTurn(narrator, () => (hint ? sayPlainly(world, text ?? '') : sayMessage(world, 'help-no-hints')));
  }

  /** The length of the world's journal at each point that UNDO can go back to, the earliest first. */
  get undoMarks(): number[] {
    return this.undoPoints.map(({ journals }) => journals.find(([seat]) => seat === this.world)?.[1] ?? 0);
  }

  /** UNDO comes back to here. */
  addUndoPoint(): void {
    const journals: [World, number][] = [];
    for (const seat of this.world.seats ?? [this.world]) if (seat) journals.push([seat, seat.journal.length]);
    if (this.undoPoints.push({ journals, memory: this.reader.memory }) > MOST_UNDOS) this.undoPoints.shift();
  }

  private restoreFrom(saved: string): RestoreOutcome {
    const { world } = this;
    this.addUndoPoint();
    const outcome = restoreWorld(world, saved);
    if (outcome === 'restored') {
      this.hasQuit = false;
      this.reader.forget();
      sayMessage(world, 'restoring-game-restored');
      describeSurroundings(world, false);
    } else {
      this.undoPoints.pop();
      sayMessage(world, outcome === 'newer' ? 'restoring-incompatible-save' : 'restoring-corrupt-save');
    }
    return outcome;
  }

  /** Does what is about the game rather than in it. */
  private runSessionAction(action: SessionAction, narrator: Narrator): void {
    const { world } = this;
    const isParty = world.remote || (world.seats?.filter(Boolean).length ?? 1) > 1;
    if (isParty && (action === 'restoring' || action === 'restarting')) {
      this.refuse(narrator, 'not-alone', 'One seat of a party cannot go back alone.');
      return;
    }
    this.sayOutsideTurn(narrator, () => this.handlers[action](world));
    if (action === 'restarting') open(world, narrator);
  }

  private readonly handlers: Readonly<Record<SessionAction, (world: World) => void>> = {
    ...QUESTIONS,
    quitting: (world) => {
      this.hasQuit = true;
      sayMessage(world, 'quitting-quit-confirmed');
    },
    undoing: (world) => {
      const undoPoint = this.undoPoints.pop();
      for (const [seat, length] of undoPoint?.journals ?? []) seat.rollBack(length);
      this.reader.memory = undoPoint?.memory ?? this.reader.memory;
      this.hasQuit = false;
      sayMessage(world, undoPoint ? 'undoing-undo-success' : 'undoing-nothing-to-undo');
    },
    restarting: (world) => {
      world.rollBack(0);
      [this.undoPoints, this.hasQuit] = [[], false];
      this.reader.forget();
      sayMessage(world, 'restarting-restart-requested');
    },
    saving: (world) => {
      try {
        this.saves.write(saveWorld(world));
        sayMessage(world, 'saving-game-saved');
      } catch (error) {
        sayMessage(world, 'saving-save-failed', {
          reason: error instanceof Error ? error.message : prose(world.game.program.locale, 'not-stored'),
        });
      }
    },
    restoring: (world) => {
      const saved = this.saves.read();
      if (saved === undefined) sayMessage(world, 'restoring-no-saves');
      else this.restoreFrom(saved);
    },
  };
}
