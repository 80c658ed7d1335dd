import { type FormId, FORMS } from '../language/forms';
import {
  childIndent,
  holesOf,
  indentOf,
  insertChild,
  insertDeclaration,
  insertInHeader,
  insertText,
  removeLines,
  setHoles,
} from '../compiler/syntax/placing';
import type { HoleValues, NodeSpec } from '../compiler/syntax/print';
import { holeItems, holeText, type Node } from '../compiler/syntax/tree';
import { type Edit, replace } from '../compiler/text/change';
import { type Sources, textAt } from '../compiler/text/sources';
import { encloses } from '../compiler/text/span';
import { type Draft, gesture, pageOf, refuse } from './drafting';
import type { Gesture } from './gesture';

/** Gestures that hold for any form of the table. */

export interface NewLine {
  /** A block, the header, or nothing for the top level. */
  readonly parent?: Node | 'header';
  readonly spec: NodeSpec;
  readonly index?: number;
  /** For the top level: the declaration to follow. */
  readonly after?: Node;
  /** The words for phrases that the line names and the story lacks, by key. */
  readonly texts?: ReadonlyMap<string, string>;
}

/** Keeps the file in the order that authors use: things with things, phrases with phrases. */
export function lastOfForm({ model, sources }: Draft, form: FormId): Node | undefined {
  return model.declarations.findLast((node) => node.form === form && node.span.file === sources.main);
}

/** A node as a spec that prints the same. */
export function specOf(sources: Sources, node: Node): NodeSpec {
  const holes = holesOf({ sources }, node);
  for (const [name, hole] of Object.entries(node.holes)) {
    if (hole?.node) holes[name] = specOf(sources, hole.node);
    else if (hole?.items?.[0]?.node) holes[name] = hole.items.map((item) => specOf(sources, item.node!));
  }
  return { form: node.form, holes };
}

/** A topic's one statement may stand on its line; a second needs both below it. */
function unfold(draft: Draft, topic: Node): Node {
  const inline = topic.holes.statement;
  if (!inline) return topic;
  const { file, start, end } = inline.span;
  const gap = /\s*$/.exec(textAt(draft.sources, { file, start: topic.head.start, end: start }))![0].length;
  draft.apply([
    replace({ file, start: start - gap, end }, `\n${childIndent(draft, topic)}${textAt(draft.sources, inline.span)}`),
  ]);
  return draft.current(topic);
}

export function insertLine(draft: Draft, { parent, spec, index, after }: NewLine): void {
  const holder = typeof parent === 'object' ? unfold(draft, parent) : undefined;
  let edit: Edit;
  if (parent === 'header') edit = insertInHeader(draft, draft.model.header, spec);
  else if (holder) edit = insertChild(draft, holder, spec, index);
  else edit = insertDeclaration(draft, spec, after ?? lastOfForm(draft, spec.form));
  draft.apply([edit], edit);
}

export const addLine: Gesture<NewLine> = gesture((draft, intent) => {
  insertLine(draft, intent);
  for (const [key, text] of intent.texts ?? [])
    draft.apply([
      insertDeclaration(draft, {
        form: 'define-phrase',
        holes: { key },
        children: [{ form: 'prose', holes: { text } }],
      }),
    ]);
  draft.supplyMissing();
  return `Add: ${FORMS[intent.spec.form].label}`;
});

export const editLine: Gesture<{ readonly node: Node; readonly values: HoleValues }> = gesture(
  (draft, { node, values }) => {
    if (node.broken) refuse('This line has a mistake. Mend it in the source first.');
    draft.apply(setHoles(draft, node, values));
    draft.supplyMissing();
    return `Change: ${FORMS[node.form].label}`;
  },
);

