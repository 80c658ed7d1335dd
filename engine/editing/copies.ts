import { termsOf } from '../compiler/analysis/entity-names';
import { compositionFor } from './new-declarations';
import type { Model } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import { insertChild, insertTopText } from '../compiler/syntax/placing';
import { declarationOf, hasRole, holeEntries, itemsOf, type Node, walk } from '../compiler/syntax/tree';
import { applyChange, type Edit, replace } from '../compiler/text/change';
import { textOf } from '../compiler/text/sources';
import { encloses } from '../compiler/text/span';
import type { Dialect } from '../language/dialect';
import { type Draft, pageOf } from './drafting';
import { canHaveSpaces, freeName } from './names';
import { removalOf } from './removal';

/** The lines of copied blocks that would join, or take hold of, an entity which was not copied. */
function tiesToOutside({ declarations, references }: Model): Node[] {
  const ties: Node[] = [];
  for (const declaration of declarations)
    walk(declaration, (line) => {
      if (!hasRole(line, 'tie')) return;
      const names = holeEntries(line).flatMap(([, hole]) => (hole.spec.type === 'entity' ? itemsOf(hole) : []));
      if (references.filter(({ node }) => node === line).length < names.length) ties.push(line);
    });
  return ties;
}

/** From Chord 4.1 a plain thing says that it is one. Without that the whole story would read as an older dialect. */
function missingKinds(copy: Compilation, dialect: Dialect): Edit[] {
  return copy.model.declarations.flatMap((block) => {
    if (block.form !== 'create' || !block.holes.name || termsOf(block).some(({ form }) => form === 'kind')) return [];
    return compositionFor('thing', dialect, block.holes.name.text).map((line) =>
      insertChild(pageOf(copy), block, line, 0),
    );
  });
}

/** Gives new names to what the copied blocks declare and the story has already, and cuts their ties to the rest. */
function adapted(model: Model, text: string): string {
  const copy = compile(text);
  const ties = tiesToOutside(copy.model);
  const renamings = new Map<number, Edit>();
  for (const symbol of copy.model.symbols.values()) {
    if (symbol.owner) continue;
    const name = freeName(model, symbol.kind, symbol.name, canHaveSpaces(symbol) ? ' ' : '-');
    if (name === symbol.name) continue;
    for (const { span } of [symbol, ...symbol.references])
      if (!ties.some((tie) => encloses(tie.span, span))) renamings.set(span.start, replace(span, name));
  }
  const cuts = removalOf(pageOf(copy), ties);
  return textOf(
    applyChange(copy.sources, [...renamings.values(), ...cuts, ...missingKinds(copy, model.dialect)]),
  ).trim();
}

/** Writes copied declarations after the one that holds `near`, or else at the end. */
export function insertCopiedBlocks(draft: Draft, text: string, near: Node | undefined): void {
  const after = near && declarationOf(near);
  const edit = insertTopText(draft, adapted(draft.model, text), after?.form === 'story' ? undefined : after);
  draft.apply([edit], edit);
}

/** Gives the next free name to whatever copied lines declare a second time. An entity may have many details. */
export function renameTwins(draft: Draft): void {
  const { model, original } = draft;
  const twins = [...model.symbols.values()].filter(
    ({ key }) => key.includes('#') && !original.model.symbols.has(key) && !key.includes('/detail#'),
  );
  draft.apply(twins.map(({ span, kind, name, owner }) => replace(span, freeName(model, kind, name, '-', owner))));
}
