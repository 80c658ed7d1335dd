import { type Edit, replace } from '../../../engine/compiler/text/change';
import { splitArticle } from '../../../engine/compiler/text/names';
import { type Sources, textAt } from '../../../engine/compiler/text/sources';
import type { Span } from '../../../engine/compiler/text/span';
import { headingOf } from '../../team/blocks';
import type { TeamChange } from '../../team/protocol';
import { type PlacedBlock, puttingBack } from './placed-blocks';
import { authorOf } from './presence-format';

/** Tells when an error is two people's changes meeting. The story is broken, so only its text is read. */

export interface Collision {
  readonly says: string;
  readonly repair?: { readonly title: string; readonly edit: Edit };
}

export interface Scene {
  readonly sources: Sources;
  readonly blocks: readonly PlacedBlock[];
  /** Latest first. */
  readonly changes: readonly TeamChange[];
}

const bare = (name: string): string => splitArticle(name.trim()).bare;
const keyOf = (name: string): string => bare(name).toLowerCase();
const linesOf = (block = ''): string[] => block.split('\n').flatMap((line) => line.trim() || []);

/** What a block's first line declares, with its article. */
export const nameOf = (block = ''): string =>
  /^(?:create|define \S+) ([^,:]+)/.exec(headingOf(block))?.[1]?.trim() ?? '';
const declares = (block: string | undefined, key: string): boolean => key !== '' && keyOf(nameOf(block)) === key;

/** History also pairs a block that went with an unrelated one that came at the same moment. */
function isRename({ before, after }: TeamChange): boolean {
  const [old, now] = [linesOf(before).slice(1), new Set(linesOf(after).slice(1))];
  const kept = old.filter((line) => now.has(line)).length;
  return nameOf(after) !== '' && (kept * 2 > old.length || old.length + now.size === 0);
}

function bothCreated({ blocks, changes }: Scene, block: PlacedBlock): Collision | undefined {
  const key = keyOf(nameOf(block.text));
  if (blocks.filter(({ text }) => declares(text, key)).length < 2) return undefined;
  const [second, first] = changes.filter(({ before, after }) => declares(after, key) && !declares(before, key));
  if (!first || !second || first.author === second.author) return undefined;
  return { says: `${authorOf(first)} and ${authorOf(second)} both made ${nameOf(block.text)}.` };
}

/** The name that a renamed block has come to have, through any later renames. */
function latestName({ blocks, changes }: Scene, rename: TeamChange): string | undefined {
  let name = nameOf(rename.after);
  for (const later of changes.slice(0, changes.indexOf(rename)).toReversed())
    if (declares(later.before, keyOf(name)) && isRename(later)) name = nameOf(later.after);
  return blocks.some(({ text }) => declares(text, keyOf(name))) ? name : undefined;
}

function usedWhatWent(scene: Scene, block: PlacedBlock, span: Span): Collision | undefined {
  const { sources, blocks, changes } = scene;
  const written = textAt(sources, span);
  const key = keyOf(written);
  if (blocks.some(({ text }) => declares(text, key))) return undefined;
  const removal = changes.find(({ before, after }) => declares(before, key) && !declares(after, key));
  const line = linesOf(block.text.slice(block.text.lastIndexOf('\n', span.start - block.start) + 1))[0] ?? '';
  const use = changes.find(
    ({ file, before, after = '' }) =>
      file === block.file &&
      headingOf(after) === headingOf(block.text) &&
      linesOf(after).includes(line) &&
      !linesOf(before).includes(line),
  );
  if (!removal || !use || removal.author === use.author) return undefined;
  const [old, wrote] = [nameOf(removal.before), `${authorOf(use)} wrote “${line}”.`];
  if (!isRename(removal)) {
    const edit = puttingBack(sources, blocks, { ...removal, after: '' });
    return {
      says: `${authorOf(removal)} deleted ${old}, and ${wrote}`,
      repair: edit && { title: `Bring back ${old}`, edit },
    };
  }
  const name = latestName(scene, removal);
  const says = `${authorOf(removal)} renamed ${old} to ${nameOf(removal.after)}, and ${wrote}`;
  if (name === undefined) return { says };
  const edit = replace(span, bare(written) === written ? bare(name) : name);
  return { says, repair: { title: `Follow the rename to ${name}`, edit } };
}

/** `span` is an error's place in `scene.sources`. Nothing where it cannot be told. */
export function collisionAt(scene: Scene, span: Span): Collision | undefined {
  const block = scene.blocks.find(
    ({ file, start, end }) => file === span.file && start <= span.start && span.start <= end,
  );
  if (!block) return undefined;
  const texts = { ...scene, changes: scene.changes.filter(({ kind }) => kind === 'text') };
  const isInHeading = !block.text.slice(0, span.start - block.start).includes('\n');
  return (isInHeading ? bothCreated(texts, block) : undefined) ?? usedWhatWent(texts, block, span);
}
