import { hasRole, type Node } from '../../compiler/syntax/tree';
import { isNegated } from './nodes';

/** Conditions joined as text, in the way that Sharpee reads them. */

function outsideBrackets(text: string): string {
  const shorter = text.replace(/\([^()]*\)/g, '.');
  return shorter === text ? text : outsideBrackets(shorter);
}

/** Sharpee reads the name of a place up to the next bracket or the end of the line. */
function endsInPlace(text: string): boolean {
  return /\bis (not )?in [^.]*$/.test(outsideBrackets(text));
}

function join(parts: readonly string[], word: 'and' | 'or'): string {
  const needsBrackets = (part: string, at: number): boolean =>
    (word === 'and' && / or /.test(outsideBrackets(part))) || (at < parts.length - 1 && endsInPlace(part));
  return parts.map((part, at) => (parts.length > 1 && needsBrackets(part, at) ? `(${part})` : part)).join(` ${word} `);
}

export function allOf(parts: readonly (string | undefined)[]): string {
  return join(
    parts.filter((part) => part !== undefined),
    'and',
  );
}

export function anyOf(parts: readonly string[]): string {
  return join(parts, 'or');
}

export function negation(text: string): string {
  return outsideBrackets(text).includes(' ') ? `not (${text})` : `not ${text}`;
}

/** Text to stand in place of one test, with brackets if it joins several and is itself only a part. */
export function inPlaceOf(test: Node, text: string): string {
  const isPart = hasRole(test.parent, 'connective');
  return isPart && / (and|or) /.test(outsideBrackets(text)) ? `(${text})` : text;
}

/** `is` or `is not`, as a test has it. */
export function verbOf(test: Node): string {
  return isNegated(test) ? 'is not' : 'is';
}
