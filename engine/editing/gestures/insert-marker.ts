import type { StorySymbol } from '../../compiler/analysis/model';
import { toKey } from '../../compiler/text/names';
import type { Gesture } from '../gesture';
import { isDeclared } from '../names';
import { currentText, type TextPlace } from '../texts';
import { writeText } from './write-text';

export interface NewMarker extends TextPlace {
  /** A phrase, or its name as typed. One that the story lacks is added. */
  readonly phrase: StorySymbol | string;
}

/** Puts a phrase's marker at the end of a text, before any closing stop. */
export const insertMarker: Gesture<NewMarker> = (story, { phrase, ...place }) => {
  const name = typeof phrase === 'string' ? phrase.trim() : phrase.name;
  const key = isDeclared(story.model, 'phrase', name) ? name : toKey(name);
  if (key === '') return { refused: 'Name the phrase to insert.' };
  return writeText(story, { ...place, text: currentText(place).replace(/[.!?]?$/, (stop) => `{${key}}${stop}`) });
};
