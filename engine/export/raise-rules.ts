import { ownerOf, symbolsOfKind } from '../compiler/analysis/symbols';
import { mayBeNamedUnread, rewriteMentions } from '../editing/mentions';
import { FORM_IDS, FORMS } from '../language/forms';
import { HATCHES } from '../language/forms/unplayed';
import { patternShape } from '../language/grammar';
import { isInSharpee, STOCK_ACTIONS } from '../actions';
import { isStockTrait } from '../language/traits';
import { STARTING_STATES } from '../language/words';
import { nameOwner, withOwnerNamed } from './sharpee/edits';
import { childIndent, insertText, insertTopText, removeLines, setHoles } from '../compiler/syntax/placing';
import { childrenOf, closest, declarationOf, type Node, type ValidNode } from '../compiler/syntax/tree';
import { type Change, insert, replace } from '../compiler/text/change';
import type { Conversion } from './conversion';
import { declaredName } from './sharpee/nodes';

/** Rules, from Chord 3.3 or 3.6 up to Chord 4. */

/** Outside traits and named conditions, `it` gives way to its owner's name. */
export function nameOwners(conversion: Conversion): Change {
  return conversion.find().flatMap((node) => nameOwner(conversion, node));
}

/** From 3.6 a thing's every-turn rule runs wherever the player is, and never while that thing is the player. */
export function gateTurnRules(conversion: Conversion): Change {
  const { model } = conversion;
  const { entities, player } = model.draft;
  return conversion.find('every-turn').flatMap((rule): Change => {
    const owner = ownerOf(model, rule);
    if (!owner) return [];
    const carriers = conversion.carriersOf(owner);
    if (carriers.some((entity) => entity === entities[player]) && owner.kind === 'trait')
      conversion.note('differs', `The every-turn rule of ${owner.name} no longer runs for the player.`, rule);
    if (carriers.every((entity) => entity.kind === 'region' || entity === entities[player])) return [];
    const name = owner.kind === 'entity' ? declaredName(owner.node) : 'it';
    const gate = carriers.every(({ kind }) => kind === 'room') ? `the player is in ${name}` : `${name} is here`;
    const old = rule.holes.while;
    const kept = old && (old.node?.form === 'or' ? `(${conversion.text(old)})` : conversion.text(old));
    return setHoles(conversion, rule, { while: kept ? `${gate} and ${kept}` : gate });
  });
}

export function movePlayersTurnRules(conversion: Conversion): Change {
  const { draft, header, references } = conversion.model;
  const block = conversion.blockOf(draft.entities[draft.player]);
  const rules = childrenOf(block, 'every-turn');
  if (!header || rules.length === 0) return [];
  const isMoving = (node: Node): boolean => closest(node, 'every-turn')?.parent === block;
  const scores = childrenOf(block, 'score').filter((score) =>
    references.some(({ symbol, node }) => symbol.node === score && isMoving(node)),
  );
  const indent = childIndent(conversion, header);
  if (conversion.find('every-turn').some(({ parent }) => parent !== header && parent !== block))
    conversion.note('differs', 'The player’s every-turn rules are now the story’s, and run before those of things.');
  return [...scores, ...rules].flatMap((node) => [
    removeLines(conversion, node),
    insertText(conversion, header, node.form, conversion.indented(conversion.linesOf(node), indent)),
  ]);
}

export function nameActors(conversion: Conversion): Change {
  return conversion.find('clause').flatMap((clause): Change => {
    const { span } = clause.holes.action;
    const tail = /^\s+it\b/.exec(conversion.text({ span: { ...span, start: span.end, end: clause.head.end } }));
    return [
      insert(span.file, span.start, 'the player '),
      replace({ ...span, start: span.end, end: span.end + (tail?.[0].length ?? 0) }, ''),
    ];
  });
}

