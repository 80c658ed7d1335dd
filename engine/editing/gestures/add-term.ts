import { termsOf } from '../../compiler/analysis/entity-names';
import type { Model } from '../../compiler/analysis/model';
import { type NodeSpec, printHead } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { replace } from '../../compiler/text/change';
import { toKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import { blockOf, type EntityBlock, termsInsertion, traitUse } from '../entities';
import type { Gesture } from '../gesture';
import { isDeclared, singleSpaced } from '../names';

export interface NewTerm {
  /** Its block, or its name as typed. */
  readonly entity: Node | string;
  readonly term: string | NodeSpec;
}

/** A patrol needs a route, which begins as the room that it starts in. */
function starterPatrol({ draft }: Model, { entity, written }: EntityBlock): string {
  const room = draft.entities[entity.place?.holder ?? -1];
  if (room?.kind !== 'room') return refuse(`Put ${quote(written)} in a room first, where the patrol can begin.`);
  return `patrol with route [${room.article ?? 'the'} ${room.name}]`;
}

/** A typed term as Chord writes it: a new trait's name is one hyphenated word. */
function tidied(model: Model, block: EntityBlock, typed: string): string {
  const text = singleSpaced(typed);
  if (/^starts | with | while /.test(text) || isDeclared(model, 'trait', text)) return text;
  const key = toKey(text);
  return key === 'patrol' ? starterPatrol(model, block) : key;
}

/** Left to itself, a patrol comes and goes in silence. */
function announced(term: string): string {
  const isSilentPatrol = term.startsWith('patrol with ') && !term.includes('announces-movement');
  return isSilentPatrol ? `${term} and announces-movement true` : term;
}

/** Gives an entity a trait, defining it if the story has none of that name. */
export const addTerm: Gesture<NewTerm> = gesture((draft, { entity, term }) => {
  const block = blockOf(draft.model, entity);
  const text = announced(typeof term === 'string' ? tidied(draft.model, block, term) : printHead(term, draft.dialect));
  const [trait] = text.split(' ');
  if (!trait) return refuse('Name the trait to add.');
  const terms = termsOf(block.node);
  const has = (name: string): boolean => traitUse(block.node, name) !== undefined;
  if (has(trait)) refuse(`${quote(block.written)} is already ${trait}.`);
  const needsLid = trait === 'lockable' && !has('openable') && block.entity.kind !== 'door';
  if (needsLid) draft.notices.push(`${quote(block.written)} is now openable too, as a lock needs.`);
  const number = text === 'plural' ? terms.find(({ form }) => form === 'number-form') : undefined;
  if (number) draft.apply([replace(number.head, text)]);
  else draft.apply([termsInsertion(draft, block.node, needsLid ? ['openable', text] : [text])]);
  supplyMissing(draft);
  return `Add the trait ${quote(trait)}`;
});
