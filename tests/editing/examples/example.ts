import type { StorySymbol } from '../../../engine/compiler/analysis/model';
import type { Compilation } from '../../../engine/compiler/compilation';
import type { Node } from '../../../engine/compiler/syntax/tree';
import type { GESTURES } from '../../../engine/editing/gestures/list';

/** Finds targets in an example's story. */
export interface Finder {
  story: Compilation;
  /** The innermost node whose own line begins with this text. */
  node: (start: string) => Node;
  symbol: (key: string) => StorySymbol;
}

/** Text in, text out. Blocks are written as `lines` takes them, with ` / ` for a new indented line. */
export interface Example<Intent = object> {
  before: string[];
  intent: (find: Finder) => Intent;
  /** The blocks afterwards, or the words of the refusal. */
  after: string[] | RegExp;
  /** How the text at the new selection begins. */
  selects?: string;
  alsoGoes?: string[];
  /** What it says that it changed elsewhere. */
  notices?: string[];
  /** How many compiles it takes, where that is more than the one that checks the result. */
  compiles?: number;
}

export type Examples = {
  [Name in keyof typeof GESTURES]?: Record<string, Example<Parameters<(typeof GESTURES)[Name]>[1]>>;
};

export const HALL = 'create the Hall / a room';
export const YARD = 'create the Yard / a room';
/** The least of a story in Chord 4.1. */
export const CHORD_4 = [
  HALL,
  'create Alex / a person, playable / starts in the Hall',
  'before the game starts / change the player to Alex / end before',
  'create the pebble / a thing',
];

export const phrase = (head: string, text = 'Write this text.') => `define phrase ${head} / ${text} / end phrase`;
/** The Hall, with a rule of these statements. */
export const hallWith = (...statements: string[]) =>
  `${HALL}\n / on entering it${statements.map((line) => ` /   ${line}`).join('')} / end on`;
