import type { Kind } from '../../language/words';
import { childOf, type Node } from '../syntax/tree';
import type { Analysis } from './analysis';

/** Before Chord 4, `a vehicle` and `an expanse` with none of their lines are plain fixed things. */
export function isPlayedKind({ dialect }: Analysis, create: Node): boolean {
  return dialect >= '4.1' || create.children.some(({ form }) => form === 'movement' || form === 'size');
}

/** An expanse plays as a room, and a vehicle as what its passengers are in or on. */
export function loweredKind(analysis: Analysis, create: Node, written: Kind): Kind {
  if ((written !== 'vehicle' && written !== 'expanse') || !isPlayedKind(analysis, create)) return written;
  if (written === 'expanse') return 'room';
  if (childOf(create, 'aboard')) return 'thing';
  return childOf(create, 'seating')?.holes.relation?.text === 'on' ? 'supporter' : 'container';
}
