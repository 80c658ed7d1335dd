import { internalsOf } from '../../engine/library/story';
import { readStory, validStory } from '../../src/cli/disk';
import { CORPUS, corpusFiles } from './corpus-files';

/** The public stories that have no error, where they are at hand. */
export const corpusStories = () =>
  corpusFiles()
    .filter((file) => !file.startsWith('errors'))
    .map((file) => [file, internalsOf(validStory(readStory(`${CORPUS}/${file}`))).compilation] as const);
