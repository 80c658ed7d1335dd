import { foldTopic } from '../../compiler/text/names';
import type { Command } from '../command';
import type { BoundTopic } from '../game';

/** A thing's own row comes before one that only spells its name. */
export function findTopic<Row extends Pick<BoundTopic, 'entity' | 'spellings'>>(
  topics: readonly Row[],
  { second, text }: Pick<Command, 'second' | 'text'>,
): Row | undefined {
  const spelled = foldTopic(text ?? '');
  return (
    topics.find(({ entity }) => entity !== undefined && entity === second) ??
    topics.find(({ spellings }) => spellings.includes(spelled))
  );
}