/** Chord 4 has built-in words of its own, which a story's traits and states may not take. */
export function renameClashes(conversion: Conversion): void {
  const clashes = [...conversion.model.symbols.values()].filter(({ kind, name, owner }) => {
    if (kind === 'trait') return isStockTrait(name);
    if (kind !== 'state' || !owner) return false;
    const carriers = conversion.carriersOf(owner);
    const supplier = Object.entries(STARTING_STATES).find(([state]) => state === name)?.[1];
    return carriers.some((entity) =>
      name === 'dark' ? entity.kind !== 'room' : supplier && (supplier in entity.traits || entity.kind === 'door'),
    );
  });
  for (const { key, kind, name: old } of clashes) {
    const [symbol, name] = [conversion.model.symbols.get(key), conversion.freeName(`${old}-${kind}`)];
    if (!symbol || mayBeNamedUnread(conversion, symbol)) continue;
    conversion.note('chosen', `The ${kind} “${old}” is now “${name}”, since Chord 4 has that word built in.`, symbol);
    conversion.apply(rewriteMentions(conversion, symbol, name));
  }
}

/** A story may only reuse a stock pattern after removing it from the stock action. */
export function releaseStockPatterns(conversion: Conversion): void {
  const patterns = conversion.find('pattern');
  const shapesIn = (form: Node['form']): string[] =>
    patterns.filter((node) => declarationOf(node).form === form).map((node) => patternShape(node.holes.pattern.text));
  const [own, removed] = [shapesIn('define-action'), shapesIn('remove-from-action')];
  const ownNames = new Set(conversion.model.draft.actions.map(({ name }) => name));
  // A removal finds the story's own action of that name first, and would take the pattern from that.
  const stock = STOCK_ACTIONS.filter((action) => isInSharpee(action, conversion.dialect) && !ownNames.has(action.name));
  const blocks = stock.flatMap(({ name: action, grammar }) => {
    const taken = grammar.filter(
      (pattern) => own.includes(patternShape(pattern)) && !removed.includes(patternShape(pattern)),
    );
    return taken.length > 0
      ? conversion.indented([`remove from action ${action}`, ...taken.map((line) => `  ${line}`)])
      : [];
  });
  if (blocks.length > 0) conversion.apply([insertTopText(conversion, blocks.join('\n\n'))]);
}

type ChangedLine = ValidNode<'use' | 'play-sound' | 'pattern' | 'at-turn' | 'emit'>;

function raiseLine(conversion: Conversion, node: ChangedLine, phrases: ReadonlySet<string>): Change {
  switch (node.form) {
    case 'use':
      return node.holes.extension.text === 'state-machines' ? [removeLines(conversion, node)] : [];
    case 'play-sound':
      return node.holes.when?.text === 'client has sound' ? setHoles(conversion, node, { when: '' }) : [];
    case 'pattern':
      if (!node.holes.cardinality) return [];
      conversion.note('lost', `Chord 4 has no “→”, so ${conversion.cite(node)} is now a plain pattern.`, node);
      return setHoles(conversion, node, { cardinality: '' });
    case 'emit': {
      const { event, when } = node.holes;
      if (!phrases.has(event.text)) return [];
      return [
        conversion.addAfter(node, [
          `phrase ${event.text}${when?.node ? ` when ${withOwnerNamed(conversion, when.node)}` : ''}`,
        ]),
      ];
    }
    case 'at-turn': {
      const { turn } = node.holes;
      if (Number(turn.text) > 1) return [replace(turn.span, String(Number(turn.text) - 1))];
      conversion.note(
        'differs',
        `${conversion.cite(node)} now runs after the first command, not at the opening.`,
        node,
      );
      return [];
    }
  }
}

export function raiseStatements(conversion: Conversion): Change {
  const phrases = new Set(symbolsOfKind(conversion.model, 'phrase').map(({ name }) => name));
  const lines = conversion.find('use', 'play-sound', 'pattern', 'at-turn', 'emit');
  return lines.flatMap((node) => raiseLine(conversion, node, phrases));
}

/** A text hatch leaves a phrase to fill in, so that the markers that name it still compile. */
export function dropHatches(conversion: Conversion): void {
  conversion.apply(
    conversion.find(...FORM_IDS.filter((form) => FORMS[form].unplayed === HATCHES)).map((hatch) => {
      const key = hatch.form === 'text-hatch' && hatch.holes.key.text;
      conversion.note(
        'lost',
        `Chord 4 has no hatches, so ${conversion.cite(hatch)} is dropped.${key ? ' A phrase stands in its place, for you to write.' : ''}`,
        hatch,
      );
      return key
        ? replace(hatch.span, conversion.indented([`define phrase ${key}`, '  …', 'end phrase']))
        : removeLines(conversion, hatch);
    }),
  );
}
