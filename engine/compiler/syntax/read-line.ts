import type { Context } from '../../language/context';
import { EXPANSE_FORMS } from '../../language/forms/expanses';
import { VEHICLE_FORMS } from '../../language/forms/vehicles';
import type { Diagnostic } from '../text/diagnostic';
import type { Span } from '../text/span';
import { makeNode, textNode } from './building';
import { type Candidate, candidatesAt, shortlistAt } from './candidates';
import { type JoinedNames, withNamesJoined } from './joined-names';
import { Matcher } from './matcher';
import { explainFailure, explainUnknown } from './mistakes';
import { knownMistake } from './retired';
import { isLowerCaseLetter, tokenize, Tokenizer } from './tokens';
import type { Node } from './tree';

export interface LineToRead {
  readonly head: Span;
  readonly text: string;
  readonly context: Context;
  /** Indented lines, or an `end`, come next. */
  readonly opensBlock: boolean;
  /** It stands where a description can. */
  readonly mayBeProse: boolean;
}

export interface ReadLine {
  readonly node: Node;
  readonly mistake?: Diagnostic;
}

function candidatesFor(
  opener: string,
  context: Context,
  opensBlock: boolean,
  mayBeProse: boolean,
): readonly Candidate[] {
  const { keyed, specific } = shortlistAt(context, opener);
  const candidates = mayBeProse ? keyed : specific;
  if (context !== 'create' || opener !== 'on') return candidates;
  // Only a body tells the rule `on the player taking` from the placement `on the writing desk`.
  return opensBlock
    ? candidates.filter(({ form }) => form !== 'placement')
    : candidates.toSorted((a, b) => Number(a.form === 'clause') - Number(b.form === 'clause'));
}

/** Reads the lines of one file, with the same tools for each. */
export class LineReader {
  private readonly tokenizer: Tokenizer;
  private readonly matcher: Matcher;

  /** `offset` is where `source` stands in the file. */
  constructor(
    private readonly file: string,
    source: string,
    offset = 0,
    private readonly names: JoinedNames = [],
  ) {
    this.tokenizer = new Tokenizer(source, offset);
    this.matcher = new Matcher(file, this.tokenizer.tokens, false, offset === 0 ? source : undefined);
  }

  /** The node for a stretch of the source that is a line with no mistake. */
  match(from: number, to: number, context: Context, opensBlock: boolean, mayBeProse: boolean): Node | undefined {
    const { tokenizer } = this;
    tokenizer.read(from, to);
    const first = tokenizer.tokens[0];
    if (!first || tokenizer.count === 0) return undefined;
    const candidates = candidatesFor(first.text, context, opensBlock, mayBeProse);
    const joined = this.names.length > 0 && withNamesJoined(tokenizer.tokens.slice(0, tokenizer.count), this.names);
    return (
      (joined && new Matcher(this.file, joined).match(candidates)) || this.matcher.match(candidates, 0, tokenizer.count)
    );
  }
}

/** Where a description can stand, only a line that begins in lower case can be anything else. */
export function beginsAsProse(text: string): boolean {
  return !isLowerCaseLetter(text.charCodeAt(0));
}

/** Gives nothing for prose. */
export function readLine(line: LineToRead): ReadLine | undefined {
  const { head, text, context, opensBlock, mayBeProse } = line;
  if (mayBeProse && beginsAsProse(text)) return undefined;
  const node = new LineReader(head.file, text, head.start).match(0, text.length, context, opensBlock, mayBeProse);
  return node ? { node } : readUnmatched(line);
}

/** Gives nothing for prose. A line with a mistake keeps what it had matched, so that its name and body still count. */
export function readUnmatched(line: LineToRead): ReadLine | undefined {
  const { head, text, context, opensBlock, mayBeProse } = line;
  const tokens = tokenize(text, head.start);
  const [first] = tokens;
  if (!first) return undefined;
  const explainer = new Matcher(head.file, tokens, true);
  explainer.match(candidatesFor(first.text, context, opensBlock, mayBeProse));
  const { failure } = explainer;
  if (mayBeProse && !opensBlock && (!failure || failure.at < 2 || /[.!?]$/.test(text))) return undefined;
  const known = knownMistake(text, context);
  // Chord 4's `Bo opens the gate` begins with a name, which an unknown lower-case verb is not.
  const acted =
    !failure && !known && /^(the |\p{Lu})/u.test(text)
      ? new Matcher(head.file, tokens).match(candidatesAt(context, first.text).filter(({ catchAll }) => catchAll))
      : undefined;
  if (acted) return { node: acted };

  const broken = failure
    ? makeNode(failure.candidate.form, head, failure.holes, true)
    : textNode('unknown', head, text);
  if (known)
    return { node: broken, mistake: { severity: 'error', code: known.code, message: known.message, span: head } };
  if (context === 'create' && /^[\p{Lu}"“].* /u.test(text)) return undefined;
  if (!failure) return { node: broken, mistake: explainUnknown(head, tokens, first, context) };
  const mistake = explainFailure(head, tokens, failure);
  // A vehicle or an expanse has a default for each of its lines, so the story still plays.
  const hasDefault = context === 'create' && (broken.form in VEHICLE_FORMS || broken.form in EXPANSE_FORMS);
  return { node: broken, mistake: hasDefault ? { ...mistake, severity: 'warning' } : mistake };
}
