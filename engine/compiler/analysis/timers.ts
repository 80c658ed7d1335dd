import type { TimerId } from '../program/ids';
import type { Node } from '../syntax/tree';
import { splitArticle } from '../text/names';
import { quote } from '../text/wording';
import { type Analysis, rawWords, sliceWords, withoutArticle, type Words } from './analysis';
import { entitiesCalled, isPlayerName, playerId } from './entity-names';
import type { SymbolOf } from './model';
import { ownerOf } from './symbols';

function entityIndex(analysis: Analysis, name: string | undefined): number | undefined {
  if (name === undefined) return undefined;
  return isPlayerName(name) ? analysis.once(playerId) : entitiesCalled(analysis, splitArticle(name).bare)[0]?.index;
}

/** `boil` within its owner or for the story's own, and `the kettle's boil` anywhere. */
export function findTimer(analysis: Analysis, words: Words, node: Node): TimerId | undefined {
  if (analysis.all('timer').length === 0) return undefined;
  const owned = /^(?:its|(.*\S)['’]s)\s+(?=\S+$)/.exec(words.text);
  const ownerName = owned?.[1];
  const name = owned ? sliceWords(words, owned[0].length) : withoutArticle(words);
  const timers = analysis.named('timer', name.text);
  const holder = (timer: SymbolOf<'timer'>): number | undefined => entityIndex(analysis, timer.node.holes.owner?.text);
  const wanted = ownerName ? entityIndex(analysis, ownerName) : ownerOf(analysis, node)?.index;
  const timer =
    timers.find((candidate) => holder(candidate) === wanted) ??
    (ownerName ? undefined : (timers.find((candidate) => holder(candidate) === undefined) ?? timers[0]));
  if (!timer) return undefined;
  const entity = wanted === undefined ? undefined : analysis.all('entity')[wanted];
  if (entity && ownerName && !isPlayerName(ownerName))
    analysis.refer(entity, withoutArticle(sliceWords(words, 0, ownerName.length)).span, node);
  return analysis.refer(timer, name.span, node).index;
}

export function resolveTimer(analysis: Analysis, words: Words, node: Node): TimerId | undefined {
  return (
    findTimer(analysis, rawWords(analysis, words), node) ??
    analysis.unknown('unknown-timer', `There is no timer called ${quote(words.text)}.`, words, () =>
      analysis.names('timer'),
    )
  );
}
