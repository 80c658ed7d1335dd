import type { Program } from '../program/program';
import { childOf, childrenOf } from '../syntax/tree';
import type { Paced } from '../text/paced';
import { lowerActions, lowerAlterations, lowerTraits } from './actions';
import type { Analysis } from './analysis';
import { lowerArcs } from './arcs';
import { lowerNamedConditions } from './conditions';
import { declareAll } from './declare';
import { lowerEntities } from './entities';
import { playerId } from './entity-names';
import { checkForms, uses } from './extensions';
import { conventionsOf, lowerCounters, lowerMetadata, lowerMeters, lowerScores } from './header';
import { lowerAssets, lowerChannels, lowerPronounSets } from './media';
import { lowerTexts } from './phrases';
import { lowerRules } from './rules';
import { lowerChapters, lowerMachines, lowerSequences, lowerTimers } from './schedule';
import { lowerBody } from './statements';
import { lowerStates } from './states';

const OPENING: Program['opening'] = ['show-prologue', 'show-banner', 'do-first-look'];

/** Resolves every name and lowers the whole story, reporting as it goes. */
export function* analyse(analysis: Analysis): Paced<Program> {
  const { header } = analysis;
  yield* declareAll(analysis);
  checkForms(analysis);
  yield;
  const site = analysis.site(header);
  const traits = lowerTraits(analysis);
  const [start] = analysis.declarationsOf('start-block');
  const [opening] = analysis.declarationsOf('opening');
  if (start && !childOf(start, 'change-player'))
    analysis.error(
      'start-needs-player',
      'Say who the player is: write “change the player to ‹person›” here.',
      start.head,
    );
  const program = {
    site,
    about: lowerMetadata(analysis),
    conventions: conventionsOf(analysis),
    opening: opening ? childrenOf(opening, 'opening-step').flatMap(({ holes }) => holes.step?.text ?? []) : OPENING,
    entities: yield* lowerEntities(analysis, traits),
    player: analysis.once(playerId),
    start: start ? lowerBody(analysis, start) : [],
    states: lowerStates(analysis, header),
    rules: lowerRules(analysis, header),
    traits,
    actions: lowerActions(analysis),
    ...lowerAlterations(analysis),
    ...lowerMeters(analysis),
    scores: lowerScores(analysis),
    combat: uses(analysis, 'combat'),
    counters: lowerCounters(analysis),
    conditions: lowerNamedConditions(analysis),
    pronounSets: lowerPronounSets(analysis),
    sequences: lowerSequences(analysis),
    machines: lowerMachines(analysis),
    timers: lowerTimers(analysis),
    chapters: lowerChapters(analysis),
    arcs: lowerArcs(analysis),
    assets: lowerAssets(analysis),
    channels: lowerChannels(analysis),
    ...(yield* lowerTexts(analysis)),
  };
  for (const [feature, span] of analysis.unsimulated)
    analysis.warn(
      'not-simulated',
      `This story uses ${feature}, which Fretboard keeps as written but does not play. The rest of the story plays.`,
      span,
    );
  return { ...program, unsimulated: [...analysis.unsimulated.keys()], siteCount: analysis.sites.length };
}
