import { readLine } from './seats';

// A fact that the designer sets is a line of play like any other, so it is replayed, rewound and stored with them.

const SETTING = /^\/set(?:\s+|$)/;

/** `fact` is a slot's name, which outlasts edits to the story. */
export function settingLine(fact: string, value: string): string {
  return `/set ${fact} = ${value}`;
}

/** What follows `/set`, or nothing for any other input. */
export function assignmentIn(input: string): string | undefined {
  return SETTING.test(input) ? input.replace(SETTING, '').trim() : undefined;
}

/** How many lines come before the first that sets a fact by hand. Nothing if none does. */
export function firstSetting(lines: readonly string[]): number | undefined {
  const at = lines.findIndex((line) => assignmentIn(readLine(line).input) !== undefined);
  return at < 0 ? undefined : at;
}
