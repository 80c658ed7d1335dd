import type { Tone } from '../../engine/graphs/board';

export interface GalleryEntry {
  /** Its folder in `samples`. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** The id of the view that it shows best, and opens in. */
  readonly view: string;
  readonly tone: Tone;
  /** What there is to see in the studio. */
  readonly shows: string;
}

export const GALLERY: readonly GalleryEntry[] = [
  {
    id: 'first-light',
    title: 'First Light',
    about: 'A five-minute story, and the place to begin.',
    view: 'world',
    tone: 'world',
    shows: 'A map that follows your play, recorded tests, and a French translation.',
  },
  {
    id: 'the-salt-observatory',
    title: 'The Salt Observatory',
    about: 'A full game, with thirteen rooms and three endings.',
    view: 'puzzles',
    tone: 'score',
    shows: 'A chart of several routes, with promises that the audit proves, and its own hints.',
  },
  {
    id: 'soup-for-the-ferry',
    title: 'Soup for the Ferry',
    about: 'A co-operative game for one cook or a dozen.',
    view: 'arcs',
    tone: 'arc',
    shows: 'Three chapters, whose steps a party shares out in five different ways.',
  },
  {
    id: 'the-missing-marrow',
    title: 'The Missing Marrow',
    about: 'A village mystery that is solved by talking.',
    view: 'talk',
    tone: 'phrase',
    shows: 'Three people with moods and feelings, a lie, and a rumour that travels.',
  },
];
