import { findStockAction, type OutOfWorldAction } from '../actions';
import { HINT } from '../actions/help';
import { QUESTIONS } from '../commands/about';
import { lexiconOf, wordsOf } from '../commands/lexicon';
import { bestNamed, withoutFillers } from '../commands/nouns';
import { type Pronouns, pronounsAfter } from '../commands/pronouns';
import { type ParseResult, understand } from '../commands/understand';
import { capitalize } from '../compiler/text/names';
import type { Command } from './command';
import { createNarrator, type Narrator, type TurnEvent } from './events';
import { type Game, type Thing, World } from './game';
import { describeSurroundings } from './narration/describe';
import { listOf, theName } from './narration/english';
import { sayMessage, sayPlainly } from './narration/phrases';
import { findTopic } from './rules/topics';
import { type RestoreOutcome, restoreWorld, saveWorld } from './saves';
import { begin, finish, open, perform } from './turn';

export const MAX_COMMAND_LENGTH = 1000;
const MOST_UNDOS = 1000;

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
}

/** What became of a command. Only `played` passes time in the story. */
export type Outcome =
  'played' | SessionAction | 'hint' | 'not-understood' | 'asked' | 'over' | 'not-alone' | 'nothing-to-repeat';

/** A point to come back to: the length of each seat's journal, and what the parser remembered. */
interface UndoPoint {
  readonly journals: readonly (readonly [World, number])[];
  readonly pronouns: Pronouns;
}

interface Question {
  readonly words: readonly string[];
  readonly choices?: readonly Thing[];
  readonly chosen: readonly number[];
}

const ORDINAL_ANSWERS = ['first', 'second', 'third', 'fourth', 'fifth'];

type SessionAction = Exclude<OutOfWorldAction, 'again'>;
const AFTER_THE_END = new Set<OutOfWorldAction | undefined>(['undoing', 'restoring', 'restarting', 'quitting']);

function outOfWorldAction(command: Command | undefined): OutOfWorldAction | undefined {
  const isOutOfWorld = command && !command.slots && findStockAction(command.action)?.isOutOfWorld;
  return isOutOfWorld ? (command.action as OutOfWorldAction) : undefined;
}

const SENTENCE_END = /(?<!\b(?:mrs?|ms|dr|st|no|\p{L}\.\p{L}))\.(?:\s+|$)|;|,?\s+(?:and\s+)?then\s+/iu;

/** The words of each command in a line. */
function sentencesOf(input: string): string[][] {
  // Most lines are one command, and looking for a stop is far quicker than splitting at one.
  const sentences = /[.;]|then/i.test(input) ? input.split(SENTENCE_END) : [input];
  return sentences.map(wordsOf).filter(({ length }) => length > 0);
}

