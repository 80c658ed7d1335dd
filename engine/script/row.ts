import type { Site } from '../compiler/program/ids';

/** The script is every text that a player can read, one to a row. */

export type RowKind = 'story' | 'name' | 'description' | 'phrase' | 'topic' | 'progress' | 'hint' | 'stock';

export interface ScriptRow {
  /**
   * `what:owner/part`, made of names and so the same wherever the text stands: `description:iron key`. A second text
   * of that name ends in `~2`, and a later variant in `#2`.
   */
  readonly id: string;
  readonly kind: RowKind;
  readonly text: string;
  /** The room in which it is first to be met, if it belongs to one. */
  readonly place: string;
  /** Whose text it is, if not the room's own. */
  readonly subject: string;
  /** What kind of text it is there: "Description", "Variant 2 of purring". */
  readonly label: string;
  /** Empty for narration. */
  readonly speaker: string;
  readonly when: string;
  /** Its line breaks and braces are printed as they are. */
  readonly isVerbatim?: true;
  /** Its braces are no markers. */
  readonly isLiteral?: true;
  /** Why it can be translated, and not corrected. */
  readonly fixed?: string;
  /** What events carry when it is said. A text that rooms share has one for each. */
  readonly sites: readonly Site[];
  /** The key of the stock text that it is, or overrides. */
  readonly message?: string;
}

/** Parts a topic's spellings, and the forms of a translated name. */
export const FORM_SEPARATOR = ' | ';

/** What the forms of a translated name are called, in their order. */
export const NAME_FORMS: readonly string[] = ['name', 'with “the”', 'with “a”', 'other words'];

export function formsIn(text: string): string[] {
  return text.split('|').map((form) => form.trim());
}

export function whereOf({ place, subject, label, when }: ScriptRow): string {
  return [[place, subject, label].filter(Boolean).join(' › '), when].filter(Boolean).join('. ');
}
