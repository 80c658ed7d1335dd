import type { Locale } from '../compiler/program/program';
import { isOne, type Worder, worder } from './wording';

/** What follows an ending in any game. */
export const ENDINGS = {
  win: 'Won on turn {turn}',
  lose: 'Lost on turn {turn}',
  death: 'Died on turn {turn}',
  hinted: 'with hints',
  end: 'The end',
  again: 'Play again',
} as const;

export const endingSays: Worder<keyof typeof ENDINGS> = worder('ending', ENDINGS);

/** The score card, bests, routes and the ghost, which only a game with scores has. */
export const REWARDS = {
  card: 'Score card',
  tally: '{score} of {best} points, and {stars} of 3 stars.',
  point: '{count} point',
  points: '{count} points',
  'near-1': '{points} from one star',
  'near-2': '{points} from two stars',
  'near-3': '{points} from three stars',
  most: 'No play earns more than {best} of the {most} points.',
  best: 'Your best: {score}',
  stars: '{stars} of 3 stars',
  routes: 'Routes',
  found: 'Routes found in all your runs: {found} of {count}',
  'found-of-some': 'Routes found in all your runs: {found} of at least {count}',
  listed: '(up to {count} are listed)',
  unfound: 'A route not found yet',
  'to-find': 'Each “? ? ?” is a three-star win still to find.',
  'own-way': 'A way of your own',
  'the-route': 'the three-star route',
  'a-route': 'a three-star route',
  'one-of': 'one of the {count} three-star routes',
  'one-of-some': 'one of at least {count} three-star routes',
  show: 'Show me {route}',
  shown: 'This run was shown to you. It counts once you play it yourself.',
  playing: 'The ghost is playing {route}.',
  played: 'That was {route}.',
  skip: 'Skip to the end',
  stop: 'Stop',
} as const;

export const rewardSays: Worder<keyof typeof REWARDS> = worder('reward', REWARDS);

export const pointsIn = (locale: Locale | undefined, count: number): string =>
  rewardSays(locale, isOne(locale, count) ? 'point' : 'points', { count });
