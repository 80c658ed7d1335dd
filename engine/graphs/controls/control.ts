import type { Cell } from '../../compiler/program/transport';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import type { FlowPlace } from '../../editing/flow/places';
import type { Path } from '../../editing/logic';
import type { FormId } from '../../language/forms';
import type { Direction, Kind } from '../../language/words';
import type { ChartControls } from './chart-control';

/** Something true of the world, as a wire can ask for it or bring it about. */
export interface FactWording {
  readonly test?: NodeSpec;
  readonly effect?: NodeSpec;
}

/** A part of a line's condition. */
export interface ConditionPart {
  /** For a line that has two conditions. */
  readonly hole?: string;
  readonly path: Path;
}

/** What each control needs to know, besides the line that it is on. */
export interface Controls extends ChartControls {
  /** Changes one hole of the line. */
  hole: { readonly hole: string };
  /** Adds a line within it, asking for whatever the spec leaves open. */
  add: { readonly spec: NodeSpec; readonly index?: number };
  remove: object;
  /** Shows its rules, or its board in another view. */
  open: { readonly view?: string };
  /** Gives it a phrase of its own to say. */
  giveText: object;
  /** Parts a line from the phrase that it says. */
  cutText: object;
  addVariant: object;
  test: ConditionPart;
  testHole: ConditionPart & { readonly name: string };
  joiner: ConditionPart;
  addTest: ConditionPart;
  /** `end` is after all that a rule does, but for its ending. A wire that `rejoins` leaves another row's step where it is. */
  step: { readonly port: FlowPlace['port'] | 'end'; readonly rejoins?: true };
  /** Deletes all that follows a port of a flow. */
  cutFlow: { readonly port: FlowPlace['port'] };
  rule: object;
  require: object;
  unrequire: FactWording;
  fact: FactWording;
  /** Makes the line wait for a test. With a `direction`, the line is a room and it is that way that waits. */
  wait: { readonly test: NodeSpec; readonly direction?: string | undefined };
  command: object;
  bearer: object;
  transition: object;
  /** What takes a machine to the state `to`, which is `made` first if it is new. */
  trigger: { readonly to: string; readonly made?: NodeSpec };
  exit: { readonly direction?: Direction };
  turn: { readonly isFromFarSide: boolean };
  contents: { readonly kind?: Kind };
  kind: object;
  place: object;
  addTrait: object;
  term: object;
  setting: { readonly key: string };
  addState: object;
  door: object;
  key: object;
  /** What a thing or person on the map can be wired to. */
  uses: object;
  /** Adds a room to the end of a person's patrol. */
  patrol: object;
  cutPatrol: { readonly leg: number };
  /** Adds to a list of a vehicle's or a room's, such as its stops. */
  addItem: { readonly form: FormId };
  cutItem: { readonly at: number };
  addLandmark: { readonly cell?: Cell };
  /** Gives a landmark, or a placement on an expanse, another cell. */
  moveTo: { readonly cell: Cell };
  startOnBoarding: object;
  whenTaken: { readonly isScored: boolean };
  award: object;
  scoreOwner: object;
  marker: object;
  cutMarker: { readonly key: string };
  question: object;
  nextChapter: object;
  /** Gives a person a row of talk, and asks for its first step. */
  talkRow: { readonly form: 'topic' | 'greeting' | 'initiative'; readonly holes: HoleValues };
  /** Asks when such a row is to run. */
  occasion: { readonly form: 'greeting' | 'initiative' };
  thread: object;
  reply: object;
  makeQuestion: object;
  cutQuestion: object;
  /** Takes away a line that asks a question, and leaves the question. */
  cutAsking: object;
  claim: object;
  unclaim: object;
  feeling: object;
  gossip: { readonly listener?: string };
  cutGossip: { readonly listener: string };
  /** What can be done with a topic that a person knows. */
  known: object;
  goalStep: object;
  /** Says why nothing can be done. */
  fixed: { readonly reason: string };
  /** All that can be added to a view, or the one named. Its line is the selection, or the view's owner. */
  canvas: { readonly view: string; readonly only?: string };
}

/** What a field, button or port of a card does. It is plain data, and `list.ts` has the code for each. */
export type Control = { [Name in keyof Controls]: { readonly control: Name } & Controls[Name] }[keyof Controls];
