import type { PlanChange } from '../../chart/plan';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import type { FlowPlace } from '../../editing/flow/places';
import type { SingleIntent } from '../../editing/gestures/list';
import type { Tone } from '../tone';
import type { ConditionPart, Control } from './control';

// What the designer does on a canvas, and what it can mean.

/** Where a line goes once its gaps are filled. */
export type Destination =
  | { readonly to: 'block'; readonly parent?: Node | 'header'; readonly after?: Node; readonly index?: number }
  | ({ readonly to: 'flow' } & FlowPlace)
  | { readonly to: 'holes'; readonly node: Node }
  | { readonly to: 'replacement'; readonly node: Node }
  | { readonly to: 'condition'; readonly node: Node; readonly hole?: ConditionPart['hole'] };

/** A line that is being filled in. An empty hole is a gap, and so is a form of `unknown`. */
export interface Filling {
  readonly destination: Destination;
  readonly spec: NodeSpec;
  /** Made first, in the same step of undo. */
  readonly before?: readonly SingleIntent[];
  /** What the designer is told once it is done. */
  readonly notice?: string;
}

/** A question to the story service: a control on a line, or the next gap of a line. */
export type Prompt =
  | (Control & { readonly node?: Node; readonly selected?: readonly Node[] })
  | ({ readonly control: 'fill' } & Filling)
  | { readonly control: 'among'; readonly title: string; readonly choices: readonly Choice[] };

export interface Performance {
  readonly kind: 'perform';
  readonly intent: SingleIntent | { readonly gesture: 'together'; readonly intents: readonly SingleIntent[] };
  readonly keepSelection?: boolean;
  /** The labels of the fields that could take the focus afterwards. The first that is there does. */
  readonly focus?: readonly string[];
  /** The card that has that field, where it is not the selected one. */
  readonly card?: string;
  readonly notice?: string | undefined;
  /** What changes on the chart, in the same step of undo. */
  readonly plan?: PlanChange;
  /** What is asked next. */
  readonly next?: Prompt | undefined;
}

/** A change to the chart that leaves the story as it is. */
export interface Planning extends Pick<Performance, 'notice' | 'next'> {
  readonly kind: 'plan';
  readonly plan: PlanChange;
  readonly label: string;
  /** The line to select. */
  readonly show?: Node | undefined;
}

export type Meaning =
  | Performance
  | Planning
  | { readonly kind: 'ask'; readonly prompt: Prompt }
  /** A `circle` is of cards, each wired to the next. */
  | { readonly kind: 'refuse'; readonly reason: string; readonly circle?: readonly string[] }
  /** Plays the story up to a milestone, by its id. */
  | { readonly kind: 'play'; readonly milestone: string }
  /** Goes to the rules of a line's owner, or to their board in another view. */
  | { readonly kind: 'open'; readonly node: Node; readonly view?: string }
  /** Shows what converting the project to the newest Chord would change, with the button that does it. */
  | { readonly kind: 'convert' }
  /** Deletes lines, and says what went. */
  | { readonly kind: 'remove'; readonly lines: readonly Node[]; readonly keepsTexts?: boolean };

/** What letting go will do, in words and in full. */
export interface JoinOffer {
  readonly says: string;
  readonly meaning: Meaning;
}

export interface Choice {
  readonly label: string;
  readonly detail?: string;
  /** Other words that find it. */
  readonly keywords?: string;
  /** It makes something of what was typed. */
  readonly isNew?: boolean;
  readonly meaning: Meaning;
}

/** What fits, for what has been typed so far. The best match is first. */
export interface Search {
  readonly kind: 'search';
  readonly title: string;
  readonly tone: Tone;
  /** The sentence so far. */
  readonly sentence?: string;
  /** Lines of the story that it is about. */
  readonly lines?: readonly string[];
  readonly question: string;
  readonly choices: readonly Choice[];
}

export type Response = Meaning | Search;

export const asking = (prompt: Prompt): Meaning => ({ kind: 'ask', prompt });
export const refusing = (reason: string): Meaning => ({ kind: 'refuse', reason });

export function performing(
  intents: SingleIntent | readonly SingleIntent[],
  rest: Omit<Performance, 'kind' | 'intent'> = {},
): Performance {
  const all = [intents].flat();
  const [only] = all;
  return { kind: 'perform', intent: only && all.length === 1 ? only : { gesture: 'together', intents: all }, ...rest };
}

/** A change to what is already on the canvas. */
export const changing = (intents: SingleIntent | readonly SingleIntent[]): Performance =>
  performing(intents, { keepSelection: true });

export function intentsOf({ intent }: Performance): readonly SingleIntent[] {
  return intent.gesture === 'together' ? intent.intents : [intent];
}
