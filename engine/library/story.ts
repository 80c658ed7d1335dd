import type { Node } from '../compiler/syntax/tree';
import type { Locator } from '../compiler/text/sources';
import type { Compilation } from '../compiler/compilation';
import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { startOf } from '../compiler/text/span';

/** A story with no errors, as `compile` gives it. It never changes, and any number of games can share it. */
export interface Story {
  readonly title: string;
  readonly authors: readonly string[];
  /** The version of Chord that it is written in. */
  readonly dialect: string;
}

/** A line of a source file, counted from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** What a `Story` stands for. It is held apart, so that none of it becomes public. */
export interface StoryInternals {
  readonly compilation: Compilation;
  readonly program: Program;
  readonly locate: Locator;
}

const internals = new WeakMap<Story, StoryInternals>();

export function createStory(parts: StoryInternals): Story {
  const { title, authors } = parts.program.about;
  const story = Object.freeze({ title, authors: [...authors], dialect: parts.compilation.model.dialect });
  internals.set(story, parts);
  return story;
}

export function internalsOf(story: Story | undefined): StoryInternals {
  if (story === undefined)
    throw new TypeError('There is no story. `compile` gives none for a text with errors: see its `diagnostics`.');
  const found = internals.get(story);
  if (!found) throw new TypeError('This is not a story. Pass the `story` that `compile` returned.');
  return found;
}

export function placeOfNode({ locate }: StoryInternals, { head }: Node): Place {
  return { file: head.file, line: locate(startOf(head)).line };
}

export function placeOf(story: StoryInternals, site: Site | undefined): Place | undefined {
  const node = story.compilation.model.sites[site ?? -1];
  return node && placeOfNode(story, node);
}