/** Whether a reading has free text that names no topic and no setting. */
function isIdleText(world: World, parsed: ParseResult): boolean {
  const [command] = 'commands' in parsed ? parsed.commands : [];
  if (command?.text === undefined || command.slots) return false;
  const noun = world.game.things[command.noun ?? -1];
  return !noun || !(findTopic(noun.topics, command) ?? noun.states.includes(command.text));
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
  private pronouns: Pronouns = new Map();
  private question: Question | undefined;
  private last: readonly string[] | undefined;
  private outcome: Outcome = 'played';
  private readonly saves: SaveStore;
  private readonly explains: boolean;
  private readonly hint: SessionOptions['hint'];

  constructor(game: Game, { seed = 1, explains = false, saves = memoryStore(), hint }: SessionOptions = {}) {
    this.world = new World(game, seed);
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
    const sentences = isAnswer ? [wordsOf(input)] : whole;
    if (sentences.length === 0)
      this.sayOutsideTurn(narrator, () =>
        sayPlainly(
          this.world,
          isTooLong
            ? `A command can be at most ${MAX_COMMAND_LENGTH} characters long.`
            : 'Type what you want to do, or HELP.',
          'refusal',
        ),
      );
    const turnEnds: TurnEnd[] = [];
    for (const words of sentences) {
      const understood = this.runWords(words, narrator);
      commands.push(...understood);
      const { world, outcome } = this;
      turnEnds.push({
        events: narrator.events.length,
        turn: world.get(world.game.turn),
        journal: world.journal.length,
        outcome,
      });
      if (understood.length === 0 || this.isOver) break;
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

  /** In a talk an answer comes before any other reading, but never before UNDO, SAVE and the like. */
  private readAfresh(words: readonly string[]): ParseResult {
    const { world, pronouns } = this;
    const parsed = understand(world, words, pronouns);
    const isAboutGame = 'commands' in parsed && outOfWorldAction(parsed.commands[0]);
    const answer = isAboutGame ? undefined : world.game.cast?.understand(world, words.join(' '));
    return answer ? { commands: [answer] } : parsed;
  }

  private read(words: readonly string[]): [ParseResult, Question] {
    const { world, question, pronouns } = this;
    this.question = undefined;
    const fresh = (): [ParseResult, Question] => [this.readAfresh(words), { words, chosen: [] }];
    if (!question) return fresh();
    if (!question.choices) {
      const whole = [...question.words, ...words];
      const parsed = understand(world, whole, pronouns);
      const isCommand = 'commands' in fresh()[0];
      // Any words at all would do as free text, so a whole command is not taken for that.
      const isIgnored =
        'problem' in parsed
          ? isCommand || lexiconOf(world.game).byVerb.has(words[0] ?? '')
          : isCommand && isIdleText(world, parsed);
      return isIgnored ? fresh() : [parsed, { words: whole, chosen: [] }];
    }
    const answer = withoutFillers(words).filter((word, at) => at === 0 || word !== 'one');
    const [first = ''] = answer;
    const numbered = question.choices[/^\d+$/.test(first) ? Number(first) - 1 : ORDINAL_ANSWERS.indexOf(first)];
    const picked = bestNamed(world, question.choices, answer);
    const one = picked.length === 1 ? picked[0] : numbered;
    if (!one) return picked.length > 1 ? [{ choices: picked }, question] : fresh();
    const chosen = [...question.chosen, one.id];
    return [understand(world, question.words, pronouns, chosen), { words: question.words, chosen }];
  }

  private runWords(words: readonly string[], narrator: Narrator): readonly Command[] {
    const { world } = this;
    begin(world, narrator);
    const [parsed, question] = this.read(words);
    const refuse = (outcome: Outcome, text: string): [] => this.refuse(narrator, outcome, text);
    const action = 'commands' in parsed ? outOfWorldAction(parsed.commands[0]) : undefined;
    if (this.isOver && !AFTER_THE_END.has(action))
      return refuse('over', 'The story is over. You can UNDO, RESTORE, RESTART or QUIT.');
    if ('problem' in parsed) return refuse('not-understood', parsed.problem);
    if ('choices' in parsed) {
      this.question = { ...question, choices: parsed.choices };
      return refuse(
        'asked',
        `Which do you mean, ${listOf(
          parsed.choices.map((thing) => theName(world, thing)),
          'or',
        )}?`,
      );
    }
    if ('unfinished' in parsed) {
      this.question = { words: parsed.unfinished, chosen: [] };
      return refuse(
        'asked',
        `${capitalize(parsed.unfinished.join(' '))} ${['go', 'walk', 'run'].includes(parsed.unfinished[0] ?? '') ? 'where' : 'what'}?`,
      );
    }
    this.outcome = action === 'again' ? 'nothing-to-repeat' : (action ?? 'played');
    if (action === 'again')
      return this.last
        ? this.runWords(this.last, narrator)
        : this.sayOutsideTurn(narrator, () => sayMessage(world, 'again-nothing-to-repeat'));
    this.last = question.words;
    if (parsed.commands[0]?.order === HINT) this.giveHint(narrator);
    else if (action) this.runSessionAction(action, narrator);
    else {
      this.addUndoPoint();
      this.pronouns = pronounsAfter(world, this.pronouns, parsed.commands);
      perform(world, parsed.commands, narrator);
    }
    return parsed.commands;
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
    if (this.undoPoints.push({ journals, pronouns: this.pronouns }) > MOST_UNDOS) this.undoPoints.shift();
  }

  private restoreFrom(saved: string): RestoreOutcome {
    const { world } = this;
    this.addUndoPoint();
    const outcome = restoreWorld(world, saved);
    if (outcome === 'restored') {
      this.hasQuit = false;
      this.question = undefined;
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
    const isParty = (world.seats?.filter(Boolean).length ?? 1) > 1;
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
      this.pronouns = undoPoint?.pronouns ?? this.pronouns;
      this.hasQuit = false;
      sayMessage(world, undoPoint ? 'undoing-undo-success' : 'undoing-nothing-to-undo');
    },
    restarting: (world) => {
      world.rollBack(0);
      [this.undoPoints, this.pronouns, this.hasQuit] = [[], new Map(), false];
      sayMessage(world, 'restarting-restart-requested');
    },
    saving: (world) => {
      try {
        this.saves.write(saveWorld(world));
        sayMessage(world, 'saving-game-saved');
      } catch (error) {
        sayMessage(world, 'saving-save-failed', {
          reason: error instanceof Error ? error.message : 'storage refused it.',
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
