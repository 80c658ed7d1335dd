import type { Context } from '../../language/context';
import { FORMS } from '../../language/forms';
import type { Diagnostic } from '../text/diagnostic';
import type { Span } from '../text/span';
import { makeHole, makeNode } from './building';
import { candidatesAt } from './candidates';
import { Matcher } from './matcher';
import { explainFailure, explainUnknown } from './mistakes';
import { knownMistake } from './retired';
import { tokenize } from './tokens';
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

export function textNode(form: 'unknown' | 'comment' | 'text-line' | 'prose', span: Span, text: string): Node {
  return makeNode(form, span, { text: makeHole(FORMS[form].holes.text!, span, text) }, form === 'unknown' || undefined);
}

/** Gives nothing for prose. A line with a mistake keeps what it had matched, so that its name and body still count. */
export function readLine({ head, text, context, opensBlock, mayBeProse }: LineToRead): ReadLine | undefined {
  if (mayBeProse && !(text[0]! >= 'a' && text[0]! <= 'z')) return undefined;
  const tokens = tokenize(text, head.start);
  const all = candidatesAt(context, tokens[0]!.text);
  let candidates = all.filter(({ catchAll, openers }) => !catchAll && (openers || !mayBeProse));
  // Only a body tells the rule `on the player taking` from the placement `on the writing desk`.
  if (context === 'create' && tokens[0]!.text === 'on')
    candidates = opensBlock
      ? candidates.filter(({ form }) => form !== 'placement')
      : candidates.toSorted((a, b) => Number(a.form === 'clause') - Number(b.form === 'clause'));
  const matcher = new Matcher(head.file, tokens);
  const node = matcher.match(candidates);
  if (node) return { node };

  const explainer = new Matcher(head.file, tokens, true);
  explainer.match(candidates);
  const { failure } = explainer;
  if (mayBeProse && !opensBlock && (!failure || failure.at < 2 || /[.!?]$/.test(text))) return undefined;
  const known = knownMistake(text, context);
  // Chord 4's `Bo opens the gate` begins with a name, which an unknown lower-case verb is not.
  const acted =
    !failure && !known && /^(the |\p{Lu})/u.test(text)
      ? matcher.match(all.filter(({ catchAll }) => catchAll))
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
    mistake: failure ? explainFailure(head, tokens, failure) : explainUnknown(head, tokens, context),
  };
}
