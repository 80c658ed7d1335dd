import type { Model, StorySymbol } from '../compiler/analysis/model';
import { entityMadeBy, symbolKey, symbolsOfKind } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import { FORMS } from '../language/forms';
import type { SymbolKind } from '../language/holes';
import { parse } from '../compiler/syntax/parse';
import { finish } from '../compiler/text/paced';
import { childIndent, indentOf, insertText, insertTopText, removeLines } from '../compiler/syntax/placing';
import { readLine } from '../compiler/syntax/read-line';
import { type Node, walk } from '../compiler/syntax/tree';
import { applyChange, type Edit, replace } from '../compiler/text/change';
import { textAt, textOf } from '../compiler/text/sources';
import { type Draft, gesture, pageOf, refuse } from './drafting';
import { type Gesture, isRefusal } from './gesture';
import { canHold, reindented } from './lines';
import { placeThing } from './world';

/** `base`, numbered if need be. */
export function freeName(
  model: Model,
  kind: SymbolKind,
  base: string,
  joiner = '-',
  owner?: Parameters<typeof symbolKey>[2],
): string {
  const stem = base.replace(/[ -]\d+$/, '');
  let name = base;
  for (let number = 2; model.symbols.has(symbolKey(kind, name, owner)); number++) name = `${stem}${joiner}${number}`;
  return name;
}

/** The clipboard holds plain Chord, so it also pastes into the source or another story. */
export function copyText(story: Compilation, nodes: readonly Node[]): string {
  const blocks = nodes
    .filter(({ inline }) => !inline)
    .map((node) => reindented(textAt(story.sources, node.span), indentOf(pageOf(story), node), ''));
  return blocks.join(nodes.some(({ parent }) => parent) ? '\n' : '\n\n');
}

/** Gives new names to what the pasted blocks declare and the story has already. Ties to rooms outside them are cut. */
function adapt(draft: Draft, text: string): string {
  const pasted = compile(text);
  const edits = new Map<number, Edit>();
  const cut: Node[] = [];
  for (const node of pasted.model.declarations) {
    walk(node, (line) => {
      const isTie = line.form === 'exit' || line.form === 'possession' || line.form === 'containing';
      const inside = pasted.model.references.filter((reference) => reference.node === line).length;
      const needed = ['to', 'door', 'things', 'members'].flatMap(
        (name) => line.holes[name]?.items ?? line.holes[name] ?? [],
      ).length;
      if (isTie && !line.inline && inside < needed) cut.push(line);
    });
  }
  for (const symbol of pasted.model.symbols.values()) {
    const name = symbol.owner
      ? symbol.name
      : freeName(
          draft.model,
          symbol.kind,
          symbol.name,
          ['entity', 'sequence', 'machine', 'arc'].includes(symbol.kind) ? ' ' : '-',
        );
    if (name !== symbol.name)
      for (const { span } of [symbol, ...symbol.references.filter(({ node }) => !cut.includes(node))])
        edits.set(span.start, replace(span, name));
  }
  const renamed = applyChange(pasted.sources, [
    ...edits.values(),
    ...cut.map((line) => removeLines(pageOf(pasted), line)),
  ]);
  return textOf(renamed).trim();
}

function pasteWithin(draft: Draft, text: string, near: Node | undefined): void {
  const first = text.split('\n')[0]!;
  for (
    let [parent, child]: (Node | undefined)[] = [near, undefined];
    parent;
    [parent, child] = [parent.parent, parent]
  ) {
    const { body } = FORMS[parent.form];
    if (!body || parent.inline || ['prose', 'alternatives', 'lines', 'opaque'].includes(body)) continue;
    const read =
      body === 'variants'
        ? undefined
        : readLine({
            head: { file: '', start: 0, end: first.length },
            text: first,
            context: body as 'file',
            opensBlock: text.includes('\n'),
            mayBeProse: false,
          });
    const readForm = read?.mistake ? undefined : read?.node.form;
    const form = body === 'variants' ? 'prose' : readForm;
    if (!form || !canHold(parent, form)) continue;
    const edit = insertText(
      draft,
      parent,
      form,
      reindented(text, '', childIndent(draft, parent)),
      child?.form === form || (child && body === 'statement') ? parent.children.indexOf(child) + 1 : undefined,
    );
    draft.apply([edit], edit);
    // What the copy declares a second time gets the next free name.
    const twins = [...draft.model.symbols.values()].filter(
      ({ key }) => key.includes('#') && !draft.original.model.symbols.has(key) && !/\/detail#/.test(key),
    );
    return draft.apply(
      twins.map(({ span, kind, name, owner }) => replace(span, freeName(draft.model, kind, name, '-', owner))),
    );
  }
  refuse('Select the block that this should go in, and paste again.');
}

function pasteText(draft: Draft, text: string, near: Node | undefined): void {
  const tree = finish(parse(text, ''));
  if (text.trim() === '') refuse('There is nothing to paste.');
  if (tree.nodes.some(({ form }) => form === 'unknown') || (near?.form === 'prose' && tree.diagnostics.length > 0))
    return pasteWithin(draft, text, near);
  let top = near;
  while (top?.parent) top = top.parent;
  const edit = insertTopText(draft, adapt(draft, text), top?.form === 'story' ? undefined : top);
  draft.apply([edit], edit);
}

/** Things that are pasted with a room selected go into it, unless they are in something that came with them. */
function bringInto(draft: Draft, room: Node): void {
  const isNew = ({ key }: StorySymbol): boolean => !draft.original.model.symbols.has(key);
  for (const { key } of symbolsOfKind(draft.model, 'entity').filter(isNew)) {
    const { index, node } = draft.model.symbols.get(key)!;
    const { kind, place } = draft.model.draft.entities[index]!;
    const holder = symbolsOfKind(draft.model, 'entity')[place?.holder ?? -1];
    if (['room', 'region', 'door'].includes(kind) || (holder && isNew(holder))) continue;
    const outcome = placeThing(draft.story, { thing: node, holder: draft.current(room) });
    if (!isRefusal(outcome)) draft.apply(outcome.change);
  }
}

export const paste: Gesture<{ readonly text: string; readonly near?: Node }> = gesture((draft, { text, near }) => {
  pasteText(draft, text.replace(/\r\n?/g, '\n').trim(), near);
  draft.supplyMissing();
  if (near && entityMadeBy(draft.original.model, near)?.kind === 'room') bringInto(draft, near);
  return 'Paste';
});

export const duplicate: Gesture<{ readonly nodes: readonly Node[] }> = gesture((draft, { nodes }) => {
  const last = nodes.at(-1);
  pasteText(
    draft,
    copyText(draft.story, nodes),
    last?.parent && FORMS[last.form].body === 'statement' && last.parent.form !== 'create'
      ? { ...last, inline: true }
      : last,
  );
  return 'Duplicate';
});
