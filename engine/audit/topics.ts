import { subjectsOf } from '../causes/characters/rows';
import type { Topic } from '../compiler/program/entity';
import type { EntityId } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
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

/** Another of the person's rows may take a row's usual word first, and then each of its spellings is a way of its own. */
export function waysToRaise(program: Program, person: EntityId, topic: Topic): string[] {
  const usual = topicWords(topic);
  if (usual === undefined) return [];
  const isShared = subjectsOf(program, person).some(
    ({ site, spellings }) => site !== topic.site && spellings.map(foldTopic).includes(foldTopic(usual)),
  );
  return isShared ? topic.spellings.map(foldTopic) : [usual];
}
