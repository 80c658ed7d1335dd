import type { Program } from '../program/program';
import { childOf, childrenOf } from '../syntax/tree';
import { lowerActions, lowerAlterations, lowerTraits } from './actions';
import type { Analysis } from './analysis';
import { lowerArcs } from './arcs';
import { lowerCast } from './characters/cast';
import { talkBlocksOf } from './characters/modelled';
import { lowerNamedConditions } from './conditions';
import { conventionsOf } from './conventions';
import { declareAll } from './declare';
import { lowerEntities } from './entities';
import { playerId } from './entity-names';
import { checkForms, uses } from './extensions';
import { lowerCounters, lowerMetadata, lowerMeters, lowerScores } from './header';
import { lowerAssets, lowerChannels, lowerPronounSets } from './media';
import { lowerTexts } from './phrases';
import { laterActionsNamed } from './references';
import { lowerRules } from './rules';
import { lowerChapters, lowerMachines, lowerSequences, lowerTimers } from './schedule';
import { lowerBody } from './statements';
import { lowerStates } from './states';
import { hasTransport } from './transport';
import { laterLandings } from './transport-lines';

const OPENING: Program['opening'] = ['show-prologue', 'show-banner', 'do-first-look'];

/** Resolves every name and lowers the whole story, reporting as it goes. */
export function analyse(analysis: Analysis): Program {
  const { header } = analysis;
  declareAll(analysis);
  checkForms(analysis);
  talkBlocksOf(analysis);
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
  // Sites are numbered in the order of these calls.
  const about = lowerMetadata(analysis);
  const entities = lowerEntities(analysis, traits);
  const startBody = start ? lowerBody(analysis, start) : [];
  const states = lowerStates(analysis, header);
  const rules = lowerRules(analysis, header);
  const actions = lowerActions(analysis);
  const { extensions, removals } = lowerAlterations(analysis);
  const { ranks, hunger } = lowerMeters(analysis);
  const scores = lowerScores(analysis);
  const counters = lowerCounters(analysis);
  const conditions = lowerNamedConditions(analysis);
  const pronounSets = lowerPronounSets(analysis);
  const sequences = lowerSequences(analysis);
  const machines = lowerMachines(analysis);
  const timers = lowerTimers(analysis);
  const chapters = lowerChapters(analysis);
  const arcs = lowerArcs(analysis);
  const assets = lowerAssets(analysis);
  const channels = lowerChannels(analysis);
  const { phrases, phrasebooks, messages, hatches } = lowerTexts(analysis);
  const cast = lowerCast(analysis);
  for (const [region, later] of analysis.once(laterLandings)) Object.assign(entities[region]?.landing ?? {}, { later });
  const laterActions = [...analysis.once(laterActionsNamed)];
  for (const [feature, span] of analysis.unsimulated)
    analysis.warn(
      'not-simulated',
      `This story uses ${feature}, which Fretboard keeps as written but does not play. The rest of the story plays.`,
      span,
    );
  return {
    site,
    about,
    conventions: conventionsOf(analysis),
    opening: opening ? childrenOf(opening, 'opening-step').flatMap(({ holes }) => holes.step?.text ?? []) : OPENING,
    entities,
    ...(cast && { cast }),
    ...(entities.some(hasTransport) && { hasTransport: true }),
    ...(laterActions.length > 0 && { laterActions }),
    player: analysis.once(playerId),
    start: startBody,
    states,
    rules,
    traits,
    actions,
    extensions,
    removals,
    ranks,
    hunger,
    scores,
    combat: uses(analysis, 'combat'),
    counters,
    conditions,
    pronounSets,
    sequences,
    machines,
    timers,
    chapters,
    arcs,
    assets,
    channels,
    phrases,
    phrasebooks,
    messages,
    hatches,
    unsimulated: [...analysis.unsimulated.keys()],
    siteCount: analysis.sites.length,
  };
}
