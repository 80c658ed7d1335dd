import { diffArrays } from 'diff';
import { mergeTexts } from '../../engine/editing/merge-text';
import { newId } from '../storage/records';
import { blocksIn, headingOf } from '../team/blocks';
import type { TeamChange } from '../team/protocol';
import { COMMENT_SECTION } from '../team/roles';
import type { Tried } from './trial';

/** Turns a stream of updates into who changed what. */

type Step = Pick<TeamChange, 'kind' | 'file' | 'before' | 'after'>;

const SITTING_MS = 10 * 60_000;
const MOST_BLOCKS = 200;
const LONGEST_BLOCK = 50_000;

/** Blocks that keep their first line are the same block. So are the rest, in order, if as many come as go. */
function paired(removed: readonly string[], added: readonly string[]): [string, string][] {
  const [pairs, gone, come]: [[string, string][], string[], string[]] = [[], [], [...added]];
  for (const block of removed) {
    const at = come.findIndex((other) => headingOf(other) === headingOf(block));
    if (at < 0) gone.push(block);
    else pairs.push([block, come.splice(at, 1).join()]);
  }
  if (gone.length === come.length)
    return [...pairs, ...gone.map((block, at): [string, string] => [block, come[at] ?? ''])];
  return [
    ...pairs,
    ...gone.map((block): [string, string] => [block, '']),
    ...come.map((block): [string, string] => ['', block]),
  ];
}

function textSteps(file: string, [old, now]: readonly [string, string]): Step[] {
  const parts = diffArrays(blocksIn(old), blocksIn(now), { maxEditLength: MOST_BLOCKS });
  if (!parts) return [{ kind: 'text', file }];
  const [removed = [], added = []] = (['removed', 'added'] as const).map((side) =>
    parts.flatMap((part) => (part[side] ? part.value : [])),
  );
  return paired(removed, added).map(([before, after]) =>
    before.length + after.length > LONGEST_BLOCK ? { kind: 'text', file } : { kind: 'text', file, before, after },
  );
}

function stepsOf({ touched, texts, prints }: Tried): Step[] {
  const sections = [...(touched.get('settings') ?? [])];
  const kinds = new Set(
    sections.map((name): Step['kind'] => (name.startsWith(COMMENT_SECTION) ? 'comment' : 'settings')),
  );
  if (touched.has('layout') && texts.size === 0) kinds.add('layout');
  return [
    ...[...texts].flatMap(([file, pair]) => textSteps(file, pair)),
    ...[...prints].map(([file, [before, after]]): Step => ({ kind: 'file', file, before, after })),
    ...[...kinds].map((kind) => ({ kind })),
  ];
}

function extended(earlier: TeamChange, { kind, before, after }: Step, ended: number): TeamChange {
  if (kind !== 'text' || !before || !after) return { ...earlier, after, ended };
  // This makes the step again on the author's own copy, which has none of what others typed there.
  return { ...earlier, after: mergeTexts(before, after, earlier.after ?? '').text, ended };
}

export class Authorship {
  private readonly open = new Map<string, TeamChange>();
  private readonly unsaved = new Map<string, TeamChange>();

  note(author: string, tried: Tried, time: number): void {
    for (const [key, { ended }] of this.open) if (time - ended > SITTING_MS) this.open.delete(key);
    for (const step of stepsOf(tried)) {
      const keyFor = (block?: string): string =>
        JSON.stringify([author, step.kind, step.file, step.kind === 'text' && block !== undefined && headingOf(block)]);
      // A block that is deleted whole is kept as it last stood, so that it can be brought back.
      const goesWhole = step.kind === 'text' && step.after === '' && step.before?.includes('\n');
      const earlier = goesWhole ? undefined : this.open.get(keyFor(step.before));
      const change = earlier
        ? extended(earlier, step, time)
        : { ...step, id: newId(), author, began: time, ended: time };
      this.open.delete(keyFor(step.before));
      if (step.after !== '') this.open.set(keyFor(step.after), change);
      this.unsaved.set(change.id, change);
    }
  }

  /** What has changed again while it was being written is written next time. */
  async save(write: (changes: TeamChange[]) => Promise<void>): Promise<void> {
    const changes = [...this.unsaved.values()];
    if (changes.length > 0) await write(changes);
    for (const change of changes) if (this.unsaved.get(change.id) === change) this.unsaved.delete(change.id);
  }
}
