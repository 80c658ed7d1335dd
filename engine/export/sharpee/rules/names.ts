import type { StorySymbol } from '../../../compiler/analysis/model';
import { nounFor } from '../../../language/holes';
import { symbolsOfKind } from '../../../compiler/analysis/symbols';
import { FORMS } from '../../../language/forms';
import { TOPIC_WORDS } from '../../../language/character-words';
import { RESERVED_PHRASES } from '../../../language/words';
import { removeLines } from '../../../compiler/syntax/placing';
import { holeEntries, itemsOf, type ValidNode } from '../../../compiler/syntax/tree';
import { replace } from '../../../compiler/text/change';
import { foldName, foldTyped, splitArticle } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import { renaming, withoutItems } from '../edits';
import { validAs } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** What things, keys and ranks may be called. */

const WORD = /^[A-Za-zÀ-ɏ][A-Za-z0-9À-ɏ'’_-]*$/;
const NUMBER = /^\d+(\.\d+)*$/;
const OTHER_SCRIPT = /(?![A-Za-zÀ-ɏ])\p{L}/u;
const MARKER = /^[a-z][a-z0-9-]*$/;

function isReadable(name: string): boolean {
  return name.split(' ').every((word) => WORD.test(word) || NUMBER.test(word));
}

/** As much of a name as Sharpee can read. */
function readablePart(name: string): string {
  const words = name
    .normalize('NFC')
    .split(' ')
    .flatMap((word) => (NUMBER.test(word) ? word : (word.match(/[A-Za-zÀ-ɏ][A-Za-z0-9À-ɏ'’_-]*|\d+/g) ?? [])));
  return words.join(' ');
}

function inspectEntity(view: StoryView, symbol: StorySymbol): Finding | undefined {
  const { node, name } = symbol;
  const isReserved = foldName(name) === 'match';
  if (node.grouped || (isReadable(name) && !isReserved)) return undefined;
  const renamed = isReserved ? 'single match' : readablePart(name);
  const problem = isReserved
    ? 'Sharpee keeps the name “match” for itself.'
    : `Sharpee cannot read the name ${quote(name)}: it takes only Latin letters, digits, hyphens and apostrophes.`;
  if (!/\p{L}/u.test(renamed) || OTHER_SCRIPT.test(name) || view.model.symbols.has(`entity:${foldName(renamed)}`))
    return { node, problem: `${problem} Give it another name.` };
  return {
    node,
    problem,
    repair: { does: `calls it ${quote(renamed)}`, cost: 'chosen', change: () => renaming([symbol], renamed) },
  };
}

export const entityNames: SharpeeRule = {
  code: 'sharpee-name',
  inSharpee: 'refused',
  find: (view) => findingsAmong(symbolsOfKind(view.model, 'entity'), (symbol) => inspectEntity(view, symbol)),
};

function inspectAliases(view: StoryView, node: ValidNode<'aka'>): Finding | undefined {
  const aliases = itemsOf(node.holes.aliases);
  const gone = aliases.filter(({ text }) => foldName(text) === 'match' || OTHER_SCRIPT.test(text));
  const [symbol] = (node.parent && view.model.declared.get(node.parent)) ?? [];
  if (gone.length === 0 || !symbol) return undefined;
  const mentions = symbol.references.filter((mention) => gone.some(({ text }) => text === view.text(mention)));
  const isGone = (at: number): boolean => gone.some((alias) => alias === aliases[at]);
  return {
    node,
    problem: 'In Sharpee an alias is in Latin letters, and is not “match”.',
    repair: {
      does: `drops ${gone.map(({ text }) => quote(text)).join(', ')}`,
      cost: 'lost',
      change: () => [
        gone.length === aliases.length ? removeLines(view, node) : withoutItems(view, node.holes.aliases, isGone),
        ...mentions.map(({ span }) => replace(span, symbol.name)),
      ],
    },
  };
}

export const aliases: SharpeeRule = {
  code: 'sharpee-alias',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('aka'), (node) => inspectAliases(view, node)),
};

function isNegationOf(name: string, other: string): boolean {
  const stems = [/^(not|un|non)-?/, /^(no-|in|im|dis)/, /-?less$/].map((affix) => name.replace(affix, ''));
  return other.length > 1 && other !== name && stems.includes(other);
}

function objectionToState({ name, node }: StorySymbol): string | undefined {
  if (TOPIC_WORDS.some((word) => word === name)) return `Sharpee cannot test a state called ${quote(name)}.`;
  const other = itemsOf(validAs(node, 'states')?.holes.names).find(({ text }) => isNegationOf(name, text));
  return other && `Sharpee refuses ${quote(name)} beside ${quote(other.text)}, since it only says what a thing is not.`;
}

function objectionToKey(symbol: StorySymbol): string | undefined {
  const { kind, name, node, owner, references } = symbol;
  if (!name.split(' ').every((word) => WORD.test(word)))
    return 'In Sharpee a key begins with a letter, and is in Latin letters.';
  if (kind === 'state') return objectionToState(symbol);
  if (kind !== 'phrase') return undefined;
  if (name === 'br' || (owner?.kind !== 'entity' && RESERVED_PHRASES.some((key) => key === name)))
    return `Sharpee keeps the key ${quote(name)} for itself.`;
  const isSpliced = !FORMS[node.form].unplayed && references.some((found) => found.node.form === 'prose');
  return isSpliced && !MARKER.test(name)
    ? 'In Sharpee a marker has only small letters, digits and hyphens.'
    : undefined;
}

function keyFor({ kind, name }: StorySymbol): string {
  const plain = (foldTyped(name).match(/[a-z0-9]+/g) ?? []).join('-');
  if (plain === name.toLowerCase() && plain !== name) return plain;
  if (!/^[a-z]/.test(plain)) return [kind, plain].filter(Boolean).join('-');
  return plain === name ? `${plain}-${kind}` : plain;
}

export const keys: SharpeeRule = {
  code: 'sharpee-key',
  inSharpee: 'refused',
  find: (view) => {
    // Sequences and machines are named in words, and arcs are lowered away.
    const symbols = [...view.model.symbols.values()].filter(
      ({ kind }) => !['entity', 'sequence', 'machine', 'arc', 'chapter', 'step'].includes(kind),
    );
    return findingsAmong(symbols, (symbol) => {
      const problem = objectionToKey(symbol);
      // One reference can mean any of several namesakes, so they are renamed together.
      const namesakes = (): StorySymbol[] =>
        symbols.filter(({ kind, name }) => kind === symbol.kind && foldName(name) === foldName(symbol.name));
      const key = keyFor(symbol);
      return (
        problem !== undefined && {
          node: symbol.node,
          problem,
          repair: {
            does: `renames the ${nounFor(symbol.kind)} ${quote(symbol.name)}`,
            change: (additions) => renaming(namesakes(), key === foldName(symbol.name) ? key : additions.freeName(key)),
          },
        }
      );
    });
  },
};

export const capitals: SharpeeRule = {
  code: 'sharpee-capitals',
  inSharpee: 'refused',
  find: (view) => [
    ...findingsAmong(view.model.references, (reference) => {
      const { symbol, node, span } = reference;
      const written = view.text(reference);
      return (
        symbol.kind !== 'entity' &&
        written !== symbol.name &&
        written.toLowerCase() === symbol.name.toLowerCase() &&
        !view.referencesIn(node).some((other) => other.span.start === span.start && other.symbol.name === written) && {
          node,
          problem: `Sharpee tells ${quote(written)} from ${quote(symbol.name)}.`,
          repair: { does: 'spells them alike', change: () => [replace(span, symbol.name)] },
        }
      );
    }),
    ...[...symbolsOfKind(view.model, 'entity'), ...view.model.references].flatMap(({ node, span }) => {
      const hole = holeEntries(node)
        .flatMap(([, whole]) => itemsOf(whole))
        .find((item) => !item.node && item.span.start < span.start && item.span.end >= span.end);
      const article = hole && node.form !== 'prose' && splitArticle(hole.text).article;
      if (!article || hole.text.startsWith(article)) return [];
      const change = [replace({ ...hole.span, end: hole.span.start + article.length }, article)];
      return {
        node,
        problem: 'Sharpee reads an article with a capital as part of the name.',
        repair: { does: `writes ${quote(article)}`, change: () => change },
      };
    }),
  ],
};

function rankId(rank: ValidNode<'rank'>): string {
  return (rank.holes.name.text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

export const rankNames: SharpeeRule = {
  code: 'sharpee-rank-name',
  inSharpee: 'refused',
  find: (view) => {
    const first = new Map(
      view
        .find('rank')
        .toReversed()
        .map((rank) => [rankId(rank), rank]),
    );
    return findingsAmong(view.find('rank'), (node) => {
      const name = quote(node.holes.name.text);
      const twin = first.get(rankId(node));
      if (rankId(node) === '')
        return { node, problem: `In Sharpee a rank needs a Latin letter or a digit. Give ${name} another name.` };
      return (
        twin &&
        twin !== node && {
          node,
          problem: `Sharpee tells ranks apart by their Latin letters and digits, and ${name} has those of ${quote(twin.holes.name.text)}. Give it another name.`,
        }
      );
    });
  },
};
