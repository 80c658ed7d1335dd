import type { Program } from '../../compiler/program/program';

/** Where a program keeps what tests of progress name. */

export const pointsFor = ({ ranks }: Program, rank: string): number =>
  ranks?.rungs.find(({ name }) => name === rank)?.at ?? 0;

export interface ChapterPlace {
  /** -1 for one of Chord 4's chapters, which is in no arc. */
  readonly arc: number;
  readonly chapter: number;
  /** -1 unless a step was named. */
  readonly step: number;
}

export function placeInArc({ arcs }: Program, key: string, stepKey?: string): ChapterPlace {
  const arc = arcs.findIndex(({ chapters }) => chapters.some((one) => one.key === key));
  const chapters = arcs[arc]?.chapters ?? [];
  const chapter = chapters.findIndex((one) => one.key === key);
  return { arc, chapter, step: chapters[chapter]?.steps.findIndex((one) => one.key === stepKey) ?? -1 };
}
