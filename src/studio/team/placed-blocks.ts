import { type Edit, insert, replace } from '../../../engine/compiler/text/change';
import type { Sources } from '../../../engine/compiler/text/sources';
import type { Span } from '../../../engine/compiler/text/span';
import { mergeTexts } from '../../../engine/editing/merge-text';
import { blocksIn, headingOf } from '../../team/blocks';
import type { TeamChange } from '../../team/protocol';

/** Finds the blocks that a team's history tells of in the text as it is now. */

export interface PlacedBlock extends Span {
  readonly text: string;
}

export function placedBlocks({ files }: Sources): PlacedBlock[] {
  return [...files].flatMap(([file, whole]) => {
    let end = 0;
    return blocksIn(whole).map((text) => {
      const start = whole.indexOf(text, end);
      end = start + text.length;
      return { file, start, end, text };
    });
  });
}

/** Nothing if it is gone, or cannot be told from another with its first line. */
export function blockFor(blocks: readonly PlacedBlock[], { file, before, after }: TeamChange): PlacedBlock | undefined {
  const wanted = after || before || '';
  const alike = blocks.filter((block) => block.file === file && headingOf(block.text) === headingOf(wanted));
  return alike.length === 1 ? alike[0] : alike.find(({ text }) => text === wanted);
}

/** The edit that takes back one change to a block, and keeps what has been written in it since. */
export function puttingBack(sources: Sources, blocks: readonly PlacedBlock[], change: TeamChange): Edit | undefined {
  const { before, after, file = sources.main } = change;
  if (change.kind !== 'text' || !before) return undefined;
  const block = blockFor(blocks, change);
  if (block) {
    const text = after ? mergeTexts(after, before, block.text).text : block.text;
    return text === block.text || block.text === before ? undefined : replace(block, text);
  }
  // A changed block that cannot be found may have been renamed since, and must not be there twice.
  if (after || blocks.some(({ text }) => headingOf(text) === headingOf(before))) return undefined;
  const home = sources.files.has(file) ? file : sources.main;
  const whole = sources.files.get(home) ?? '';
  return insert(home, whole.length, `${whole.endsWith('\n') ? '\n' : '\n\n'}${before}\n`);
}
