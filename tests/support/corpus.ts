import { existsSync, readdirSync } from 'node:fs';
import { internalsOf } from '../../engine/library/story';
import { readStory, validStory } from '../../src/cli/disk';

const CORPUS = '../shared/corpus';

/** The public stories that are sound, where they are at hand. */
export function corpusStories() {
  const files = existsSync(CORPUS) ? readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }) : [];
  return files
    .filter((file) => file.endsWith('.story') && !file.startsWith('errors'))
    .sort()
    .map((file) => [file, internalsOf(validStory(readStory(`${CORPUS}/${file}`))).compilation] as const);
}
