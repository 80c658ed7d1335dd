import type { Dialect } from '../../language/dialect';
import { formHasRole, type FormId } from '../../language/forms';
import { type Change, type Edit, insert, replace, rewrite } from '../text/change';
import { lineEnd, lineStart } from '../text/lines';
import { type Sources, textAt, textOf } from '../text/sources';
import { type HoleValue, type HoleValues, isFilled, type NodeSpec, printHead, printHole } from './print';
import { anyHoles, holeEntries, itemsOf, type Node } from './tree';
import { printBlock, standsApart, type Style, styleOf } from './write';

/** Where new lines go, and how lines are taken out, so that the text reads as a careful author's. */

export interface Page {
  readonly sources: Sources;
  readonly dialect: Dialect;
}

/** The order in which an author lays out each kind of block. `*` is every form that is not listed. */
const LAYOUTS: Partial<Record<FormId, readonly (FormId | '*')[]>> = {
  story: ['field', 'states', 'use', 'use-hunger', 'use-scoring', 'score', '*'],
  create: [
    'aka',
    'composition',
    'capacity',
    'pronouns',
    'placement',
    'starts-in',
    'possession',
    'containing',
    'exit',
    'barrier',
    'deadly',
    'states',
    'counter',
    'score',
    'mood',
    'temperament',
    'feels',
    'knows',
    'thinks',
    'spreads',
    'resists',
    'never',
    'answers-honestly',
    'first-time',
    'prose',
    'own-phrase',
    '*',
  ],
  'define-trait': ['data', 'states', 'score', 'phrases', '*'],
  'define-action': [
    'grammar',
    'directions',
    'slot-scope',
    'slot-greedy',
    'slot-type',
    'score',
    'refuse-without',
    'refuse-when',
    'must',
    'refuse',
    'otherwise',
    '*',
    'phrases',
  ],
  'define-machine': ['role', 'machine-starts', '*'],
  'machine-state': ['machine-effect', '*'],
  chapter: ['step', '*'],
  goal: ['active-when', '*'],
  'define-conversation': ['thread-topic', 'opens-when', 'beat', 'thread-turn', '*'],
};

function rankIn(parent: FormId, form: FormId): number {
  const layout = LAYOUTS[parent];
  if (!layout) return formHasRole(form, 'refusal') ? 0 : 1;
  return layout.indexOf(layout.includes(form) ? form : '*');
}

export function styleFor({ sources, dialect }: Page, file: string): Style {
  return styleOf(textOf(sources, file), dialect);
}

export function indentOf({ sources }: Page, node: Node): string {
  const text = textOf(sources, node.span.file);
  return text.slice(lineStart(text, node.span.start), node.span.start).replace(/\S.*/s, '');
}

export function childIndent(page: Page, parent: Node): string {
  const first = parent.children.find(({ form }) => form !== 'comment');
  return first ? indentOf(page, first) : indentOf(page, parent) + styleFor(page, parent.span.file).unit;
}

/** Where a new child of this form belongs among those that are there. */
export function naturalIndex(parent: Node, form: FormId): number {
  const rank = rankIn(parent.form, form);
  // A plain line after a description would be read as more description.
  const limit =
    parent.form === 'create' && !standsApart(form, 'create')
      ? parent.children.findIndex((child) => standsApart(child.form, 'create'))
      : -1;
  return (
    parent.children.findLastIndex((child, at) => (limit < 0 || at < limit) && rankIn(parent.form, child.form) <= rank) +
    1
  );
}

/** Inserts text, already indented, as the child at `index`. */
export function insertText(
  page: Page,
  parent: Node,
  form: FormId,
  block: string,
  index: number = naturalIndex(parent, form),
): Edit {
  const { file } = parent.span;
  const text = textOf(page.sources, file);
  const [before, after] = [parent.children[index - 1], parent.children[index]];
  const { body } = parent.row;
  if (!before && parent.form === 'alternative') return insert(file, lineStart(text, parent.span.start), `${block}\n`);
  const at = lineEnd(text, (before?.span ?? parent.head).end);
  if (body === 'variants' || body === 'alternatives') {
    const or = `\n${indentOf(page, parent)}or`;
    return insert(file, at, before ? `${or}\n${block}` : `\n${block}${after ? or : ''}`);
  }
  const apart = standsApart(form, parent.form);
  const gapBefore = before ? apart || standsApart(before.form, parent.form) : apart && parent.form === 'create';
  const gapAfter =
    after !== undefined &&
    (apart || formHasRole(after.form, 'reaction')) &&
    !/\n\s*\n/.test(text.slice(at, after.span.start));
  return insert(file, at, `${gapBefore ? '\n' : ''}\n${block}${gapAfter ? '\n' : ''}`);
}