/** Puts another form in a line's place, as when a step asks another kind of question. */
export const replaceLine: Gesture<{ readonly node: Node; readonly spec: NodeSpec }> = gesture(
  (draft, { node, spec }) => {
    const { parent } = node;
    if (!parent || node.inline) return refuse('Only a line within a block can be replaced.');
    draft.apply([insertChild(draft, parent, spec, parent.children.indexOf(node) + 1)]);
    draft.apply([removeLines(draft, draft.current(node))]);
    draft.supplyMissing();
    return `Change: ${FORMS[spec.form].label}`;
  },
);

/** A node's lines, indented for somewhere else. */
export function reindented(block: string, from: string, to: string): string {
  return block
    .split('\n')
    .map((line, at) => {
      if (at === 0) return to + line;
      if (line.trim() === '') return '';
      return to + (line.startsWith(from) ? line.slice(from.length) : line.trimStart());
    })
    .join('\n');
}

export function canHold(parent: Node, form: FormId): boolean {
  const { body } = FORMS[parent.form];
  if (form === 'prose') return body === 'variants';
  if (form === 'alternative') return body === 'alternatives';
  return (FORMS[form].in as readonly unknown[]).includes(body);
}

/** Moves a line, with all inside it, to be the child of `parent` that stands where the one at `index` now does. */
export const moveLine: Gesture<{ readonly node: Node; readonly parent: Node; readonly index?: number }> = gesture(
  (draft, { node, parent, index }) => {
    const at = parent.children.indexOf(node);
    if (node.inline || encloses(node.span, parent.span) || !canHold(parent, node.form))
      refuse(`“${FORMS[node.form].label}” cannot go there.`);
    if (at >= 0 && (index === undefined || index === at || index === at + 1)) return 'Move';
    const holder = unfold(draft, parent);
    const edit: Edit = insertText(
      draft,
      holder,
      node.form,
      reindented(
        textAt(draft.original.sources, node.span),
        indentOf(pageOf(draft.original), node),
        childIndent(draft, holder),
      ),
      index,
    );
    draft.apply([edit], edit);
    draft.apply([removeLines(draft, draft.current(node))]);
    return `Move: ${FORMS[node.form].label}`;
  },
);

/** Where an older header has a field: on its first line, or under another key. */
const HOLES_IN_HEAD: ReadonlyMap<string, string> = new Map([
  ['title', 'title'],
  ['authors', 'author'],
]);
const OLDER_KEYS: ReadonlyMap<string, string> = new Map([
  ['description', 'blurb'],
  ['story-version', 'version'],
]);

/** Sets a header field such as the title. An empty value takes the field away. */
export const setField: Gesture<{ readonly key: string; readonly lines: readonly string[] }> = gesture(
  (draft, { key, lines }) => {
    const { header } = draft.model;
    const values = lines.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean);
    const inHead = HOLES_IN_HEAD.get(key) ?? '';
    const field = header?.children.find(
      (child) => child.form === 'field' && [key, OLDER_KEYS.get(key) ?? key].includes(holeText(child, 'key')!),
    );
    const isList = key === 'authors';
    const spec: NodeSpec = {
      form: 'field',
      holes: { key: holeText(field, 'key') ?? key, value: isList ? undefined : values.join(' ') },
      children: isList ? values.map((text) => ({ form: 'text-line', holes: { text } })) : [],
    };
    if (header?.holes.title && inHead && !field) draft.apply(setHoles(draft, header, { [inHead]: values.join(', ') }));
    else if (
      field &&
      !isList &&
      values.length > 0 &&
      holeItems(field, 'value').length > 0 &&
      field.children.length === 0
    )
      draft.apply(setHoles(draft, field, { value: values.join(' ') }));
    else {
      if (values.length > 0)
        draft.apply([
          field
            ? insertChild(draft, header!, spec, header!.children.indexOf(field) + 1)
            : insertInHeader(draft, header, spec),
        ]);
      if (field) draft.apply([removeLines(draft, draft.current(field))]);
    }
    return `Change the ${key}`;
  },
);
