import type { Model, StorySymbol } from '../../engine/compiler/analysis/model';
import { closest } from '../../engine/compiler/syntax/tree';
import { startOf } from '../../engine/compiler/text/span';
import type { Point, Positions } from '../storage/sidecar';
import type { ProjectDocument, Reference } from './document/document';
import { layoutEntries, writeJson } from './document/shared-types';
import { nodeAtPosition } from './selection';
import type { Story } from './story';
import type { UndoHistory } from './undo';

/** The line that declares a moved node, which outlasts its name. */
interface Declaration {
  readonly kind: StorySymbol['kind'];
  readonly form: StorySymbol['node']['form'];
  readonly start: Reference;
  readonly end: Reference;
  /** Its place among the symbols that the line declares. */
  readonly ordinal: number;
}

const symbolKeyOf = (key: string): string => key.replace(/#.*/s, '');

function declarationOf(document: ProjectDocument, model: Model, key: string): Declaration | undefined {
  const symbol = model.symbols.get(key);
  if (!symbol) return undefined;
  const { head, form } = symbol.node;
  const start = document.referTo(startOf(head));
  const end = document.referTo({ file: head.file, offset: head.end }, 'before');
  const ordinal = model.declared.get(symbol.node)?.indexOf(symbol) ?? 0;
  return start && end && { kind: symbol.kind, form, start, end, ordinal };
}

/** What the line declares now. A deleted line declares nothing, though its place is now the next line's. */
function declaredBy(document: ProjectDocument, model: Model, line: Declaration): StorySymbol | undefined {
  const [start, end] = [document.resolve(line.start), document.resolve(line.end)];
  if (!start || !end || end.offset <= start.offset) return undefined;
  const node = closest(nodeAtPosition(model, start), line.form);
  const symbol = node && model.declared.get(node)?.[line.ordinal];
  return symbol?.kind === line.kind ? symbol : undefined;
}

function rekeyed(positions: Positions, renamed: ReadonlyMap<string, string>): Map<string, Point | undefined> {
  const taken = new Set(renamed.values());
  const stale = [...positions.keys()].filter((key) => taken.has(symbolKeyOf(key)) || renamed.has(symbolKeyOf(key)));
  const moves = new Map<string, Point | undefined>(stale.map((key) => [key, undefined]));
  for (const [key, point] of positions) {
    const owner = symbolKeyOf(key);
    const heir = renamed.get(owner);
    if (heir !== undefined) moves.set(heir + key.slice(owner.length), point);
  }
  return moves;
}

/**
 * Positions are keyed by name. When an edit made here renames a moved node, its positions take the new name within the
 * same step. Undo and other tabs bring their own such changes with them.
 */
export function followRenames(document: ProjectDocument, history: UndoHistory, story: Story): void {
  let declarations = new Map<string, Declaration>();
  let recorded = history.recorded();
  const layout = (): ReadonlyMap<string, Positions> => document.getState().sidecar.layout;
  const movedKeys = (): Set<string> =>
    new Set([...layout().values()].flatMap((positions) => [...positions.keys()].map(symbolKeyOf)));

  /** A line that is unreadable just now keeps the references that it had. */
  function locate(): void {
    const { model } = story.current();
    const found = new Map<string, Declaration>();
    for (const key of movedKeys()) {
      const line = declarationOf(document, model, key) ?? declarations.get(key);
      if (line) found.set(key, line);
    }
    declarations = found;
    recorded = history.recorded();
  }

  function rekey(before: Model, after: Model): void {
    const renamed = new Map<string, string>();
    for (const key of movedKeys()) {
      const line = after.symbols.has(key) ? undefined : declarations.get(key);
      const heir = line && declaredBy(document, after, line);
      if (heir && !before.symbols.has(heir.key)) renamed.set(key, heir.key);
    }
    if (renamed.size === 0) return;
    const moves = [...layout()].flatMap(([view, positions]) => layoutEntries(view, rekeyed(positions, renamed)));
    history.amend(() => writeJson(document.shared.layout, moves));
  }

  story.subscribe(({ compilation }, previous) => {
    if (history.recorded() !== recorded) rekey(previous.compilation.model, compilation.model);
    locate();
  });
  document.subscribe(({ sidecar }, previous) => sidecar.layout !== previous.sidecar.layout && locate());
  locate();
}