export function insertChild(page: Page, parent: Node, spec: NodeSpec, index?: number): Edit {
  return insertText(
    page,
    parent,
    spec.form,
    printBlock(spec, childIndent(page, parent), styleFor(page, parent.span.file)),
    index,
  );
}

/** Inserts a top-level block after `after`, or else at the end of the main file. */
export function insertTopText(page: Page, block: string, after?: Node): Edit {
  const file = after?.span.file ?? page.sources.main;
  const text = textOf(page.sources, file);
  if (text.trim() === '') return insert(file, 0, `${block}\n`);
  return insert(file, lineEnd(text, after?.span.end ?? text.trimEnd().length), `\n\n${block}`);
}

export function insertDeclaration(page: Page, spec: NodeSpec, after?: Node): Edit {
  return insertTopText(page, printBlock(spec, '', styleFor(page, after?.span.file ?? page.sources.main)), after);
}

/** Adds a line to the header, writing a header first where there is none. */
export function insertInHeader(page: Page, header: Node | undefined, spec: NodeSpec): Edit {
  if (header) return insertChild(page, header, spec);
  const { main } = page.sources;
  return insert(main, 0, `${printBlock({ form: 'story', children: [spec] }, '', styleFor(page, main))}\n\n`);
}

/** Takes out a node that has lines of its own, with whichever blank line or `or` would be left over. */
export function removeLines({ sources }: Page, node: Node): Edit {
  const { file } = node.span;
  const text = textOf(sources, file);
  const start = lineStart(text, node.span.start);
  const end = lineEnd(text, node.span.end);
  const siblings = node.parent?.children ?? [];
  const at = siblings.indexOf(node);
  const body = node.parent?.row.body;
  const [before, after] = [siblings[at - 1], siblings[at + 1]];
  if (body === 'variants' || body === 'alternatives') {
    if (before) return replace({ file, start: lineEnd(text, before.span.end), end }, '');
    if (after) return replace({ file, start, end: lineStart(text, after.span.start) }, '');
  }
  const lastKept = text.slice(0, start).trimEnd().length;
  if (lastKept === 0)
    return replace({ file, start: 0, end: end + (/^\s*\n/.exec(text.slice(end))?.[0].length ?? 0) }, '');
  const nextIsClose = after !== undefined && !/\n\s*\n/.test(text.slice(end, after.span.start));
  return replace({ file, start: nextIsClose ? start - 1 : lineEnd(text, lastKept), end }, '');
}

/** A node's holes as they could be printed again. */
export function holesOf({ sources }: Pick<Page, 'sources'>, node: Node): Record<string, HoleValue> {
  const values: Record<string, HoleValue> = {};
  for (const [name, hole] of holeEntries(node)) {
    const texts = itemsOf(hole).map((item) => (item.spec.type === 'string' ? item.text : textAt(sources, item.span)));
    values[name] = hole.items ? texts : texts[0];
  }
  return values;
}

/** Changes some holes of a line, and as little else of it as can be. An empty value takes an optional part away. */
export function setHoles(page: Page, node: Node, values: HoleValues): Change {
  const entries = Object.entries(values);
  const inPlace = entries.flatMap(([name, value]) => {
    const hole = anyHoles(node)[name];
    const { words, isCount } = node.row.holes[name] ?? {};
    // A choice or a count may belong to another spelling, and a kind may need another article.
    const fits = hole && isFilled(value) && !words && !isCount && name !== 'kind' && name !== 'classifier';
    return fits ? { name, value, span: hole.span } : [];
  });
  if (inPlace.length === entries.length)
    return inPlace.flatMap(({ name, value, span }) =>
      rewrite(span, textAt(page.sources, span), printHole(node.form, name, value, page.dialect)),
    );
  const asRequirement = node.inline === true && node.parent?.form === 'must';
  const head = printHead(
    { form: node.form, holes: { ...holesOf(page, node), ...values } },
    page.dialect,
    asRequirement,
  );
  const closer = node.row.end?.match(/^<(\w+)>$/)?.[1];
  const end =
    closer && node.end && values[closer]
      ? rewrite(node.end, textAt(page.sources, node.end), `end ${String(values[closer])}`)
      : [];
  return [...rewrite(node.head, textAt(page.sources, node.head), head), ...end];
}
