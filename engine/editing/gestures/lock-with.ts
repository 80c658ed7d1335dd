import { termsOf } from '../../compiler/analysis/entity-names';
import { entityNamed } from '../../compiler/analysis/symbols';
import { declarationOf, type Node } from '../../compiler/syntax/tree';
import { splitArticle } from '../../compiler/text/names';
import { startOf } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { type Draft, refuse } from '../drafting';
import { blockOf } from '../entities';
import { exitLine, namedIn } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { freeName } from '../names';
import { addEntity } from './add-entity';
import { addTerm } from './add-term';
import { setDoor } from './set-door';
import { setTermSetting } from './set-term-setting';
import { performIn, performNow } from './together';

export interface Locking {
  /** An exit, a door or a container. */
  readonly lock: Node;
  /** As typed. One that the story lacks is put in the room on the near side. */
  readonly key: string;
}

/** The name of the door in an exit, which is given one if it has none. */
function doorIn(draft: Draft, node: Node): string {
  const exit = exitLine(node);
  const door = namedIn(draft.model, exit, exit.holes.door)?.name;
  if (door !== undefined) return door;
  const name = freeName(draft.model, 'entity', `${splitArticle(exit.holes.to.text).bare.toLowerCase()} door`, ' ');
  performIn(draft, setDoor, { exit, name });
  return name;
}

function roomBefore({ model }: Draft, lock: Node): Node | undefined {
  if (lock.form === 'exit') return declarationOf(lock);
  const { sides, place } = blockOf(model, lock).entity;
  return model.sites[model.draft.entities[sides?.[0] ?? place?.holder ?? -1]?.site ?? -1];
}

/** Locks a way or a container, and says which key opens it. */
export const lockWith: Gesture<Locking> = gesture((draft, { lock, key }) => {
  const holder = roomBefore(draft, lock);
  const name = lock.form === 'exit' ? doorIn(draft, lock) : blockOf(draft.model, lock).symbol.name;
  const block = (): ReturnType<typeof blockOf> => blockOf(draft.model, name);
  if (!['door', 'container'].includes(block().entity.kind)) refuse('Only a door or a container can be locked.');
  if (entityNamed(draft.model, key) === block().symbol) refuse(`${quote(name)} cannot be its own key.`);
  if (!entityNamed(draft.model, key)) performIn(draft, addEntity, { name: key, kind: 'thing', holder });
  if (!block().entity.traits.lockable) {
    performIn(draft, addTerm, { entity: name, term: 'lockable' });
    if (block().entity.kind !== 'door') performIn(draft, addTerm, { entity: name, term: 'starts locked' });
  }
  const term = termsOf(block().node).find((one) => one.form === 'trait-use' && one.holes.trait.text === 'lockable');
  performNow(draft, setTermSetting, { term: term ?? refuse(`${quote(name)} has no lock.`), key: 'key', text: key });
  draft.selected = startOf(draft.current(lock).head);
  return 'Lock';
});
