import { glossOfLine } from '../commands/gloss';
import { wordsOf } from '../commands/lexicon';
import type { Hint } from '../hints/hint';
import type { Command } from '../runtime/command';
import { textOf, type TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { endsInMiss } from '../runtime/missed';
import { parseSave, restoreWorld, saveWorld } from '../runtime/saves';
import { MAX_COMMAND_LENGTH, type SaveStore, Session } from '../runtime/session';
import { turnsTaken } from '../runtime/status';
import type { Result } from './plan';
import { identityOf, type RecordedCommand, type Recording, RECORDING_FORMAT, RECORDING_VERSION } from './recording';
import { resultOf } from './result';
import { type Scene, SceneTracker } from './scene';

export interface Entry {
  readonly input: string | undefined;
  /** What stands for the input, where a translated game offered it. */
  readonly gloss?: string | undefined;
  readonly events: readonly TurnEvent[];
  readonly commands?: readonly Command[];
  /** It asked for a hint, which the page puts here when it comes. */
  hint?: Hint | 'awaited' | undefined;
}

/** What a page adds to a save, beside the world. Earlier saves have none of it, and earlier pages pass over it. */
interface Extras {
  readonly scene: Scene;
  readonly read: readonly string[];
  readonly isHinted: boolean;
}

function extrasOf(save = ''): Extras {
  const { scene, read, isHinted } = (parseSave(save) ?? {}) as Partial<Record<keyof Extras, unknown>>;
  return {
    scene: Array.isArray(scene) ? scene.filter((cue) => typeof cue?.cue === 'string') : [],
    read: Array.isArray(read) ? read.map(String) : [],
    isHinted: isHinted === true,
  };
}

const withExtras = (save: string, extras: Extras): string => JSON.stringify({ ...parseSave(save), ...extras });

export interface PlaythroughOptions {
  readonly seed: number;
  readonly saves?: SaveStore;
  /** The page answers HINT. */
  readonly hasHints?: boolean;
  /** A saved place to carry on from. */
  readonly from?: string | undefined;
  /** What was recorded on the way to that place. */
  readonly earlier?: Recording | undefined;
  /** Told the place after each turn, and nothing once the story is over. */
  readonly onPlace?: (save: string | undefined, recording: Recording) => void;
  /** Given the world before the story opens. */
  readonly onWorld?: (world: World) => void;
  readonly onEnding?: (result: Result) => void;
}

/** One player's time with a published game. */
export class Playthrough {
  readonly session: Session;
  readonly entries: Entry[];
  /** It stays on the player's machine unless they save it and pass it on. */
  readonly recording: Recording & { readonly commands: RecordedCommand[]; isPartial?: true | undefined };
  result: Result | undefined;
  readonly media: SceneTracker;
  /** Every word that the player has been shown. */
  readonly read: Set<string>;
  isHinted: boolean;
  private hasSaved: boolean;

  constructor(
    game: Game,
    private readonly options: PlaythroughOptions,
  ) {
    const { saves, from, earlier, hasHints } = options;
    const { seed } = earlier ?? options;
    this.hasSaved = earlier !== undefined;
    this.session = new Session(game, { seed, saves, hint: hasHints ? () => undefined : undefined });
    options.onWorld?.(this.session.world);
    const opening = this.session.start().events;
    const isResumed = from !== undefined && restoreWorld(this.session.world, from) === 'restored';
    const { scene, read, isHinted } = extrasOf(isResumed ? from : undefined);
    const events = isResumed ? this.session.lookAround() : opening;
    this.entries = [{ input: undefined, events }];
    this.media = new SceneTracker(scene);
    this.media.follow(0, events);
    this.read = new Set([...read, ...wordsOf(textOf(events))]);
    this.isHinted = isHinted;
    const before = isResumed ? (earlier ?? { isPartial: true as const, commands: [] }) : { commands: [] };
    const story = identityOf(game.program.about);
    this.recording = {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      story,
      seed,
      ...before,
      commands: [...before.commands],
    };
    this.noteEnding(opening);
  }

  /** `isOffered` unless the player typed it. */
  send(input: string, isOffered = false): void {
    const { media, read, session, options } = this;
    const stored = options.saves?.read();
    const saved = extrasOf(stored);
    const [{ events, commands, turnEnds }, { world }] = [session.send(input), session];
    const outcomes = turnEnds?.map(({ outcome }) => outcome) ?? [];
    for (const outcome of outcomes) {
      this.hasSaved ||= outcome === 'saving';
      this.isHinted = outcome === 'hint' || (this.isHinted && outcome !== 'restarting');
      if (outcome !== 'restoring' || !stored) continue;
      if (!this.hasSaved) this.recording.isPartial = true;
      this.isHinted ||= saved.isHinted;
      for (const word of saved.read) read.add(word);
    }
    for (const word of wordsOf(textOf(events))) read.add(word);
    if (options.saves) media.saved = saved.scene;
    media.follow(this.entries.length, events, turnEnds);
    const extras = { read: [...read], isHinted: this.isHinted };
    this.addToSave(stored, { ...extras, scene: media.saved });
    const missed = endsInMiss(turnEnds) || undefined;
    const gloss = isOffered && world.game.program.locale ? glossOfLine(world, input, commands) : undefined;
    this.recording.commands.push({
      input: input.slice(0, MAX_COMMAND_LENGTH + 1),
      turn: turnsTaken(world),
      score: world.get(world.game.score),
      missed,
      ...(gloss !== undefined && { isOffered: true }),
    });
    this.entries.push({ input, gloss, events, commands, hint: outcomes.includes('hint') ? 'awaited' : undefined });
    this.noteEnding(events);
    options.onPlace?.(
      this.result ? undefined : withExtras(saveWorld(world), { ...extras, scene: media.scene }),
      this.recording,
    );
  }

  transcript(): string {
    return this.entries
      .map(({ input, gloss = input, events }) => `${input === undefined ? '' : `> ${gloss}\n\n`}${textOf(events)}\n`)
      .join('\n');
  }

  /** A line may go on after its SAVE, so the scene of that moment is known only once the line is over. */
  private addToSave(before: string | undefined, extras: Extras): void {
    const { saves } = this.options;
    const save = saves?.read();
    try {
      if (save && save !== before) saves?.write(withExtras(save, extras));
    } catch {
      // The world is saved all the same, or the player has been told that it is not.
    }
  }

  protected noteEnding(events: readonly TurnEvent[]): void {
    const { world } = this.session;
    if (!world.is(world.game.ending)) this.result = undefined;
    else if (events.some(({ kind }) => kind === 'ending')) {
      this.result = resultOf(world, events);
      this.options.onEnding?.(this.result);
    }
  }
}
