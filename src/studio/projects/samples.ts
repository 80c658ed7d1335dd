import { type Contents, utf8 } from '../../storage/files';
import { baseName } from '../../storage/paths';

const FILES = import.meta.glob<string>('../../../samples/*/*.{story,chord,json}', { query: '?raw', import: 'default' });

export const SAMPLES = [
  { id: 'first-light', title: 'First Light', about: 'A five-minute story, and the place to begin.' },
  {
    id: 'the-salt-observatory',
    title: 'The Salt Observatory',
    about: 'A full game: thirteen rooms, an arc, three endings and several routes.',
  },
  { id: 'soup-for-the-ferry', title: 'Soup for the Ferry', about: 'A co-operative game for one cook or a dozen.' },
  {
    id: 'the-missing-marrow',
    title: 'The Missing Marrow',
    about: 'A short mystery in talk: three people, a lie and a rumour.',
  },
] as const;

export async function sampleContents(id: string): Promise<Contents> {
  const own = Object.entries(FILES).filter(([path]) => path.includes(`/${id}/`));
  return {
    main: `${id}.story`,
    files: new Map(await Promise.all(own.map(async ([path, load]) => [baseName(path), utf8(await load())] as const))),
  };
}
