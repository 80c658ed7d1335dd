import type { StorySymbol } from '../analysis/model';
import { ownerOf } from '../analysis/symbols';
import { rename } from '../editing/rename';
import { isRefusal } from '../editing/gesture';
import { patternShape } from '../language/grammar';
import { STOCK_ACTIONS, STOCK_GRAMMAR } from '../language/stock-grammar';
import { isStockTrait } from '../language/traits';
import { STARTING_STATES } from '../language/words';
import type { Entity } from '../program/entity';
import { childIndent, insertText, insertTopText, removeLines, setHoles } from '../syntax/placing';
import { childrenOf, closest, declarationOf, holeItems, holeText, type Node } from '../syntax/tree';
import { type Change, insert, replace } from '../text/change';
import type { Conversion } from './conversion';

/** Rules, from Chord 3.3 or 3.6 up to Chord 4. */

const NAMING = new Set(['subject', 'value', 'counter', 'place', 'entity', 'argument']);

/** The entity that an owner is, or those that have the trait that it is. */
function carriersOf(entities: readonly Entity[], { kind, index }: StorySymbol): Entity[] {
  return entities.filter((entity, id) =>
    kind === 'entity' ? id === index : entity.storyTraits.some(({ trait }) => trait === index),
  );
}

/** Outside traits and named conditions, `it` gives way to its owner's name. */
export function nameOwners(conversion: Conversion): void {
  conversion.apply(
    conversion.find().flatMap((node) => {
      const owner = ownerOf(conversion.model, node);
      if (owner?.kind !== 'entity') return [];
      const name = holeText(owner.node, 'name')!;
      return Object.keys(node.holes).flatMap((key) =>
        holeItems(node, key).flatMap(({ spec, span, text, node: inner }) => {
          const word = !inner && NAMING.has(spec.type) ? /^its?(?= |$)/.exec(text)?.[0] : undefined;
          return word ? replace({ ...span, end: span.start + word.length }, word === 'it' ? name : `${name}'s`) : [];
        }),
      );
    }),
  );
}

/** From 3.6 a thing's every-turn rule runs wherever the player is, and never while that thing is the player. */
export function gateTurnRules(conversion: Conversion): void {
  const { model } = conversion;
  const { entities, player } = model.draft;
  conversion.apply(
    conversion.find('every-turn').flatMap((rule): Change => {
      const owner = ownerOf(model, rule);
      if (!owner) return [];
      const carriers = carriersOf(entities, owner);
      if (carriers.includes(entities[player]!) && owner.kind === 'trait')
        conversion.note('differs', `The every-turn rule of ${owner.name} no longer runs for the player.`);
      if (carriers.every((entity) => entity.kind === 'region' || entity === entities[player])) return [];
      const name = owner.kind === 'entity' ? holeText(owner.node, 'name') : 'it';
      const gate = carriers.every(({ kind }) => kind === 'room') ? `the player is in ${name}` : `${name} is here`;
      const old = rule.holes.while;
      const kept = old && (old.node?.form === 'or' ? `(${conversion.text(old)})` : conversion.text(old));
      return setHoles(conversion, rule, { while: kept ? `${gate} and ${kept}` : gate });
    }),
  );
  const { sites, draft, header, references } = conversion.model;
  const block = sites[draft.entities[draft.player]!.site];
  const rules = block?.form === 'create' ? childrenOf(block, 'every-turn') : [];
  if (rules.length === 0) return;
  const isMoving = (node: Node): boolean => rules.includes(closest(node, 'every-turn')!);
  const scores = childrenOf(block, 'score').filter((score) =>
    references.some(({ symbol, node }) => symbol.node === score && isMoving(node)),
  );
  const indent = childIndent(conversion, header!);
  conversion.apply(
    [...scores, ...rules].flatMap((node) => [
      removeLines(conversion, node),
      insertText(conversion, header!, node.form, conversion.indented(conversion.linesOf(node), indent)),
    ]),
  );
  if (conversion.find('every-turn').some(({ parent }) => parent?.form !== 'story'))
    conversion.note('differs', 'The player’s every-turn rules are now the story’s, and run before those of things.');
}

export function nameActors(conversion: Conversion): void {
  conversion.apply(
    conversion.find('clause').flatMap((clause): Change => {
      const { span } = clause.holes.action!;
      const tail = /^\s+it\b/.exec(conversion.text({ span: { ...span, start: span.end, end: clause.head.end } }));
      return [
        insert(span.file, span.start, 'the player '),
        replace({ ...span, start: span.end, end: span.end + (tail?.[0].length ?? 0) }, ''),
      ];
    }),
  );
}

