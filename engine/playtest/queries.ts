import { playGoals } from './details/goals';
import { playState } from './details/state';
import { playWhy } from './details/why';
import { emptyScoreBars, playResult } from './rewards';
import { lineOfSite, siteOfLine } from './sites';
import { recordedCards, testResults } from './test-results';
import { validStory } from './valid-story';

export const PLAYTEST_QUERIES = {
  playGoals,
  playState,
  playWhy,
  playResult,
  emptyScoreBars,
  lineOfSite,
  siteOfLine,
  recordedCards,
  testResults,
  validStory,
};
