import type { TimerId } from '../program/ids';
import { holeText, type Node } from '../syntax/tree';
import { splitArticle } from '../text/names';
import { type Analysis, sliceWords, withoutArticle, type Words } from './analysis';
import { entitiesCalled, isPlayerName, playerId } from './entity-names';
import type { StorySymbol } from './model';
import { ownerOf } from './symbols';

function entityIndex(analysis: Analysis, name: string | undefined): number | undefined {
  if (name === undefined) return undefined;
  return isPlayerName(name) ? analysis.once(playerId) : entitiesCalled(analysis, splitArticle(name).bare)[0]?.index;
}

/** `boil` within its owner or for the story's own, and `the kettle's boil` anywhere. */
export function findTimer(analysis: Analysis, words: Words, node: Node): TimerId | undefined {
  if (analysis.all('timer').length === 0) return undefined;
  const owned = /^(?:its|(.*\S)['’]s)\s+(?=\S+$)/.exec(words.text);
  const name = owned ? sliceWords(words, owned[0].length) : withoutArticle(words);
  const timers = analysis.named('timer', name.text);
  const holder = (timer: StorySymbol): number | undefined => entityIndex(analysis, holeText(timer.node, 'owner'));
  const wanted = owned?.[1] ? entityIndex(analysis, owned[1]) : ownerOf(analysis, node)?.index;
  const timer =
    timers.find((candidate) => holder(candidate) === wanted) ??
    (owned?.[1] ? undefined : (timers.find((candidate) => holder(candidate) === undefined) ?? timers[0]));
  if (!timer) return undefined;
  const entity = owned?.[1] && wanted !== undefined ? analysis.all('entity')[wanted] : undefined;
  if (entity && !isPlayerName(owned![1]!))
    analysis.refer(entity, withoutArticle(sliceWords(words, 0, owned![1]!.length)).span, node);
  return analysis.refer(timer, name.span, node).index;
}
