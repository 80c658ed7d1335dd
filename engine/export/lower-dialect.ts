import { isTrait, rewriteTerms, termsOn } from './sharpee/edits';
import { holesOf, insertInHeader, removeLines } from '../compiler/syntax/placing';
import { printHead } from '../compiler/syntax/print';
import type { Hole, Node } from '../compiler/syntax/tree';
import { type Change, replace } from '../compiler/text/change';
import { foldName, splitArticle } from '../compiler/text/names';
import { type Conversion, outermost } from './conversion';
import { compositionsOf } from './raise-entities';
import type { EntityBlock } from './sharpee/nodes';

/** From Chord 3.6 or 4 down to 3.3. The forms that a 3.3 story may hold too are among Sharpee's rules. */

export function lowerStatements(conversion: Conversion): Change {
  return conversion.find('at-turn', 'emit').flatMap((node): Change => {
    if (node.form === 'at-turn') return [replace(node.holes.turn.span, String(Number(node.holes.turn.text) + 1))];
    const next = node.parent?.children[node.parent.children.indexOf(node) + 1];
    const isEcho =
      next?.form === 'phrase' && next.holes.phrase?.text === node.holes.event.text && next.children.length === 0;
    return isEcho ? [removeLines(conversion, next)] : [];
  });
}

/** A character note is not read here, so nothing refers from it, but Sharpee looks its names up. */
function renameInNotes(conversion: Conversion, name: string): Change {
  const isName = (words: string): boolean => foldName(splitArticle(words).bare) === foldName(splitArticle(name).bare);
  return conversion.find('character-note').flatMap(({ holes: { rest } }) => {
    const pieces = rest.text.split(/(,? ?\b(?:before|except|and) |, )/);
    return pieces.some(isName)
      ? replace(rest.span, pieces.map((one) => (isName(one) ? 'the player' : one)).join(''))
      : [];
  });
}

function nameThePlayer(conversion: Conversion, block: EntityBlock): Change {
  const mentions = conversion.model.declared.get(block)?.[0]?.references ?? [];
  const isRole = (term: Node): boolean => term.form === 'kind' || isTrait(term, 'playable') || isTrait(term, 'proper');
  return [
    replace(block.holes.name.span, 'the player'),
    ...mentions.map(({ span }) => {
      const before = conversion.text({ span: { ...span, start: Math.max(0, span.start - 4), end: span.start } });
      return replace(span, /^the $/i.test(before) ? 'player' : 'the player');
    }),
    ...renameInNotes(conversion, block.holes.name.text),
    ...compositionsOf(block).map((line) =>
      rewriteTerms(
        conversion,
        line,
        termsOn(line).flatMap((term) => (isRole(term) ? [] : conversion.text(term))),
      ),
    ),
  ];
}

/** The person who is first given the role becomes the player. */
export function uncastPlayer(conversion: Conversion): Change {
  const { draft } = conversion.model;
  const block = conversion.blockOf(draft.entities[draft.player]);
  const starts = conversion.find('start-block');
  for (const line of starts.flatMap(({ children }) => children))
    if (line.form !== 'change-player' && line.form !== 'comment')
      conversion.note('lost', `Chord 3.3 has no start block, so ${conversion.cite(line)} is dropped.`, line);
  const gone = starts.map((start) => removeLines(conversion, start));
  return outermost([...gone, ...(block ? nameThePlayer(conversion, block) : [])]);
}

function isThePlayer(conversion: Conversion, clause: Node, actor: Hole): boolean {
  const { entities, player } = conversion.model.draft;
  const subject = conversion.subjectIn(clause, actor);
  return 'entity' in subject && subject.kind !== 'own' && subject.entity === entities[player];
}

/** In 3.3 every rule is about what the player does, and does not say so. */
export function unnameActors(conversion: Conversion): Change {
  return conversion.find('clause').flatMap((clause): Change => {
    const { actor, second } = clause.holes;
    if (!actor || second || !isThePlayer(conversion, clause, actor)) return [];
    const holes = { ...holesOf(conversion, clause), actor: undefined };
    return [replace(clause.head, printHead({ form: 'clause', holes }, '3.3'))];
  });
}

export function declareMachines(conversion: Conversion): Change {
  const isDeclared = conversion.find('use').some((use) => use.holes.extension.text === 'state-machines');
  if (isDeclared || conversion.find('define-machine').length === 0) return [];
  return [insertInHeader(conversion, conversion.model.header, { form: 'use', holes: { extension: 'state-machines' } })];
}
