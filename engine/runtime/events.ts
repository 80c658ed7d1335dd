import type { OfKind, Statement } from '../compiler/program/rules';
import type { FormWith } from '../language/forms';
import type { MEDIA_STATEMENTS } from '../language/forms/media';
import type { Test } from '../actions/vocabulary';
import type { AnnounceMode } from '../language/words';
import type { EntityId, ScoreId, Site } from '../compiler/program/ids';
import type { Command } from './command';

export type EndingKind = 'win' | 'lose' | 'death';

/** How each statement that ends the story ends it. */
export const ENDING_OF: Readonly<Record<FormWith<'ending'>, EndingKind>> = { win: 'win', lose: 'lose', kill: 'death' };

export function isEndingStatement(statement: Statement): statement is OfKind<Statement, FormWith<'ending'>> {
  return Object.hasOwn(ENDING_OF, statement.kind);
}

/** A run of a text that comes from one place. */
export interface TextPiece {
  readonly text: string;
  /** The author's prose. Absent for stock wording. */
  readonly site?: Site;
  /** The phrase of which that prose is a variant. */
  readonly phrase?: Site;
  /** Chance picked this variant. */
  readonly chance?: true;
}

export type TextRole = 'title' | 'heading' | 'description' | 'reply' | 'phrase' | 'refusal' | 'rank' | 'ending';

/** One passage. Within it `\n` is a line break, and a blank line parts paragraphs. */
export interface TextEvent {
  readonly kind: 'text';
  readonly role: TextRole;
  /** The pieces, joined. Never empty. */
  readonly text: string;
  readonly pieces: readonly TextPiece[];
  /** The statement or declaration that had it said. */
  readonly site?: Site;
  /** The key of the stock reply, overridden or not. */
  readonly message?: string;
  /** Chance decided that it was said, or picked one of its pieces. */
  readonly chance: boolean;
}

export interface AwardEvent {
  readonly kind: 'award';
  readonly site: Site;
  /** The rule, topic, step or action that holds the statement. */
  readonly rule?: Site;
  readonly score: ScoreId;
  /** False for a repeat, which changes nothing. */
  readonly granted: boolean;
  readonly total: number;
}

/** One for each rung that a turn climbed, whatever the announce mode. */
export interface CrossingEvent {
  readonly kind: 'rank' | 'hunger';
  readonly site: Site;
  /** An index into the ladder's rungs. */
  readonly rung: number;
  readonly name: string;
  /** The rung at which the turn began. */
  readonly from?: string;
  readonly announce: AnnounceMode;
}

/** A `change` that took effect. `entity` is absent for the story. */
export interface StateEvent {
  readonly kind: 'state';
  readonly site: Site;
  readonly entity?: EntityId;
  readonly from: string;
  readonly to: string;
}

/** `from` or `to` is absent when that is out of play, and `site` when a stock action made the move. */
export interface MoveEvent {
  readonly kind: 'move';
  readonly site?: Site;
  readonly entity: EntityId;
  readonly from?: EntityId;
  readonly to?: EntityId;
}

export interface EndingEvent {
  readonly kind: 'ending';
  readonly site: Site;
  readonly ending: EndingKind;
  readonly phrase?: string;
}

export interface MediaEvent {
  readonly kind: 'media';
  readonly site: Site;
  readonly cue: Exclude<keyof typeof MEDIA_STATEMENTS, 'emit'>;
  /** The asset's name, or a transition's effect. */
  readonly name?: string;
  readonly path?: string;
  /** The ambient bed or image layer. */
  readonly layer?: string;
  readonly looping?: true;
}

/** What an `emit` carries. An entity is its name. */
export type Payload = string | number | boolean | null | readonly Payload[] | { readonly [field: string]: Payload };

export interface EmitEvent {
  readonly kind: 'emit';
  readonly site: Site;
  readonly event: string;
  readonly fields: Readonly<Record<string, Payload>>;
}

export interface ChannelEvent {
  readonly kind: 'channel';
  readonly site: Site;
  readonly channel: string;
  readonly mode: 'replace' | 'append' | 'event';
  /** What a client needs in order to show it. */
  readonly gatedBy?: string;
  readonly value: Payload;
}

/** A mistake in the story that only play reveals. It is for the designer: the player is not shown it. */
export interface FaultEvent {
  readonly kind: 'fault';
  readonly site: Site;
  readonly code:
    'state-reversed' | 'unknown-state' | 'impossible-move' | 'missing-value' | 'rule-budget' | 'text-budget';
  readonly message: string;
  /** The rules that were running, outermost first. */
  readonly rules: readonly Site[];
}

/** An action was tried, by the player or by someone else. */
export interface ActionEvent {
  readonly kind: 'action';
  readonly actor: EntityId;
  readonly command: Command;
  readonly succeeded: boolean;
}

/** A machine changed state, one of Chord 4's chapters began, an arc's step ticked or its chapter was completed. */
export interface ProgressEvent {
  readonly kind: 'machine' | 'chapter' | 'arc-step' | 'arc-chapter';
  readonly site: Site;
  /** The machine or arc. */
  readonly owner?: string;
  readonly key: string;
  readonly title?: string;
}

/** Only from a narrator that explains: a rule, statement, barrier or transition was tried. */
export interface WhyEvent {
  readonly kind: 'why';
  readonly site: Site;
  /** The entity that the rule ran for. */
  readonly entity?: EntityId;
  /** `spent` is a `once` rule that has had its turn. `refused` has the site of the refusing statement or barrier. */
  readonly outcome: 'ran' | 'refused' | 'skipped' | 'spent';
  /** The part of the condition that did not hold. */
  readonly failed?: Site;
  /** What a designer could not tell from the text, in words. */
  readonly remark?: string;
}

/** Only from a narrator that explains: a stock action's requirement did not hold. */
export interface UnmetEvent {
  readonly kind: 'unmet';
  readonly test: Test;
  readonly actor: EntityId;
  readonly noun?: EntityId;
  readonly second?: EntityId;
}

export type TurnEvent =
  | TextEvent
  | AwardEvent
  | CrossingEvent
  | StateEvent
  | MoveEvent
  | EndingEvent
  | MediaEvent
  | EmitEvent
  | ChannelEvent
  | FaultEvent
  | ActionEvent
  | ProgressEvent
  | WhyEvent
  | UnmetEvent;

/** Gathers a turn's events, in reading order. */
export interface Narrator {
  readonly events: TurnEvent[];
  readonly speaks: boolean;
  readonly explains: boolean;
}

/** Gathers nothing. Under it no text is made, and slots that only affect wording may stand still. */
export const SILENT: Narrator = { events: [], speaks: false, explains: false };

export function createNarrator({ explains = false }: { explains?: boolean } = {}): Narrator {
  return { events: [], speaks: true, explains };
}

/** What the player reads: the passages, parted by blank lines, with a heading directly above its text. */
export function textOf(events: readonly TurnEvent[]): string {
  let text = '';
  let gap = '';
  for (const event of events) {
    if (event.kind !== 'text') continue;
    text += gap + event.text;
    gap = event.role === 'heading' || event.role === 'title' ? '\n' : '\n\n';
  }
  return text;
}
