import { type Change, type Edit, invertChange } from '../compiler/text/change';
import { lastUpTo, lineEnd } from '../compiler/text/lines';
import { byText } from '../compiler/text/remembering';
import { type Sources, textOf } from '../compiler/text/sources';
import type { Position } from '../compiler/text/span';

/** One edit as it lies in the text that it made. `text` is what it replaced, which began at `from`. */
interface InverseEdit extends Edit {
  readonly from: number;
}

interface Inverses {
  /** Those that took this text away. */
  readonly holding: (text: string) => readonly InverseEdit[];
  /** Those of each file in order, and where each starts. */
  readonly byFile: ReadonlyMap<string, { readonly edits: readonly InverseEdit[]; readonly starts: readonly number[] }>;
}

interface Step {
  readonly before: Sources;
  readonly after: Sources;
  readonly change: Change;
  inverses?: Inverses;
}

function inversesOf({ before, change }: Step): Inverses {
  const shifts = new Map<string, number>();
  const byFile = new Map<string, { edits: InverseEdit[]; starts: number[] }>();
  const all = invertChange(before, change).map((edit) => {
    const shift = shifts.get(edit.file) ?? 0;
    shifts.set(edit.file, shift + edit.text.length - (edit.end - edit.start));
    return { ...edit, from: edit.start + shift };
  });
  for (const file of shifts.keys()) {
    const edits = all.filter((edit) => edit.file === file);
    byFile.set(file, { edits, starts: edits.map(({ start }) => start) });
  }
  const holding = byText((text) => all.filter((edit) => edit.text.includes(text)));
  return { holding, byFile };
}

function stepBack(step: Step, { file, offset }: Position): Position | undefined {
  const { holding, byFile } = (step.inverses ??= inversesOf(step));
  const own = byFile.get(file);
  const last = own?.edits[lastUpTo(own.starts, offset)];
  if (!last) return { file, offset };
  if (offset >= last.end) return { file, offset: last.from + last.text.length + offset - last.end };
  const text = textOf(step.after, file);
  const written = text.slice(last.start, last.end);
  const [imported, whole] = [...step.before.files].find(([, other]) => other.trim() === written) ?? [];
  if (imported && whole) return { file: imported, offset: whole.indexOf(written) + offset - last.start };
  // New text may be a line that has moved. Of several alike, it is likeliest to be the nearest.
  const line = text.slice(offset, lineEnd(text, offset));
  const distance = (edit: InverseEdit): number => Math.abs(edit.from - last.from);
  const [source] = last.text.includes(line) ? [last] : holding(line).toSorted((a, b) => distance(a) - distance(b));
  if (source) return { file: source.file, offset: source.from + source.text.indexOf(line) };
  const isNewLine = last.text.trim() === '' && written.includes('\n');
  return isNewLine ? undefined : { file, offset: last.from + Math.max(0, last.text.search(/\S/)) };
}

/** The changes made to a story, by which a place in its text now is traced to the text that the author has. */
export class SourceMap {
  private readonly steps: Step[] = [];

  add(before: Sources, after: Sources, change: Change): void {
    this.steps.push({ before, after, change });
  }

  /** Nothing, for a line that the author did not write. */
  origin(position: Position): Position | undefined {
    return this.steps.reduceRight<Position | undefined>((at, step) => at && stepBack(step, at), position);
  }
}
