import { isForeignLocale } from '../../../compiler/analysis/declare';
import type { StorySymbol } from '../../../compiler/analysis/model';
import { entityMadeBy, symbolOf, symbolsOfKind } from '../../../compiler/analysis/symbols';
import { FORM_IDS, FORMS } from '../../../language/forms';
import { CHORD_MESSAGE_KEYS } from '../../../language/message-keys';
import { RESERVED_PHRASES } from '../../../language/words';
import { removeLines, setHoles } from '../../../compiler/syntax/placing';
import { childOf, childrenOf, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import { type Change, type Edit, replace } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { addCondition, dropping, leavingOut, replacing, withOwnerNamed } from '../edits';
import { strategyOf, validChildren, whileOf } from '../nodes';
import { appendTo, bodyOf, copyOf, phraseBlock, usesOf, variantsOf } from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** How phrases and overrides may be declared. */

const PHRASES = FORM_IDS.filter((form) => FORMS[form].body === 'variants' && !FORMS[form].unplayed);

function declaredPhrases(view: StoryView): Node[] {
  return view.find(...PHRASES).filter((node) => !isForeignLocale(node));
}

/** Takes an entry out of its table, and the table too if nothing else is in it. */
function removeEntry(view: StoryView, entry: Node): Edit {
  const { parent } = entry;
  return removeLines(view, parent?.children.length === 1 ? parent : entry);
}

export const messageKeys: SharpeeRule = {
  code: 'sharpee-message',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('override-message', 'message-entry'), (node) => {
      const key = node.holes.key.text;
      return (
        !CHORD_MESSAGE_KEYS.has(key) && {
          node,
          problem: `The message ${quote(key)} is Fretboard’s own: Sharpee does not know its key.`,
          repair: { does: 'drops the override', cost: 'lost', change: () => [removeEntry(view, node)] },
        }
      );
    }),
};

function ownBlock(view: StoryView, entry: ValidNode<'phrase-entry' | 'message-entry'>): string[] {
  const [key, strategy] = [entry.holes.key.text, entry.holes.strategy?.text];
  if (entry.form === 'message-entry')
    return [`override message ${key}${strategy ? `, ${strategy}` : ''}`, ...bodyOf(view, entry), 'end override'];
  return phraseBlock(key, strategy, bodyOf(view, entry), view.whileText(entry));
}

export const tableEntries: SharpeeRule = {
  code: 'sharpee-table-entry',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.findWith('locale').flatMap((table) => validChildren(table, 'phrase-entry', 'message-entry')),
      (node) =>
        (node.holes.strategy ?? whileOf(node)) && {
          node,
          problem: 'In Sharpee a table’s entries take no strategy and no “while”.',
          repair: isForeignLocale(node)
            ? { does: 'drops this one', cost: 'lost', change: () => [removeEntry(view, node)] }
            : {
                does: 'gives this one a block of its own',
                change: (additions) => {
                  additions.add(ownBlock(view, node));
                  return [removeEntry(view, node)];
                },
              },
        },
    ),
};

export const tables: SharpeeRule = {
  code: 'sharpee-table',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.findWith('locale'), (node) => {
      const { locale } = node.holes;
      if (node.children.length === 0)
        return { node, problem: 'Sharpee may misread a table with no entries.', repair: leavingOut(view, node) };
      return (
        locale.text !== 'en-US' &&
        !isForeignLocale(node) && {
          node,
          problem: 'Sharpee only says English phrases that are under “en-US”.',
          repair: replacing('writes that', locale, 'en-US'),
        }
      );
    }),
};

function keepFirstVariant(view: StoryView, phrase: Node): Change {
  const variants = variantsOf(phrase);
  const [first, last] = [variants[0], variants.at(-1)];
  return first && last ? [replace({ ...last.span, start: first.span.end }, '')] : [];
}

export const variantsWithoutStrategy: SharpeeRule = {
  code: 'sharpee-variants',
  inSharpee: 'differs',
  warning: 'variants-need-strategy',
  find: (view) =>
    findingsAmong(
      declaredPhrases(view),
      (node) =>
        variantsOf(node).length > 1 &&
        (strategyOf(node) ?? 'verbatim') === 'verbatim' && {
          node,
          problem: 'Sharpee prints the word “variants” for variants with no strategy.',
          repair: { does: 'keeps only the first', cost: 'lost', change: () => keepFirstVariant(view, node) },
        },
    ),
};

export const firstTimes: SharpeeRule = {
  code: 'sharpee-first-time',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(
      view.find(...PHRASES, 'select'),
      (node) =>
        strategyOf(node) === 'first-time' &&
        childrenOf(node, 'prose', 'alternative').length > 2 && {
          node,
          problem: 'With “first-time”, Sharpee never gets past the second variant.',
        },
    ),
};

