import type { Sources } from '../compiler/text/sources';
import type { Position } from '../compiler/text/span';
import type { Done, Refusal } from '../editing/gesture';
import type { GESTURES } from '../editing/gestures/list';
import type { PlayLanguage, PlayPlace } from '../playtest/replayer';
import type { FIRST_QUERIES } from './first-queries';
import type { LAZY_QUERIES } from './lazy-queries';
import type { Plain } from './references';

// What crosses between the studio and the story service. All of it follows from the lists of queries and gestures.

export interface Inputs {
  /** Each text that the service is given has a number of its own. */
  readonly text: { readonly sources: Sources; readonly revision: number };
  readonly selection: Position | undefined;
  readonly play: PlayPlace;
  /** What `play` is played in, if not the story's own words. */
  readonly language?: PlayLanguage | undefined;
}

/** What an answer can depend on besides the text. */
export type Topic = Exclude<keyof Inputs, 'text' | 'language'>;

type Queries = typeof FIRST_QUERIES & typeof LAZY_QUERIES;
export type QueryName = keyof Queries;
export type Args<Name extends QueryName> = Plain<Parameters<Queries[Name]>[1]>;
export type Answer<Name extends QueryName> = Plain<Awaited<ReturnType<Queries[Name]>>>;

export interface Reply<T> {
  readonly answer: T | undefined;
  readonly topics: readonly Topic[];
}

type Gestures = typeof GESTURES;
export type GestureName = keyof Gestures;

/** A gesture and its targets, as JSON. */
export type Intent<Name extends GestureName = GestureName> = {
  [One in Name]: { readonly gesture: One } & Plain<Parameters<Gestures[One]>[1]>;
}[Name];

export type PlainDone = Plain<Omit<Done, 'story' | 'alsoGoes'>> & { readonly alsoGoes?: readonly string[] };
export type PlainOutcome = PlainDone | Refusal;
