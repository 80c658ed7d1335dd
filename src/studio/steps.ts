import { applyChange, type Change, invertChange } from '../../engine/compiler/text/change';
import type { Sources } from '../../engine/compiler/text/sources';
import { entryOf, type Point, type SideData, withEntries } from './side-data';

/** All of a document that undo covers. */
export interface Content {
  readonly sources: Sources;
  readonly side: SideData;
}

/** One invertible change of a document. An undefined value removes its entry. */
export type Step =
  | { readonly kind: 'text'; readonly change: Change }
  | { readonly kind: 'files'; readonly main: string; readonly files: ReadonlyMap<string, string | undefined> }
  | { readonly kind: 'layout'; readonly view: string; readonly points: ReadonlyMap<string, Point | undefined> }
  | { readonly kind: 'settings'; readonly section: string; readonly value: unknown };

export function applyStep({ sources, side }: Content, step: Step): Content {
  switch (step.kind) {
    case 'text':
      return { sources: applyChange(sources, step.change), side };
    case 'files': {
      const files = new Map(sources.files);
      for (const [path, text] of step.files) {
        if (text === undefined) files.delete(path);
        else files.set(path, text);
      }
      return { sources: { ...sources, main: step.main, files }, side };
    }
    case 'layout': {
      const positions = withEntries(entryOf(side.layout, step.view) ?? {}, step.points);
      const kept = Object.keys(positions).length > 0 ? positions : undefined;
      return { sources, side: { ...side, layout: withEntries(side.layout, [[step.view, kept]]) } };
    }
    case 'settings':
      return { sources, side: { ...side, settings: withEntries(side.settings, [[step.section, step.value]]) } };
  }
}

/** The step that takes the result of `step` back to `content`. */
export function invertStep({ sources, side }: Content, step: Step): Step {
  switch (step.kind) {
    case 'text':
      // A slice keeps the whole text that it was cut from alive, and a clone does not.
      return { kind: 'text', change: structuredClone(invertChange(sources, step.change)) };
    case 'files':
      return { kind: 'files', main: sources.main, files: valuesFor(step.files, (path) => sources.files.get(path)) };
    case 'layout': {
      const positions = entryOf(side.layout, step.view) ?? {};
      return { ...step, points: valuesFor(step.points, (key) => entryOf(positions, key)) };
    }
    case 'settings':
      return { ...step, value: entryOf(side.settings, step.section) };
  }
}

function valuesFor<T>(keys: ReadonlyMap<string, unknown>, valueOf: (key: string) => T): Map<string, T> {
  return new Map([...keys.keys()].map((key) => [key, valueOf(key)]));
}

const OVERHEAD = 64;

/** Roughly the memory that a step holds, in characters. */
export function sizeOfStep(step: Step): number {
  switch (step.kind) {
    case 'text':
      return step.change.reduce((sum, edit) => sum + OVERHEAD + edit.text.length, 0);
    case 'files':
      return [...step.files.values()].reduce((sum, text) => sum + OVERHEAD + (text?.length ?? 0), 0);
    case 'layout':
      return OVERHEAD * step.points.size;
    case 'settings':
      return OVERHEAD + (JSON.stringify(step.value)?.length ?? 0);
  }
}
