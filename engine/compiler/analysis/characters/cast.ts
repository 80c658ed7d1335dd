import { MOOD_SHIFTS, STOCK_MOODS, USUAL_MOOD } from '../../../language/character-words';
import type { Cast, Character, Spreading, Temperament } from '../../program/cast';
import type { LoweredLine } from '../../program/rules';
import { childrenOf, isValid, itemsOf, type Node } from '../../syntax/tree';
import { foldTopic, splitArticle } from '../../text/names';
import { type Analysis, present } from '../analysis';
import { lowerLine } from '../conditions';
import { entitiesCalled, isPlayerName, outlineOf, playerId, resolveEntity } from '../entity-names';
import type { StorySymbol } from '../model';
import { resolveSymbol } from '../references';
import { lowerConversations } from './conversations';
import { lowerGoal, lowerInfluence } from './goals';
import { modelledIn, personalityIn, talkBlocksOf } from './modelled';
import { referToNamesake } from './references';
import { asksAboutTopic } from './tests';

function linesOf<N extends Node>(analysis: Analysis, nodes: readonly N[]): LoweredLine<N['form']>[];
function linesOf(analysis: Analysis, nodes: readonly Node[]): object[] {
  return present(nodes.map((node) => lowerLine(analysis, node, analysis.site(node))));
}

function spreadingOf(analysis: Analysis, create: Node): Spreading | undefined {
  const [line] = linesOf(analysis, childrenOf(create, 'spreads'));
  if (!line) return undefined;
  const { site, nothing, topics, audience = 'anyone', except = [] } = line;
  return { site, topics: nothing ? [] : topics, audience, except };
}

function pairsIn(nodes: readonly Node[]): Temperament['pairs'] {
  return nodes.flatMap((node) =>
    node.form === 'forces' && isValid(node) ? { over: node.holes.over.text, under: node.holes.under.text } : [],
  );
}

function lowerTemperament(analysis: Analysis, line: Node<'temperament'>, person: StorySymbol): Temperament {
  const { name, pairs, state } = line.holes;
  const named = name && resolveSymbol(analysis, 'temperament', name, line);
  const owner = state && outlineOf(analysis, person).owners.find((one) => analysis.find('state', state.text, one));
  if (state) resolveSymbol(analysis, 'state', state, line, owner ?? person);
  const nodes = [...itemsOf(pairs).map(({ node }) => node), ...(named?.node.children ?? [])];
  return { state: state && analysis.fold(state.text), pairs: pairsIn(nodes) };
}

/** A person's own lines, and those of the codes that they keep. */
function principlesOf(analysis: Analysis, create: Node): Node[] {
  const codes = childrenOf(create, 'keeps-code').map(
    (line) => line.holes.code && resolveSymbol(analysis, 'code', line.holes.code, line)?.node,
  );
  return [create, ...present(codes)].flatMap(({ children }) => children);
}

/** An exception that takes in the player lifts the duty, since only the player asks. */
function keepsConfidences(analysis: Analysis, line: Node): boolean {
  if (line.form !== 'never' || line.holes.deed?.text !== 'betrays a confidence') return false;
  const { except, protect } = line.holes;
  if (!except || protect) return true;
  const [named] = entitiesCalled(analysis, splitArticle(except.text).bare);
  return except.text !== 'anyone' && !isPlayerName(except.text) && named?.index !== analysis.once(playerId);
}

function resistancesOf(analysis: Analysis, create: Node): Character['resists'] {
  return childrenOf(create, 'resists').flatMap((line) => {
    const [lowered] = linesOf(analysis, [line]);
    const { except } = line.holes;
    const isOne = except && entitiesCalled(analysis, splitArticle(except.text).bare).length === 1;
    return lowered
      ? { influence: lowered.influence, except: isOne ? resolveEntity(analysis, except, line) : undefined }
      : [];
  });
}

function lowerCharacter(analysis: Analysis, person: StorySymbol): Character {
  const { node, index } = person;
  const principles = principlesOf(analysis, node);
  return {
    site: analysis.site(node),
    entity: index,
    mood: linesOf(analysis, childrenOf(node, 'mood'))[0]?.mood ?? USUAL_MOOD,
    personality: present(outlineOf(analysis, person).terms.map((term) => personalityIn(analysis, term))),
    feelings: linesOf(analysis, childrenOf(node, 'feels')),
    knowledge: linesOf(analysis, childrenOf(node, 'knows')).map(({ site, topic, marks = [] }) => ({
      site,
      topic,
      isConfided: marks.includes('confided'),
    })),
    beliefs: linesOf(analysis, childrenOf(node, 'thinks')).map(({ fact, value }) => ({ fact, value })),
    spreading: spreadingOf(analysis, node),
    resists: resistancesOf(analysis, node),
    keepsConfidences: principles.some((line) => keepsConfidences(analysis, line)),
    answersHonestly: principles.some(({ form }) => form === 'answers-honestly'),
    temperaments: childrenOf(node, 'temperament').map((line) => lowerTemperament(analysis, line, person)),
    goals: present(childrenOf(node, 'goal').map((goal) => lowerGoal(analysis, goal, index))),
    influences: present(childrenOf(node, 'influence').map((influence) => lowerInfluence(analysis, influence))),
    ...lowerConversations(analysis, talkBlocksOf(analysis).get(person) ?? []),
  };
}

const clamp = (value: number, least: number): number => Math.max(least, Math.min(1, value));

function ownMoods(analysis: Analysis): Cast['moods'] {
  return analysis.all('mood').flatMap(({ name, node: { holes } }) => {
    const like = STOCK_MOODS.get(holes.like?.text ?? '');
    if (!like) return [];
    const { valence = 0, arousal = 0 } = holes.shift ? MOOD_SHIFTS[holes.shift.text] : {};
    return {
      name: analysis.fold(name),
      valence: clamp(like.valence + valence, -1),
      arousal: clamp(like.arousal + arousal, 0),
    };
  });
}

function claimsOf(analysis: Analysis): Cast['claims'] {
  return analysis.declarationsOf('define-phrase').flatMap((node) => {
    const claim = node.holes.fact && lowerLine(analysis, node, analysis.site(node));
    const { key, fact, value } = claim ?? {};
    return key && fact && value ? { phrase: analysis.fold(key), fact, value } : [];
  });
}

/** Every line that names a topic has a site by now. */
function topicsNamed(analysis: Analysis): string[] {
  const topics = analysis.sites.flatMap((node) => {
    if (node?.form === 'is')
      return asksAboutTopic(analysis, node) && node.holes.value.text !== 'concluded' ? node.holes.subject : [];
    return node && node.form !== 'discussed' ? [...itemsOf(node.holes.topic), ...itemsOf(node.holes.topics)] : [];
  });
  return [...new Set(topics.map(({ text }) => foldTopic(text)))];
}

/** Runs after all else is lowered. Gives nothing for a story with no modelled person. */
export function lowerCast(analysis: Analysis): Cast | undefined {
  for (const { name, span, node } of analysis.all('fact-value')) referToNamesake(analysis, { text: name, span }, node);
  const people = [...modelledIn(analysis)].map((person) => lowerCharacter(analysis, person));
  const claims = claimsOf(analysis);
  const deeds = linesOf(analysis, analysis.declarationsOf('define-deed'));
  const hides = linesOf(analysis, childrenOf(analysis.header, 'hide-prompts')).map(({ what }) => what);
  const [first] = people;
  return (
    first && {
      site: first.site,
      people,
      moods: ownMoods(analysis),
      claims,
      deeds,
      topics: topicsNamed(analysis),
      hides,
    }
  );
}
