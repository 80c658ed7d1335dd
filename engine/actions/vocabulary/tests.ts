import type { Conventions } from '../../compiler/program/program';
import type { Flag, HIDING_POSITIONS, StockTrait } from '../../language/traits';
import type { Kind } from '../../language/words';
import { actor, player, type Term } from './terms';

/** What never changes about a thing. `answered` is having a rule for the action. */
export type Property =
  'fixed' | 'answered' | 'described' | 'inscribed' | 'talkative' | 'exits' | 'vehicle' | 'far-seeing';

/** What follows from the state of a thing and of those around it. */
export type Status =
  | 'reachable'
  | 'shut'
  | 'lit'
  | 'dark'
  | 'full'
  | 'down'
  | 'hidden'
  | 'affordable'
  | 'unfinished'
  | 'powered'
  | 'asking'
  | 'answered-now';

/** What only the vehicles and expanses of a story can say, of the actor and the command. With none, each is false. */
export type HelmCheck =
  | 'takes-order'
  | 'has-way'
  | 'under-way'
  | 'has-angle'
  | 'has-wind'
  | 'has-other-tack'
  | 'has-canvas'
  | 'lacks-sail'
  | 'meets-edge'
  | 'knows-course'
  | 'is-elsewhere'
  | 'steers'
  | 'drives'
  | 'admits'
  | 'is-away'
  | 'takes-pushing';

/** What a command's own words settle. `several` came from `all` or a list, and `implicit` from another action. */
export type Manner = 'several' | 'implicit' | 'incomplete' | 'unannounced';
export type Preposition = 'in' | (typeof HIDING_POSITIONS)[number];

/** Some of the things in or around another. */
export interface Selection {
  /** `contents` has what is concealed too, `shown` does not, `loose` is what would fall out, and `sight` all that it sees. */
  readonly from: 'contents' | 'shown' | 'loose' | 'sight';
  readonly of: Term;
  /** Asked of each as the `candidate`. */
  readonly where?: Test | undefined;
}

/** A question about an attempt. A test of a term that comes to nothing is false. */
export type Test =
  | { readonly kind: 'all' | 'any'; readonly parts: readonly Test[] }
  | { readonly kind: 'not'; readonly part: Test }
  | { readonly kind: 'exists'; readonly thing: Term }
  | { readonly kind: 'same'; readonly thing: Term; readonly other: Term }
  | { readonly kind: 'holds' | 'within'; readonly thing: Term; readonly holder: Term }
  | { readonly kind: 'kind'; readonly thing: Term; readonly kinds: readonly Kind[] }
  | { readonly kind: 'trait'; readonly thing: Term; readonly trait: StockTrait }
  | { readonly kind: 'flag'; readonly thing: Term; readonly flag: Flag }
  | { readonly kind: 'property'; readonly thing: Term; readonly property: Property }
  | { readonly kind: 'status'; readonly thing: Term; readonly status: Status }
  | { readonly kind: 'some'; readonly among: Selection }
  | { readonly kind: 'convention'; readonly convention: keyof Conventions }
  | { readonly kind: 'manner'; readonly manner: Manner }
  | { readonly kind: 'verb'; readonly verb: string }
  | { readonly kind: 'order'; readonly order: string }
  | { readonly kind: 'helm'; readonly check: HelmCheck }
  | { readonly kind: 'preposition'; readonly preposition: Preposition | undefined }
  /** The thing is a hiding place in this position, or in any. */
  | { readonly kind: 'covers'; readonly thing: Term; readonly position: Preposition }
  /** The command's text is one of the thing's states. */
  | { readonly kind: 'setting'; readonly thing: Term }
  /** The command names a way; one of that way's barriers applies. */
  | { readonly kind: 'way-named' | 'way-barred' }
  | { readonly kind: 'heading'; readonly direction: 'out' }
  /** The attempt's blow did damage. */
  | { readonly kind: 'hit' }
  | { readonly kind: 'overridden' | 'replied'; readonly key: string };

export const all = (...parts: Test[]): Test => ({ kind: 'all', parts });
export const any = (...parts: Test[]): Test => ({ kind: 'any', parts });
export const not = (part: Test): Test => ({ kind: 'not', part });

export const exists = (thing: Term): Test => ({ kind: 'exists', thing });
export const same = (thing: Term, other: Term): Test => ({ kind: 'same', thing, other });
export const holds = (holder: Term, thing: Term): Test => ({ kind: 'holds', thing, holder });
/** At any depth. */
export const isWithin = (thing: Term, holder: Term): Test => ({ kind: 'within', thing, holder });
export const isKind = (thing: Term, ...kinds: Kind[]): Test => ({ kind: 'kind', thing, kinds });
export const hasTrait = (thing: Term, trait: StockTrait): Test => ({ kind: 'trait', thing, trait });
/** False for a thing that lacks the flag. */
export const is = (thing: Term, flag: Flag): Test => ({ kind: 'flag', thing, flag });

const property =
  (name: Property) =>
  (thing: Term): Test => ({ kind: 'property', thing, property: name });
export const isFixed = property('fixed');
export const hasRule = property('answered');
export const hasDescription = property('described');
export const hasWriting = property('inscribed');
export const hasTopics = property('talkative');
export const hasExits = property('exits');
export const isVehicle = property('vehicle');
export const isFarSeeing = property('far-seeing');

const status =
  (name: Status) =>
  (thing: Term): Test => ({ kind: 'status', thing, status: name });
export const isReachable = status('reachable');
export const isShut = status('shut');
export const isLit = status('lit');
export const isDark = status('dark');
export const isFull = status('full');
export const isDown = status('down');
export const isHidden = status('hidden');
export const isAffordable = status('affordable');
export const hasServings = status('unfinished');
export const isPowered = status('powered');
export const isAsking = status('asking');
export const isAnswered = status('answered-now');

export const contentsOf = (of: Term, where?: Test): Selection => ({ from: 'contents', of, where });
export const shownIn = (of: Term, where?: Test): Selection => ({ from: 'shown', of, where });
export const looseIn = (of: Term): Selection => ({ from: 'loose', of });
export const inSight = (where: Test): Selection => ({ from: 'sight', of: actor, where });
export const some = (among: Selection): Test => ({ kind: 'some', among });

export const convention = (name: keyof Conventions): Test => ({ kind: 'convention', convention: name });
export const hasManner = (manner: Manner): Test => ({ kind: 'manner', manner });
export const hasVerb = (verb: string): Test => ({ kind: 'verb', verb });
export const hasOrder = (order: string): Test => ({ kind: 'order', order });
export const helm = (check: HelmCheck): Test => ({ kind: 'helm', check });
export const hasPreposition = (preposition: Preposition | undefined): Test => ({ kind: 'preposition', preposition });
export const covers = (thing: Term, position: Preposition): Test => ({ kind: 'covers', thing, position });
export const namesSetting = (thing: Term): Test => ({ kind: 'setting', thing });
export const namesWay: Test = { kind: 'way-named' };
export const isWayBarred: Test = { kind: 'way-barred' };
export const isHeadingOut: Test = { kind: 'heading', direction: 'out' };
export const wasHit: Test = { kind: 'hit' };
export const isOverridden = (key: string): Test => ({ kind: 'overridden', key });
export const hasReplied = (key: string): Test => ({ kind: 'replied', key });

export const isPlayerActing: Test = same(actor, player);
/** A door opens whether or not it says so. */
export const canOpen = (thing: Term): Test => any(hasTrait(thing, 'openable'), isKind(thing, 'door'));
