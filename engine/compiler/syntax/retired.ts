import type { Context } from '../../language/context';

interface KnownMistake {
  readonly code: string;
  readonly line: RegExp;
  readonly only?: Context;
  readonly message: string;
}

/** What older Chord had, and what authors of other languages reach for. Tried only on lines that fit no form. */
const KNOWN_MISTAKES: readonly KnownMistake[] = [
  {
    code: 'removed-if',
    line: /^(if|else)\b/,
    message:
      'Chord has no “if”. Put “when” and a condition at the end of a statement, or use “select on” to choose by state.',
  },
  {
    code: 'removed-when',
    only: 'file',
    line: /^when\b/,
    message: 'A rule belongs to what it is about. Move this into that entity’s block, as an “on” or “after” rule.',
  },
  {
    code: 'removed-once',
    only: 'file',
    line: /^once\b/,
    message:
      'A rule belongs to what it is about. Write “on every turn while …, once” in an entity’s block or the header.',
  },
  {
    code: 'removed-every',
    only: 'file',
    line: /^every\b/,
    message:
      'For something that repeats, write “on every turn” in the header or an entity’s block. For set turns, use “define sequence”.',
  },
  {
    code: 'removed-flag',
    line: /^define flag\b/,
    message:
      'Chord has no flags. Give the story or an entity a “states:” line, or name a test with “define condition”.',
  },
  {
    code: 'removed-flag-field',
    only: 'trait-data',
    line: /:\s*(optional\s+)?flag\b/,
    message:
      'A field cannot be a flag. Give the trait a “states:” line that names both sides, such as “states: hungry, fed”.',
  },
  {
    code: 'removed-score',
    line: /^define score\b/,
    message:
      'A score is declared by its owner. Write “score ‹name› worth ‹number›” in the header, an entity, a trait or an action.',
  },
  {
    code: 'removed-verb',
    line: /^define verb\b/,
    message: 'To add a way of saying an action, write “extend action” with a “grammar” block.',
  },
  {
    code: 'removed-behavior',
    line: /^define behaviou?r\b/,
    message: 'Shared behaviour is a trait. Write “define trait”, with its rules inside.',
  },
  {
    code: 'removed-strategy',
    line: /^(define phrase \S+,|select) (ordered|once)\b/,
    message: 'That strategy has a new name: “ordered” is now “stopping”, and “once” is now “first-time”.',
  },
  {
    code: 'negated-requirement',
    line: /\bmust (not|be no)\b/,
    message: '“must” says what is needed. To forbid something, write “refuse when ‹condition›: ‹phrase›”.',
  },
  {
    code: 'dotted-key',
    line: /^(define phrase|phrase|refuse|override message) [\w-]+\.\w/,
    message: 'A key is one word. Join its parts with hyphens, not dots.',
  },
  {
    code: 'inline-text',
    line: /^(define phrase|phrase) \S*\s*["“]|^(say|print) /,
    message: 'Text is not quoted. Write “phrase” and a key, and indent the text on the next line.',
  },
];

export function knownMistake(text: string, context: Context): KnownMistake | undefined {
  return KNOWN_MISTAKES.find(({ only, line }) => (only === undefined || only === context) && line.test(text));
}
