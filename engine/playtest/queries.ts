import { branchTurns } from './details/branch-turns';
import { playGoals } from './details/goals';
import { factChoices, playState } from './details/state';
import { playWhy } from './details/why';
import { playResult, rewardTerms } from './rewards';
import { lineOfSite, nodeOfSite, siteOfLine } from './sites';
import { recordedCards, testResults } from './test-results';
import { validStory } from './valid-story';

export const PLAYTEST_QUERIES = {
  playGoals,
  playState,
  factChoices,
  branchTurns,
  playWhy,
  playResult,
  rewardTerms,
  lineOfSite,
  nodeOfSite,
  siteOfLine,
  recordedCards,
  testResults,
  validStory,
};
