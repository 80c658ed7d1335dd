/* oxlint-disable no-control-regex -- Finding them is this file's job. */

/** What a terminal would obey, and what would reorder the text around it. Tabs and line feeds are ordinary text. */
export const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** The two kinds of terminal code that carry printable characters: colours and cursor moves, then titles and links. */
const TERMINAL_CODE = /\x1b\[[0-?]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/;

/** A whole terminal code, or else one control character. */
export const CONTROL_CODE = new RegExp(`${TERMINAL_CODE.source}|${CONTROL_CHARACTER.source}`, 'g');

/** A control that parts two words leaves a space. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL_CODE, (code) => (/^[\v\f\r\x85]$/.test(code) ? ' ' : ''));
}
