import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import { nodeAt } from '../compiler/syntax/tree';
import { singleSource, type Sources } from '../compiler/text/sources';
import { isRefusal } from '../editing/gesture';
import { LINE_GONE } from '../editing/refusals';
import { type Playing, type PlayLanguage, Replayer } from '../playtest/replayer';
import type { translate, TranslatedGame } from '../script/translate';
import type { Query, QueryContext, Revision, ValidRevision } from './context';
import { FIRST_QUERIES } from './first-queries';
import type { Answer, Args, Inputs, Intent, PlainOutcome, QueryName, Reply, Topic } from './protocol';
import { fromPlain, toPlain } from './resolving';

/** The engine reads no clock, so whoever runs the service says when long work should stop for other requests. */
export interface Scheduler {
  /** Starts a stretch of work, and gives the test of whether it has gone on long enough. */
  begin(): () => boolean;
  /** Resolves once waiting requests have been taken. */
  pause(): Promise<void>;
}

const UNHURRIED: Scheduler = { begin: () => () => false, pause: async () => undefined };

const editingCode = () =>
  Promise.all([import('../editing/gestures/list'), import('../editing/small-edits'), import('../graphs/calling')]);

function isValid(story: Revision): story is ValidRevision {
  return story.program !== undefined;
}

function hasText({ sources }: Compilation, { main, files, media }: Sources): boolean {
  return (
    sources.main === main &&
    sources.files.size === files.size &&
    [...files].every(([path, text]) => sources.files.get(path) === text) &&
    String([...(sources.media ?? [])]) === String([...(media ?? [])])
  );
}

/**
 * All that the studio knows of a story comes from here, and every gesture is worked out here. It takes and gives only
 * plain data, so the page runs it in a worker and tests call it directly.
 */
export class StoryService {
  private inputs: Inputs = {
    text: { sources: singleSource(''), revision: 0 },
    selection: undefined,
    play: { inputs: [], seed: 1, seat: 1 },
  };
  private compiled: Revision | undefined;
  private lastValid: ValidRevision | undefined;
  /** What the last gesture made, which is most likely the next text. */
  private expected: Compilation | undefined;
  private lazyQuery: ((name: string) => Query | undefined) | undefined;
  private readonly replayer = new Replayer();
  private translate: typeof translate | undefined;
  private translation: readonly [ValidRevision, PlayLanguage, TranslatedGame] | undefined;

  constructor(private readonly scheduler: Scheduler = UNHURRIED) {}

  /** Nothing is compiled until something is asked. */
  update(inputs: Partial<Inputs>): void {
    this.inputs = { ...this.inputs, ...inputs };
  }

  /** The answer is left out if a reference in `args` names what is gone. */
  async ask<Name extends QueryName>(name: Name, args: Args<Name>): Promise<Reply<Answer<Name>>> {
    const topics = new Set<Topic>();
    const [context, forHints] = [this.contextFor(topics), this.replayer.hasHints ? undefined : this.contextFor(topics)];
    if (this.inputs.language) this.translate ??= (await import('../script/translate')).translate;
    const first: Readonly<Partial<Record<string, Query>>> = FIRST_QUERIES;
    // Waiting each time would let later requests ahead, and take the replay back to an earlier place.
    const query: Query | undefined =
      first[name] ?? (this.lazyQuery ??= (await import('./lazy-queries')).lazyQuery)(name);
    if (!query) throw new RangeError(`There is no query called “${name}”.`);
    const resolved = fromPlain<{ args: never }>(context.story, { args } as never);
    let found = resolved && (await query(context, resolved.args));
    if (resolved && forHints && this.replayer.wantsHints) {
      this.replayer.hintWith((await import('../hints/hints')).hintsAtOnce());
      found = await query(forHints, resolved.args);
    }
    const answer = resolved && toPlain(context.story, found);
    return { answer: answer as Answer<Name> | undefined, topics: [...topics] };
  }

  /** Works out a gesture's change. The text changes only when the caller applies that, and says so with `update`. */
  async perform({ gesture, ...fields }: Intent): Promise<PlainOutcome> {
    const story = this.story();
    const [{ GESTURES }, { inSmallEdits }, { goingInWords }] = await editingCode();
    const intent = fromPlain<{ fields: never }>(story, { fields } as never);
    if (!intent) return { refused: LINE_GONE };
    const outcome = GESTURES[gesture](story, intent.fields);
    if (isRefusal(outcome)) return outcome;
    const { story: changed, ...done } = outcome;
    this.expected = changed;
    const [change, alsoGoes] = [inSmallEdits(story.sources, done.change), done.alsoGoes?.map(goingInWords)];
    return toPlain(story, { ...done, change, alsoGoes });
  }

  /** Fetches the code that the first screen does without. */
  async preload(): Promise<void> {
    await Promise.all([import('./lazy-queries'), editingCode()]);
  }

  private story(): Revision {
    const { sources, revision } = this.inputs.text;
    if (this.compiled?.revision === revision) return this.compiled;
    const compilation = this.expected && hasText(this.expected, sources) ? this.expected : compile(sources);
    const story = { ...compilation, revision };
    [this.compiled, this.expected] = [story, undefined];
    if (isValid(story)) this.lastValid = story;
    return story;
  }

  private translated(story: ValidRevision, language: PlayLanguage): TranslatedGame | undefined {
    const [knownStory, knownLanguage, known] = this.translation ?? [];
    if (knownStory === story && knownLanguage === language) return known;
    const game = this.translate?.(story, language.translation, language.side);
    this.translation = game && [story, language, game];
    return game;
  }

  /** It shows the inputs as they are now, however long a query takes. */
  private contextFor(topics: Set<Topic>): QueryContext {
    const { scheduler, replayer } = this;
    const story = this.story();
    const { lastValid } = this;
    const { selection, play, language } = this.inputs;
    const translated = (): TranslatedGame | undefined => {
      topics.add('play');
      return lastValid && language && this.translated(lastValid, language);
    };
    let isOverdue = scheduler.begin();
    let playing: Playing | undefined;
    return {
      story,
      lastValid,
      selected() {
        topics.add('selection');
        const tree = selection && story.model.trees.get(selection.file);
        return selection && { position: selection, node: tree && nodeAt(tree.nodes, selection) };
      },
      translated,
      playing() {
        const program = (translated() ?? lastValid)?.program;
        return (playing ??= program && replayer.advance(program, play, scheduler.begin()));
      },
      giveWay: async () => {
        if (isOverdue()) {
          await scheduler.pause();
          isOverdue = scheduler.begin();
        }
        return this.inputs.text.revision === story.revision;
      },
    };
  }
}
