import type { Topic } from '../compiler/program/entity';
import { foldTopic } from '../compiler/text/names';

/** Stands for any word that the story does not know. */
export const NONSENSE = 'xyzzy';

/** A way to raise a topic. A full stop would end the command, so it takes a spelling with none, or else leaves it out. */
export function topicWords(topic: Topic): string | undefined {
  const { spellings } = topic;
  // An answer is often a sentence, and the export gives Sharpee its plain words.
  if ('isAnswer' in topic) return spellings[0] && foldTopic(spellings[0]);
  return spellings.find((spelling) => !/[.;]/.test(spelling)) ?? spellings[0]?.replace(/[.;]+\s*/g, ' ').trim();
}
