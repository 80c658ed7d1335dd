import { type Contents, utf8 } from '../../storage/files';
import { baseName } from '../../storage/paths';

/** What a first visit opens. */
export const FIRST_SAMPLE = 'first-light';

// The first screen waits for the first sample's files, so its cover is only in the gallery.
const FILES = import.meta.glob<string>(['../../../samples/*/*.{story,chord,json,svg}', '!**/first-light/cover.svg'], {
  query: '?raw',
  import: 'default',
});

export const sampleMain = (id: string): string => `${id}.story`;

export async function sampleContents(id: string): Promise<Contents> {
  const own = Object.entries(FILES).filter(([path]) => path.includes(`/${id}/`));
  return {
    main: sampleMain(id),
    files: new Map(await Promise.all(own.map(async ([path, load]) => [baseName(path), utf8(await load())] as const))),
  };
}
