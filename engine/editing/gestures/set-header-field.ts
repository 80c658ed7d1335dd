import { insertInHeader, removeLines, setHoles } from '../../compiler/syntax/placing';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { OLD_HEADER_KEYS } from '../../language/forms/header';
import type { Draft } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { blockReplacement } from '../inserting';
import { singleSpaced } from '../names';

export interface HeaderField {
  readonly key: string;
  /** With none, the field is taken away. */
  readonly lines: readonly string[];
}

/** The fields that an older header has on its first line, and their holes there. */
const HOLES_IN_HEAD: ReadonlyMap<string, string> = new Map([
  ['title', 'title'],
  ['authors', 'author'],
]);

function fieldSpec(key: string, values: readonly string[]): NodeSpec {
  if (key !== 'authors') return { form: 'field', holes: { key, value: values.join(' ') } };
  return { form: 'field', holes: { key }, children: values.map((text) => ({ form: 'text-line', holes: { text } })) };
}

function rewritten(draft: Draft, field: Node<'field'>, key: string, values: readonly string[]): Change {
  if (values.length === 0) return [removeLines(draft, field)];
  const isOneLine = key !== 'authors' && field.holes.value !== undefined && field.children.length === 0;
  if (isOneLine) return setHoles(draft, field, { value: values.join(' ') });
  return [blockReplacement(draft, field, fieldSpec(key, values))];
}

function added(draft: Draft, key: string, values: readonly string[]): Change {
  const { header } = draft.model;
  const hole = HOLES_IN_HEAD.get(key);
  if (hole && header?.form === 'story' && header.holes.title)
    return setHoles(draft, header, { [hole]: values.join(', ') });
  return values.length > 0 ? [insertInHeader(draft, header, fieldSpec(key, values))] : [];
}

/** Sets a field such as the title, wherever this header keeps it. */
export const setHeaderField: Gesture<HeaderField> = gesture((draft, { key, lines }) => {
  const values = lines.map(singleSpaced).filter(Boolean);
  const field = childrenOf(draft.model.header, 'field').find(
    ({ holes }) => holes.key && (OLD_HEADER_KEYS.get(holes.key.text) ?? holes.key.text) === key,
  );
  draft.apply(field ? rewritten(draft, field, key, values) : added(draft, key, values));
  return `Change the ${key}`;
});
