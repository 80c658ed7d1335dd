import type { SharpeeRule } from '../rule';
import { laterAnswers, severalAnswers, severalLines } from './answers';
import { emptyGoals, hiddenPrompts, repeatedLines, unmarkedLines, WARNED_OF } from './characters';
import { emptyBlocks, emptyRows, gatedMoves, REPEATED_ROWS, untypeableAnswers } from './conversations';
import { farDeflections, gatedAnswers } from './talk-flow';
import { leavingRooms, machinesOnStoryActions, refusalOrder, roleRules, textSlots, unheardRules } from './clauses';
import { competingRules, crossingsInTraits, textsOnGoing } from './competing';
import { regionTests, stateTests, traitTests } from './conditions';
import { counterOwners, negativeNumbers, setCounters } from './counters';
import { startingValues } from './fields';
import { headerFields, inlineAuthors, loneWord, oldFields, unknownFields, version } from './header';
import { imports } from './imports';
import { LOWERINGS, otherForms, unreadLines } from './later-chord';
import { comments, controls, quotes, spacing } from './layout';
import { seams, sharedVariants, spliceLimits, unboundMarkers, unfilledMarkers, verbatimSplices } from './markers';
import { identities, itInPresence, longNames, secondSlots, slotsOutsideActions, stateSubjects } from './mentions';
import { highBands, highRanks } from './meters';
import { movedClothes, returnedFood, wearingTests } from './moved-things';
import { aliases, capitals, entityNames, keys, rankNames } from './names';
import {
  details,
  firstTimes,
  gatedPhrases,
  messageKeys,
  tableEntries,
  tables,
  variantsWithoutStrategy,
} from './phrases';
import { eatenFood, laterPlaces, removals } from './places';
import { firstWords, wrappedEnds, fixedTexts, killTexts, ownPhrases, silentVariants } from './phrase-uses';
import { SPELLING_RULES } from './spelling';
import { backwardChanges, conditionalSets, misplacedStatements, selectOnStory } from './statements';
import { laterActions } from './later-actions';
import { barePlaceholders, placeholdersInRefusals, placeholdersInVariants } from './templates';
import {
  backdrops,
  doorTools,
  emptyRegions,
  namedTools,
  othersPossessions,
  placedDoors,
  possessionLists,
  pronounsOfThings,
  properThings,
  unusedDoors,
  workedThings,
} from './things';
import { textsInEach, twoReplies, walkOrder } from './timing';
import { deflections, repeatedTopics, strayDeflections, topicTables } from './topics';
import { afterRulesInTraits, conditionalTraits, loneAfterRules, ownRules } from './traits';
import { conditionalDeaths, conditionalExits, newDirections, oneWayExits, repeatedBarriers } from './ways';

export const HEADER_RULES: readonly SharpeeRule[] = [
  oldFields,
  headerFields,
  inlineAuthors,
  unknownFields,
  version,
  loneWord,
];

/** These come first in an export, since other repairs copy lines about and take their layout on trust. */
export const TEXT_RULES: readonly SharpeeRule[] = [imports, controls, spacing, quotes, comments];

/** The rules that are only about how a line is written. */
export const RULES_OF_FORM: readonly SharpeeRule[] = [
  spacing,
  quotes,
  comments,
  oldFields,
  inlineAuthors,
  version,
  ...SPELLING_RULES,
];

const TALK = [
  ...WARNED_OF,
  hiddenPrompts,
  repeatedLines,
  unmarkedLines,
  emptyGoals,
  ...REPEATED_ROWS,
  farDeflections,
  gatedAnswers,
  gatedMoves,
  emptyRows,
  emptyBlocks,
  untypeableAnswers,
];
const DROPS = [
  unreadLines,
  otherForms,
  unheardRules,
  laterActions,
  roleRules,
  misplacedStatements,
  strayDeflections,
  messageKeys,
  newDirections,
  conditionalDeaths,
  highRanks,
  highBands,
];
const THINGS = [placedDoors, unusedDoors, emptyRegions, properThings, pronounsOfThings, workedThings];
const NAMES = [entityNames, aliases, keys, capitals, rankNames, topicTables, repeatedTopics];
const MAP = [conditionalExits, oneWayExits, repeatedBarriers, backdrops, othersPossessions, possessionLists];
const OWNERS = [
  conditionalTraits,
  crossingsInTraits,
  leavingRooms,
  competingRules,
  textsOnGoing,
  afterRulesInTraits,
  ownRules,
  loneAfterRules,
];
const PHRASES = [killTexts, tableEntries, tables, variantsWithoutStrategy, details];
const MARKERS = [spliceLimits, unboundMarkers, sharedVariants, unfilledMarkers, verbatimSplices, seams];
const PHRASE_USES = [gatedPhrases, placeholdersInRefusals, fixedTexts, silentVariants, ownPhrases, barePlaceholders];
const PLACES = [laterPlaces, eatenFood, removals, wearingTests];
const STATEMENTS = [selectOnStory, setCounters, startingValues, conditionalSets, negativeNumbers, backwardChanges];
const TESTS = [counterOwners, stateSubjects, traitTests, stateTests, regionTests, identities, itInPresence];
/** These have no repair. */
const ONLY_LISTED = [
  firstTimes,
  placeholdersInVariants,
  secondSlots,
  refusalOrder,
  machinesOnStoryActions,
  deflections,
  walkOrder,
  textsInEach,
  twoReplies,
  movedClothes,
  returnedFood,
  textSlots,
  doorTools,
  namedTools,
];

/**
 * In the order of repair: what is dropped, so that nothing is spent on it; what moves; and last how lines are
 * spelled, which covers what the earlier repairs wrote.
 */
export const REPAIRING_RULES: readonly SharpeeRule[] = [
  [TEXT_RULES, HEADER_RULES, LOWERINGS, DROPS, TALK, THINGS, NAMES, MAP, slotsOutsideActions, OWNERS],
  [
    PHRASES,
    MARKERS,
    PHRASE_USES,
    severalAnswers,
    severalLines,
    laterAnswers,
    firstWords,
    wrappedEnds,
    PLACES,
    STATEMENTS,
    TESTS,
    longNames,
    SPELLING_RULES,
  ],
].flat(2);

export const RULES: readonly SharpeeRule[] = [...REPAIRING_RULES, ...ONLY_LISTED];