function moveGate(view: StoryView, additions: Additions, phrase: StorySymbol, gate: string, keeps: boolean): Change {
  const statements = usesOf(phrase).filter(({ form }) => form === 'phrase');
  const others = usesOf(phrase).filter(({ form }) => form !== 'prose');
  // A phrasebook's entry only heeds its condition at a marker.
  const gated = phrase.owner?.kind === 'phrasebook' ? [] : statements;
  const conditions = gated.flatMap((statement) => addCondition(view, statement, 'when', gate));
  if (!keeps) return [...setHoles(view, phrase.node, { while: '' }), ...conditions];
  const copy = copyOf(view, additions, phrase, 'said');
  const mentions = phrase.references.filter(({ node }) => others.includes(node));
  return [...mentions.map(({ span }) => replace(span, copy)), ...conditions];
}

function inspectGate(view: StoryView, phrase: StorySymbol, takesGate: boolean): Finding | undefined {
  const { node } = phrase;
  const uses = usesOf(phrase);
  const isSpliced = uses.some(({ form }) => form === 'prose');
  const gate = view.whileText(node);
  if (!gate || (takesGate && uses.every(({ form }) => form === 'prose'))) return undefined;
  const isSole = (use: Node): boolean =>
    use.form === 'phrase' && view.symbolsIn(use, use.holes.phrase, 'phrase').length === 1;
  const isSame = uses.every((use) => isSole(use) || (takesGate && use.form === 'prose'));
  return {
    node,
    problem: takesGate
      ? 'Sharpee only heeds a phrase’s “while” at a marker in a room’s description.'
      : 'In Sharpee this kind of phrase takes no “while”.',
    repair: {
      does: `${phrase.owner?.kind === 'phrasebook' ? 'drops the condition' : 'moves the condition to each “phrase” statement that says it'}${isSame ? '' : ', and other lines say it regardless'}`,
      cost: isSame ? undefined : 'differs',
      change: (additions) => moveGate(view, additions, phrase, gate, takesGate && isSpliced),
    },
  };
}

export const gatedPhrases: SharpeeRule = {
  code: 'sharpee-phrase-while',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(symbolsOfKind(view.model, 'phrase'), (phrase) => {
      const { node, name, owner } = phrase;
      if (node.form === 'define-phrase') return inspectGate(view, phrase, true);
      if (owner === undefined || name === 'detail' || name === 'present') return undefined;
      if (!whileOf(node) || !RESERVED_PHRASES.some((key) => key === name)) return inspectGate(view, phrase, false);
      return {
        node,
        problem: 'In Sharpee only an entity’s “detail” and “present” phrases take a “while”.',
        repair: { does: 'drops the condition', cost: 'differs', change: () => setHoles(view, node, { while: '' }) },
      };
    }),
};

function detailAsMarker(
  view: StoryView,
  additions: Additions,
  detail: ValidNode<'own-phrase'>,
  texts: readonly Node[],
): Change {
  const gate = detail.holes.while?.node;
  const name = additions.freeName(toKey(`${symbolOf(view.model, detail.parent)?.name} detail`));
  additions.add(
    phraseBlock(name, detail.holes.strategy?.text, bodyOf(view, detail), gate && withOwnerNamed(view, gate)),
  );
  return [removeLines(view, detail), ...texts.map((text) => appendTo(text, `{${name}}`))];
}

function inspectDetail(view: StoryView, node: ValidNode<'own-phrase'>): Finding | undefined {
  const block = node.parent;
  if (entityMadeBy(view.model, block)?.kind === 'room') {
    const texts = [block, childOf(block, 'first-time')].flatMap((holder) => childOf(holder, 'prose') ?? []);
    return {
      node,
      problem: 'Sharpee leaves a room’s “detail” out of its description.',
      repair: childOf(block, 'prose')
        ? { does: 'makes it a marker there', change: (additions) => detailAsMarker(view, additions, node, texts) }
        : dropping(view, node),
    };
  }
  if (!node.holes.strategy) return undefined;
  return {
    node,
    problem: 'In Sharpee a “detail” is one plain text.',
    repair: {
      does: 'keeps only the first variant',
      cost: 'lost',
      change: () => [...setHoles(view, node, { strategy: '' }), ...keepFirstVariant(view, node)],
    },
  };
}

export const details: SharpeeRule = {
  code: 'sharpee-detail',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.find('own-phrase'), (node) => node.holes.key.text === 'detail' && inspectDetail(view, node)),
};
