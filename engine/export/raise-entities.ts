import { termsOf } from '../compiler/analysis/entity-names';
import { numberTerm, otherNumber } from '../language/number';
import { isTrait, rewriteTerms, type TermsLine, termsOn } from './sharpee/edits';
import { childIndent, insertChild, insertText, insertTopText, removeLines } from '../compiler/syntax/placing';
import type { Entity } from '../compiler/program/entity';
import { childOf, childrenOf, type Node } from '../compiler/syntax/tree';
import { type Change, replace } from '../compiler/text/change';
import { splitArticle } from '../compiler/text/names';
import { withArticle } from '../compiler/text/wording';
import { type Conversion, outermost } from './conversion';
import { declaredName, type EntityBlock } from './sharpee/nodes';

/** Entities' own lines, from an older dialect up to Chord 4. */

/** The lines of a `create` block that list kinds and traits. */
export function compositionsOf(block: EntityBlock): TermsLine[] {
  return [...(block.holes.terms ? [block] : []), ...childrenOf(block, 'composition')];
}

const PLAYER_NAMES = ['Alex', 'Sam', 'Robin', 'Kit', 'Morgan'];

/** The player becomes a person with a name, who is given the role at the start. */
export function castPlayer(conversion: Conversion): Change {
  const { draft } = conversion.model;
  const words = new Set(
    draft.entities.flatMap(({ name, aliases }) => [name, ...aliases].join(' ').toLowerCase().split(' ')),
  );
  const guess = PLAYER_NAMES.find((name) => !words.has(name.toLowerCase())) ?? conversion.freeName('Protagonist');
  const name = conversion.ask('player', 'The name of the person whom the player plays', guess);
  const player = draft.entities[draft.player];
  const block = conversion.blockOf(player);
  const room = declaredName(conversion.blockOf(draft.entities[player?.place?.holder ?? -1]));
  const start = conversion.indented(['before the game starts', `  change the player to ${name}`, 'end before']);
  if (!player || !block) {
    const created = conversion.indented([
      `create ${name}`,
      '  a person, playable',
      ...(room ? [`  starts in ${room}`] : []),
    ]);
    return [insertTopText(conversion, `${created}\n\n${start}`)];
  }
  const hasTerms = compositionsOf(block).length > 0;
  const isPlaced = childrenOf(block, 'starts-in', 'placement').length > 0;
  const lines = [hasTerms ? 'playable' : 'a person, playable', ...(room && !isPlaced ? [`starts in ${room}`] : [])];
  return [
    replace(block.holes.name.span, name),
    ...(hasTerms ? leadWithKind(conversion, { ...player, name: splitArticle(name).bare }, block) : []),
    insertText(conversion, block, 'composition', conversion.indented(lines, childIndent(conversion, block))),
    insertTopText(conversion, start),
  ];
}

/** The term that gives a thing's number, which only 4.2 has. */
function numberOf(conversion: Conversion, { kind, name, traits }: Entity): string | undefined {
  const many = traits.plural !== undefined;
  if (conversion.dialect !== '4.2' || kind === 'room' || kind === 'region' || (kind === 'person' && !many))
    return undefined;
  const guess = otherNumber(name, many);
  const other = guess && conversion.ask(`number:${name}`, `The ${many ? 'singular' : 'plural'} of “${name}”`, guess);
  return numberTerm(many, other);
}

/** One kind and any number lead the first line of traits, and capacity has a line of its own. */
function leadWithKind(conversion: Conversion, entity: Entity, block: EntityBlock): Change {
  const lines = compositionsOf(block);
  const number = numberOf(conversion, entity);
  const leading = [withArticle(entity.kind), ...(number ? [number] : [])];
  const isLeading = (term: Node): boolean => term.form === 'kind' || (!!number && isTrait(term, 'plural'));
  if (entity.maxWeight !== undefined)
    conversion.note('lost', `Chord 4 has no weight limit for “${entity.name}”.`, block);
  const last = lines.at(-1);
  if (!last) return [insertChild(conversion, block, { form: 'composition', holes: { terms: leading } })];
  const hasSetting = termsOf(block).some((term) => term.form === 'kind' && term.holes.settings);
  const holds = hasSetting && entity.capacity !== undefined ? [`holds ${entity.capacity}`] : [];
  return [
    ...lines.map((line, at) => {
      const traits = termsOn(line).flatMap((term) => (isLeading(term) ? [] : conversion.text(term)));
      return rewriteTerms(conversion, line, at === 0 ? [...leading, ...traits] : traits);
    }),
    ...(holds.length > 0 ? [conversion.addAfter(last, holds)] : []),
  ];
}

export function leadWithKinds(conversion: Conversion): Change {
  const { dialect, draft } = conversion.model;
  // A player who is still to be cast gets their kind then.
  const uncast = dialect === '3.3' ? draft.entities[draft.player] : undefined;
  return conversion
    .entities()
    .flatMap(([entity, block]) => (entity === uncast ? [] : leadWithKind(conversion, entity, block)));
}

/** Each room names its one region. */
export function placeRoomsInRegions(conversion: Conversion): Change {
  const { draft } = conversion.model;
  const added = conversion.entities().flatMap(([{ kind, name, region }, block]): Change => {
    const holder = region && draft.entities[region.entity];
    if (!holder || childOf(block, 'placement')) return [];
    if (kind !== 'region')
      return [
        insertChild(conversion, block, {
          form: 'placement',
          holes: { relation: 'in', holder: declaredName(conversion.blockOf(holder)) },
        }),
      ];
    conversion.note(
      'lost',
      `Regions do not nest in Chord 4, so “${name}” is no longer part of “${holder.name}”.`,
      block,
    );
    return [];
  });
  return [...added, ...outermost(conversion.find('containing').map((line) => removeLines(conversion, line)))];
}

/** For a story whose kinds lead already. */
export function addNumbers(conversion: Conversion): Change {
  return conversion.entities().flatMap(([entity, block]): Change => {
    const number = numberOf(conversion, entity);
    if (!number) return [];
    return compositionsOf(block).map((line, at) => {
      const terms = termsOn(line).flatMap((term) => (isTrait(term, 'plural') ? [] : conversion.text(term)));
      return rewriteTerms(conversion, line, at === 0 ? terms.toSpliced(1, 0, number) : terms);
    });
  });
}
