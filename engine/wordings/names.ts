import { type Worder, worder } from './wording';

/** The usual names of bars and routes. They are settled before a game is published, so its player lacks these. */
export const NAMES = {
  story: 'The story',
  deeds: 'Deeds',
  people: 'People',
  places: 'Places',
  things: 'Things',
  every: 'every point',
  win: 'a win with {points}',
  but: 'all but {missed}',
  'more-point': '{count} more point',
  'more-points': '{count} more points',
  ending: 'ending {number}, {route}',
} as const;

export const usualName: Worder<keyof typeof NAMES> = worder('usual', NAMES);
