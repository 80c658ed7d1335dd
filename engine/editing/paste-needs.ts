import { isPlayerName } from '../compiler/analysis/entity-names';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import { ownerOf, symbolKey, symbolOf, symbolsOfKind } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { compile } from '../compiler/compile';
import { holesOf, insertTopText, setHoles } from '../compiler/syntax/placing';
import { childOf, childrenOf, itemsOf, type Node, nodeAt, textsOf, walk } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { type Diagnostic, isError } from '../compiler/text/diagnostic';
import { foldName } from '../compiler/text/names';
import { textAt } from '../compiler/text/sources';
import { encloses, startOf } from '../compiler/text/span';
import { quote, series } from '../compiler/text/wording';
import { adapted } from './copies';
import type { Draft } from './drafting';
import { changeFor } from './fixes';
import { lineInsertion } from './inserting';
import { removalOf } from './removal';

/** Taking in, of all that came with some pasted lines, just what they need and the story lacks. */

function namesakeIn(model: Model, { kind, name }: StorySymbol): StorySymbol | undefined {
  const isInBook = (phrase: StorySymbol): boolean => phrase.owner?.kind === 'phrasebook' && phrase.name === name;
  const shared = model.symbols.get(symbolKey(kind, name));
  return shared ?? (kind === 'phrase' ? symbolsOfKind(model, kind).find(isInBook) : undefined);
}

const wordsOf = ({ node }: StorySymbol): string =>
  String(childrenOf(node, 'prose').map(({ holes }) => holes.text.text));

/** Adds the declarations that the story lacks, and gives their keys. */
function addBlocks(draft: Draft, needs: Compilation): string[] {
  const { model } = draft;
  const lacking = new Map<string, Node>();
  for (const block of needs.model.declarations) {
    const symbol = symbolOf(needs.model, block);
    if (!symbol || (symbol.kind === 'entity' && isPlayerName(symbol.name))) continue;
    const key = symbolKey(symbol.kind, symbol.name);
    const own = namesakeIn(model, symbol);
    if (!own && !lacking.has(key)) lacking.set(key, block);
    if (own && symbol.kind === 'phrase' && key === symbol.key && wordsOf(own) !== wordsOf(symbol))
      draft.notices.push(`The story’s own phrase ${quote(own.name)} is used, and its text differs.`);
  }
  const text = [...lacking.values()].map(({ span }) => textAt(needs.sources, span)).join('\n\n');
  if (text !== '') draft.apply([insertTopText(draft, adapted(draft, text))]);
  return [...lacking.keys()];
}

/** Whose a score, state or counter is to be: the story's, its namesake's where the line names that, or the rule's. */
function homeFor({ model }: Draft, { owner }: StorySymbol, { span }: Diagnostic): Node | 'header' | undefined {
  if (!owner) return model.header ?? 'header';
  const user = nodeAt(model.trees.get(span.file)?.nodes ?? [], startOf(span));
  const namesake = model.symbols.get(owner.key);
  const line = user?.inline ? user.parent : user;
  const isNamed = line && namesake?.references.some((reference) => encloses(line.head, reference.span));
  return isNamed ? namesake?.node : user && ownerOf(model, user)?.node;
}

function memberChange(draft: Draft, needs: Compilation, member: StorySymbol, error: Diagnostic): Change {
  const parent = homeFor(draft, member, error);
  if (!parent) return [];
  const { node } = member;
  const states = node.form === 'states' && parent !== 'header' ? childOf(parent, 'states') : undefined;
  if (!states) return lineInsertion(draft, { form: node.form, holes: holesOf(needs, node) }, { parent }).change;
  const isThere = itemsOf(states.holes.names).some(({ text }) => foldName(text) === foldName(member.name));
  return isThere ? [] : setHoles(draft, states, { names: [...textsOf(states.holes.names), member.name] });
}

/** Adds each score, state and counter for want of which a pasted line has an error. Gives their names. */
function addMembers(draft: Draft, needs: Compilation): string[] {
  const members = [...needs.model.symbols.values()].filter(
    ({ kind, node, owner }) => node.parent && (kind === 'score' ? !owner : kind === 'state' || kind === 'counter'),
  );
  return members.flatMap((member) => {
    const error = draft
      .newDiagnostics()
      .find(
        (it) => isError(it) && foldName(textAt(draft.sources, it.span)).split(' ').at(-1) === foldName(member.name),
      );
    if (!error) return [];
    if (error.code === 'foreign-score' && error.fix) {
      draft.notices.push(`${quote(member.name)} has moved to the story, so that the pasted rule can award it.`);
      draft.apply(changeFor(draft.story, error.fix));
      return [];
    }
    const change = memberChange(draft, needs, member, error);
    draft.apply(change);
    return change.length > 0 ? [member.name] : [];
  });
}

function isUsed({ declared }: Model, block: Node): boolean {
  const symbols: StorySymbol[] = [];
  walk(block, (inner) => symbols.push(...(declared.get(inner) ?? [])));
  const references = symbols.flatMap((symbol) => symbol.references);
  return references.some(({ node, span }) => node.form !== 'own-phrase' && !encloses(block.span, span));
}

/** Not all that came is wanted: a thing may have gone into another room, and a rule to another owner. */
function withoutUnused(draft: Draft, keys: readonly string[]): StorySymbol[] {
  for (;;) {
    const { model } = draft;
    const added = keys.flatMap((key) => model.symbols.get(key) ?? []);
    const unused = added.map(({ node }) => node).filter((block) => !isUsed(model, block));
    if (unused.length === 0) return added;
    draft.apply(removalOf(draft, unused));
  }
}

/** `text` is the part of the clipboard that holds what the pasted lines need. */
export function supplyNeeds(draft: Draft, text: string): void {
  if (text === '') return;
  const needs = compile(text);
  const keys = addBlocks(draft, needs);
  const members = addMembers(draft, needs);
  const names = [...withoutUnused(draft, keys).map(({ name }) => name), ...members];
  if (names.length > 0) draft.notices.push(`Also added, because it is needed: ${series(names.map(quote), 'and')}.`);
}
