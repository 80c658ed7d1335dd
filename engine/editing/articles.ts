import type { Model } from '../compiler/analysis/model';
import { entityNamed } from '../compiler/analysis/symbols';
import type { HoleValue, HoleValues, NodeSpec } from '../compiler/syntax/print';
import { holeEntries, itemsOf, type Node } from '../compiler/syntax/tree';
import { splitArticle } from '../compiler/text/names';
import { type FormId, FORMS } from '../language/forms';

function entityNamesIn(line: Node): string[] {
  const own = holeEntries(line).flatMap(([, hole]) => (hole.spec.type === 'entity' ? itemsOf(hole) : []));
  return [...own.map(({ text }) => text), ...line.inner.flatMap(entityNamesIn)];
}

/**
 * Gives "the" to each bare name in an entity hole, however deep, that is not an entity's full name.
 * Names that the `edited` line has already stay as the author wrote them.
 */
export function withArticles(model: Model, form: FormId, holes: HoleValues, edited?: Node): HoleValues {
  const asWritten = edited ? entityNamesIn(edited) : [];
  const named = (typed: string): string => {
    const name = typed.trim();
    const entity = model.draft.entities[entityNamed(model, name)?.index ?? -1];
    const isWhole = name === '' || splitArticle(name).article || (entity && !entity.article);
    return isWhole || asWritten.includes(name) ? name : `the ${name}`;
  };
  const inItem = (item: string | NodeSpec, isEntity: boolean): string | NodeSpec => {
    if (typeof item === 'string') return isEntity ? named(item) : item;
    return { ...item, holes: withArticles(model, item.form, item.holes ?? {}, edited) };
  };
  const inValue = (value: HoleValue, isEntity: boolean): HoleValue => {
    if (value === undefined || typeof value === 'number') return value;
    if (typeof value === 'string' || 'form' in value) return inItem(value, isEntity);
    return value.map((item) => inItem(item, isEntity));
  };
  return Object.fromEntries(
    Object.entries(holes).map(([name, value]) => [name, inValue(value, FORMS[form].holes[name]?.type === 'entity')]),
  );
}
