import type { ShownTurn } from '../playtest/transcript';

/** A turn's words, a line to each passage. */
export function saidIn({ passages }: ShownTurn): string {
  return passages
    .flatMap((passage) => {
      if (passage.kind === 'media') return [];
      return passage.kind === 'text' ? passage.pieces.map(({ text }) => text).join('') : passage.text;
    })
    .join('\n');
}
