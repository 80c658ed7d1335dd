import { expect } from 'vitest';
import * as Y from 'yjs';
import { insert, replace } from '../../engine/compiler/text/change';
import { utf8 } from '../../src/storage/files';
import type { Project } from '../../src/studio/project';
import { sourceOf, story } from './browser';

/** Each piece of work is a mark that no other has: a Chinese character, a room, a moved card or an image. */
export function marksIn({ document }: Project) {
  const { sources, sidecar, others } = document.getState();
  const typed = sources.files.get('a.story')!.match(/[\u4e00-\u9fff]|Room\d+x/g) ?? [];
  const images = [...others.keys()].filter((path) => path !== 'shared.png');
  return new Set([...typed, ...(sidecar.layout.get('world')?.keys() ?? []), ...images]);
}
const without = (all: Set<string>, some: Set<string>) => [...all].filter((mark) => !some.has(mark));

/** Has a tab do each kind of work, and notes whatever its undo touches that is not its own. */
export function designer(project: Project) {
  const { edits, history, document } = project;
  const [made, erased, trespasses] = [new Set<string>(), new Set<string>(), new Array<string>()];
  const undone = new Set<string>();
  const own = (mark: string) => made.add(mark) && mark;
  let [before, isUndoing] = [marksIn(project), false];
  document.doc.on('afterTransaction', ({ origin, changed }) => {
    if (origin instanceof Y.UndoManager && changed.size > 0) isUndoing = origin.undoing;
  });
  document.subscribe(() => {
    const after = marksIn(project);
    if (isUndoing) for (const mark of without(before, after)) undone.add(mark);
    if (isUndoing)
      trespasses.push(
        ...without(new Set(without(before, after)), made),
        ...without(new Set(without(after, before)), erased),
      );
    [before, isUndoing] = [after, false];
  });
  // The marks that are typed stand in the comment on the first line.
  const place = (at: number) => 3 + (at % (sourceOf(project).indexOf('\n') - 2));
  const act = {
    type: (at: number, serial: number) =>
      edits.changeText([
        insert('a.story', place(at), [0, 1, 2].map((n) => own(String.fromCharCode(0x4e00 + serial * 3 + n))).join('')),
      ]),
    erase(at: number) {
      const start = place(at);
      const end = Math.min(start + 1 + (at % 5), sourceOf(project).indexOf('\n'));
      for (const mark of sourceOf(project).slice(start, end)) erased.add(mark);
      if (end > start) edits.changeText([replace({ file: 'a.story', start, end }, '')]);
    },
    gesture: (_: number, serial: number) =>
      project.story
        .perform({ gesture: 'addEntity', kind: 'room', name: own(`Room${serial}x`) })
        .then((isDone) => expect(isDone).toBe(true)),
    move: (at: number, serial: number) => edits.moveNodes('world', [[own(`card${serial}`), { x: at, y: 0 }]]),
    file: (at: number, serial: number) => edits.writeFiles([[own(`${serial}.png`), utf8(`${at}`)]], 'Add'),
    // Every tab works on this one card and this one image.
    nudge: (at: number) => edits.moveNodes('rules', [['shared', at % 4 ? { x: at, y: 0 } : undefined]]),
    replace: (at: number) => edits.writeFiles([['shared.png', at % 4 ? utf8(`${at}`) : undefined]], 'Replace'),
    undo: history.undo,
    redo: history.redo,
    save: project.saving.saveNow,
    wait: () => undefined,
  };
  return { act, made, erased, undone, trespasses };
}

export const START = { 'a.story': `## \n${story('Tide')}` };
