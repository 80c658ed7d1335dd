import type { Topic } from '../compiler/program/entity';

/** Stands for any word that the story does not know. */
export const NONSENSE = 'xyzzy';

/** A way to raise a topic. A full stop would end the command, so it takes a spelling with none, or else leaves it out. */
export function topicWords({ spellings }: Topic): string | undefined {
  return spellings.find((spelling) => !/[.;]/.test(spelling)) ?? spellings[0]?.replace(/[.;]+\s*/g, ' ').trim();
}
