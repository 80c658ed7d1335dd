import type { Context } from '../../language/context';
import { FORM_IDS, FORMS } from '../../language/forms';
import type { HoleType } from '../../language/holes';
import { MAX_NESTING } from '../../language/limits';
import { describePattern } from '../../language/spelling';
import { insert, replace } from '../text/change';
import type { Diagnostic } from '../text/diagnostic';
import type { Span } from '../text/span';
import { nearest } from '../text/suggest';
import { quote, series } from '../text/wording';
import { candidatesAt, keywordsIn, shortlistAt } from './candidates';
import { type Expectation, type Failure, Matcher } from './matcher';
import type { Token } from './tokens';

const WANTED: Partial<Record<HoleType, string>> = {
  number: 'a whole number',
  string: 'text in double quotes',
  condition: 'a condition',
  phrase: 'a phrase’s key',
  state: 'a state',
  score: 'a score’s name',
  action: 'an action, such as “taking”',
  argument: 'a value',
  value: 'a state or value',
  word: 'a word',
  trait: 'a trait',
};

const HOMES: Partial<Record<Context, string>> = {
  file: 'at the margin, outside any block',
  header: 'in the story’s header',
  ranks: 'under “use scoring” in the header',
  create: 'in a “create” block',
  trait: 'in a “define trait” block',
  action: 'in a “define action” block',
  statement: 'inside a rule, such as “after taking it”',
  sequence: 'in a “define sequence” block',
  topics: 'in a “define topics” block',
  chapter: 'under a chapter of an arc',
};

function wordsOf(expected: Expectation): string[] {
  if (expected.kind === 'literal') return [expected.text];
  return expected.kind === 'hole' ? (expected.choices?.map((words) => words.join(' ')) ?? []) : [];
}

function describe(expected: Expectation): string[] {
  if (expected.kind === 'hole' && !expected.choices) return [WANTED[expected.spec.type] ?? 'a name'];
  return expected.kind === 'end' ? ['nothing more'] : wordsOf(expected).map(quote);
}

function error(code: string, message: string, span: Span): Diagnostic {
  return { severity: 'error', code, message, span };
}

function withSpelling(diagnostic: Diagnostic, word: string | undefined): Diagnostic {
  if (word === undefined) return diagnostic;
  const fix = { title: `Change to ${quote(word)}`, change: [replace(diagnostic.span, word)] };
  return { ...diagnostic, message: `${diagnostic.message} Did you mean ${quote(word)}?`, fix };
}

/** For a line that began as a known form and then went wrong. */
export function explainFailure(head: Span, tokens: readonly Token[], failure: Failure): Diagnostic {
  if (failure.expected.some(({ kind }) => kind === 'shallower')) {
    return error(
      'too-deep',
      `This condition is nested more than ${MAX_NESTING} deep. Name parts of it with “define condition”.`,
      head,
    );
  }
  const found = tokens[failure.at];
  const span = found ? { file: head.file, start: found.start, end: found.end } : head;
  if (found && failure.within.row.body === 'variants' && tokens[failure.at - 1]?.text === ':')
    return error(
      'malformed-line',
      'A phrase’s text cannot share a line with its key. End this line at the colon, and write the text on the next, indented further.',
      { ...span, end: head.end },
    );
  if (found?.kind === 'open-string') {
    const fix = { title: 'Close the quotes', change: [insert(head.file, head.end, '"')] };
    return { ...error('unterminated-string', 'This text has no closing quote.', span), fix };
  }
  const wanted = series([...new Set(failure.expected.flatMap(describe))], 'or');
  const problem = found
    ? `${quote(found.text)} does not fit here: expected ${wanted}.`
    : `This line stops short: expected ${wanted}.`;
  const inCondition = failure.within.row.in.includes('condition');
  const model = inCondition
    ? 'A condition reads like “the door is open” or “the player has the key”.'
    : `Write ${`“${describePattern(failure.within)}”`}.`;
  const near =
    found &&
    nearest(
      found.text,
      failure.expected.flatMap(wordsOf).filter((word) => word.length > 1),
    );
  return withSpelling(error(inCondition ? 'malformed-condition' : 'malformed-line', `${problem} ${model}`, span), near);
}

/** Where a line belongs, if it is a valid line of some other block. */
function homeOf(file: string, tokens: readonly Token[], first: Token): string | undefined {
  for (const context of Object.keys(HOMES) as Context[]) {
    const form = new Matcher(file, tokens).match(shortlistAt(context, first.text).keyed)?.form;
    if (form)
      return series(
        FORMS[form].in.flatMap((home) => HOMES[home] ?? []),
        'or',
      );
  }
  return undefined;
}

/** For a line that is nothing known in its block. */
export function explainUnknown(head: Span, tokens: readonly Token[], first: Token, context: Context): Diagnostic {
  const home = homeOf(head.file, tokens, first);
  if (home)
    return error(
      'misplaced-line',
      `This line belongs ${home}. Check its indentation, and any “end” line above it.`,
      head,
    );
  const keywords = keywordsIn(context).filter((word) =>
    candidatesAt(context, word).some(({ row, openers }) => openers && !row.unplayed && !row.from),
  );
  const near = nearest(first.text, keywords);
  const isStatement = context === 'statement' || context === 'action';
  const code = isStatement ? 'unknown-statement' : 'unknown-line';
  if (near)
    return withSpelling(
      error(code, `No line here begins with ${quote(first.text)}.`, {
        file: head.file,
        start: first.start,
        end: first.end,
      }),
      near,
    );
  if (isStatement)
    return error(
      code,
      `${quote(first.text)} does not begin a statement. To print text, write “phrase” and a key, and indent the text under it.`,
      head,
    );
  const models =
    FORM_IDS.filter((id) => FORMS[id].in.includes(context)).length > 4
      ? `Lines here begin with ${series(keywords.map(quote), 'or')}.`
      : `Write ${series([...new Set([...keywordsIn(context), ''].flatMap((word) => candidatesAt(context, word)).map((candidate) => `“${describePattern(candidate)}”`))], 'or')}.`;
  return error(code, `This line is not understood. ${models}`, head);
}
