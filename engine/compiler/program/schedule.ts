import type { Pool } from '../../language/words';
import type { EntityId, Sited, TimerId } from './ids';
import type { Branch, Condition } from './rules';
import type { Prose } from './text';
import type { Quantity, Value } from './value';

export type Anchor =
  | { readonly kind: 'at-turn'; readonly turn: number }
  | { readonly kind: 'later'; readonly turns: number }
  /** `owner` is an entity or the story. Being under way or in sight is no declared state, and has a `test`. */
  | { readonly kind: 'becomes'; readonly owner: Value; readonly state: string; readonly test?: Condition };

export interface Sequence extends Sited {
  readonly name: string;
  readonly steps: readonly (Branch & { readonly anchor: Anchor })[];
}

export type MachineTrigger =
  | { readonly kind: 'event'; readonly event: string }
  /** A role is lowered to its entity. */
  | { readonly kind: 'action'; readonly action: string; readonly target?: EntityId }
  | { readonly kind: 'condition'; readonly condition: Condition };

export interface Transition extends Sited {
  readonly trigger: MachineTrigger;
  readonly while?: Condition;
  /** An index into the machine's states. */
  readonly to: number;
}

export interface MachineState extends Sited {
  readonly name: string;
  readonly terminal: boolean;
  readonly transitions: readonly Transition[];
  readonly enter?: Branch;
  readonly exit?: Branch;
}

export interface Machine extends Sited {
  readonly name: string;
  readonly starts: number;
  readonly states: readonly MachineState[];
}

export interface Timer extends Sited {
  readonly name: string;
  readonly owner?: EntityId;
  /** One turn each. */
  readonly stages: readonly (Sited & { readonly word: string; readonly text?: Prose })[];
  readonly meanwhile?: Branch & { readonly odds?: number };
  /** It expires early one turn in so many. */
  readonly interruptOdds?: number;
}

/** A row of Chord 4's `define chapters`, which only marks a passage of the story. */
export interface StoryChapter extends Sited {
  readonly key: string;
  readonly title: string;
  readonly summary?: Prose;
  readonly begins:
    | { readonly kind: 'start' }
    | { readonly kind: 'visit'; readonly room: EntityId }
    | { readonly kind: 'timer'; readonly timer: TimerId }
    | Extract<Anchor, { kind: 'becomes' }>;
}

export type Question = Sited &
  (
    | { readonly shape: 'yes'; readonly condition: Condition }
    | { readonly shape: 'count'; readonly quantity: Quantity; readonly need: number }
    /** For `mask-all`, `need` is the number of conditions. */
    | { readonly shape: 'mask' | 'mask-all'; readonly conditions: readonly Condition[]; readonly need: number }
  );

export interface ArcStep extends Sited {
  readonly key: string;
  readonly title: string;
  readonly pool: Pool;
  readonly countHidden: boolean;
  readonly question: Question;
}

export interface ArcChapter extends Sited {
  readonly key: string;
  readonly title: string;
  readonly steps: readonly ArcStep[];
  readonly completion?: Branch;
}

export interface Arc extends Sited {
  /** As declared, article included: `the long winter`. */
  readonly name: string;
  readonly chapters: readonly ArcChapter[];
}
