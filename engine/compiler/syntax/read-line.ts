import type { Context } from '../../language/context';
import type { Diagnostic } from '../text/diagnostic';
import type { Span } from '../text/span';
import { makeNode, textNode } from './building';
import { type Candidate, candidatesAt, shortlistAt } from './candidates';
import { Matcher } from './matcher';
import { explainFailure, explainUnknown } from './mistakes';
import { knownMistake } from './retired';
import { isLowerCaseLetter, type Token, tokenize } from './tokens';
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

function candidatesFor({ context, opensBlock, mayBeProse }: LineToRead, opener: string): readonly Candidate[] {
  const { keyed, specific } = shortlistAt(context, opener);
  const candidates = mayBeProse ? keyed : specific;
  if (context !== 'create' || opener !== 'on') return candidates;
  // Only a body tells the rule `on the player taking` from the placement `on the writing desk`.
  return opensBlock
    ? candidates.filter(({ form }) => form !== 'placement')
    : candidates.toSorted((a, b) => Number(a.form === 'clause') - Number(b.form === 'clause'));
}

/** Gives nothing for prose. A line with a mistake keeps what it had matched, so that its name and body still count. */
export function readLine(line: LineToRead): ReadLine | undefined {
  const { head, text } = line;
  if (line.mayBeProse && !isLowerCaseLetter(text.charCodeAt(0))) return undefined;
  const tokens = tokenize(text, head.start);
  const first = tokens[0];
  if (!first) return undefined;
  const node = new Matcher(head.file, tokens).match(candidatesFor(line, first.text));
  return node ? { node, mistake: undefined } : readUnmatched(line, tokens, first);
}

function readUnmatched(line: LineToRead, tokens: readonly Token[], first: Token): ReadLine | undefined {
  const { head, text, context, opensBlock, mayBeProse } = line;
  const explainer = new Matcher(head.file, tokens, true);
  explainer.match(candidatesFor(line, first.text));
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
  return {
    node: broken,
    mistake: failure ? explainFailure(head, tokens, failure) : explainUnknown(head, tokens, first, context),
  };
}