/** Chord 4 has built-in words of its own, which a story's traits and states may not take. */
export function renameClashes(conversion: Conversion): void {
  const { entities } = conversion.model.draft;
  const clashes = [...conversion.model.symbols.values()].filter(({ kind, name, owner }) => {
    if (kind === 'trait') return isStockTrait(name);
    if (kind !== 'state' || !owner) return false;
    const carriers = carriersOf(entities, owner);
    const supplier = Object.entries(STARTING_STATES).find(([state]) => state === name)?.[1];
    return carriers.some((entity) =>
      name === 'dark' ? entity.kind !== 'room' : supplier && (supplier in entity.traits || entity.kind === 'door'),
    );
  });
  for (const { key, kind, name: old } of clashes) {
    const [symbol, name] = [conversion.model.symbols.get(key), conversion.freeName(`${old}-${kind}`)];
    const outcome = symbol && rename(conversion.story, { symbol, name });
    if (!outcome || isRefusal(outcome)) continue;
    conversion.apply(outcome.change);
    conversion.note('chosen', `The ${kind} “${old}” is now “${name}”, since Chord 4 has that word built in.`);
  }
}

/** A story may only reuse a stock pattern after removing it from the stock action. */
export function releaseStockPatterns(conversion: Conversion): void {
  const patterns = conversion.find('pattern');
  const shapesIn = (form: Node['form']): string[] =>
    patterns
      .filter((node) => declarationOf(node).form === form)
      .map((node) => patternShape(holeText(node, 'pattern')!));
  const [own, removed] = [shapesIn('define-action'), shapesIn('remove-from-action')];
  const blocks = STOCK_ACTIONS.flatMap((action) => {
    const taken = STOCK_GRAMMAR[action].filter(
      (pattern) => own.includes(patternShape(pattern)) && !removed.includes(patternShape(pattern)),
    );
    return taken.length > 0
      ? conversion.indented([`remove from action ${action}`, ...taken.map((line) => `  ${line}`)])
      : [];
  });
  if (blocks.length > 0) conversion.apply([insertTopText(conversion, blocks.join('\n\n'))]);
}

export function raiseStatements(conversion: Conversion): void {
  const phrases = new Set(
    [...conversion.model.symbols.values()].flatMap(({ kind, name }) => (kind === 'phrase' ? name : [])),
  );
  conversion.apply(
    conversion.find('use', 'play-sound', 'pattern', 'at-turn', 'emit').flatMap((node): Change => {
      const { when, cardinality, turn, event } = node.holes;
      if (holeText(node, 'extension') === 'state-machines') return [removeLines(conversion, node)];
      if (node.form === 'play-sound' && when?.text === 'client has sound')
        return setHoles(conversion, node, { when: '' });
      if (cardinality)
        conversion.note('lost', `Chord 4 has no “→”, so ${conversion.cite(node)} is now a plain pattern.`);
      if (cardinality) return setHoles(conversion, node, { cardinality: '' });
      if (event && phrases.has(event.text))
        return [conversion.addAfter(node, [`phrase ${event.text}${when ? ` when ${conversion.text(when)}` : ''}`])];
      if (!turn) return [];
      if (Number(turn.text) > 1) return [replace(turn.span, String(Number(turn.text) - 1))];
      conversion.note('differs', `${conversion.cite(node)} now runs after the first command, not at the opening.`);
      return [];
    }),
  );
}

/** The same text that plays another way on each side of the change, which no rewriting makes up for. */
export function noteChangesOfMeaning(conversion: Conversion): void {
  const { entities } = conversion.model.draft;
  const differs = (message: string): void => conversion.note('differs', message);
  for (const node of conversion.find('move', 'is', 'every-turn', 'later')) {
    if (holeText(node, 'thing') === 'the player')
      differs(
        `${conversion.cite(node)} is silent in 3.3. In Chord 4 it describes the room and runs its entering rules.`,
      );
    else if (holeText(node, 'value') === 'scenery') differs(`${conversion.cite(node)} can only be true in Chord 4.`);
    else if (node.form === 'every-turn' || node.parent?.children[0] === node)
      differs('The opening is a turn in 3.3 and not in Chord 4, so what happens each turn starts one turn apart.');
  }
  for (const { name, kind, traits, rules } of entities) {
    if (traits.edible) differs(`Once eaten, “${name}” stays in 3.3 and leaves the world in Chord 4.`);
    if (traits.patrol || traits.wanderer)
      differs(`“${name}” first moves at the opening in 3.3, and a turn later in Chord 4.`);
    for (const { trigger } of rules) {
      const action = trigger.kind === 'action' ? trigger.action : '';
      if (action === 'entering' && kind !== 'room' && kind !== 'region')
        differs(`Entering “${name}” means arriving in its room in 3.3, and getting into it in Chord 4.`);
      if ((action === 'pushing' && !traits.pushable) || (action === 'pulling' && !traits.pullable))
        differs(`The rule for ${action} “${name}” needs the trait in 3.3, and not in Chord 4.`);
    }
  }
  if (conversion.model.draft.hunger) differs('Hunger grows at the opening in 3.3, and a turn later in Chord 4.');
}
