import type { DialectRange } from './dialect';
import type { Form, Spelling } from './form';
import type { HoleSpec, HoleType } from './holes';

export interface HolePart {
  readonly kind: 'hole';
  readonly name: string;
  readonly spec: HoleSpec;
  /** The spec's own, repeated: specs come in many shapes, which makes them slow to read while matching. */
  readonly type: HoleType;
  readonly list: HoleSpec['list'];
  /** The only things that fit, each as its words. */
  readonly choices: readonly (readonly string[])[] | undefined;
}

export type Part =
  | { readonly kind: 'literal'; readonly text: string }
  | HolePart
  /** The next `length` parts may be left out together. */
  | { readonly kind: 'optional'; readonly length: number };

export interface Pattern {
  readonly parts: readonly Part[];
  readonly range: DialectRange | undefined;
}

const PIECE = /<(\w+)>(?:=\(([^)]+)\))?|[[\],:]|[^\s[\],:]+/g;

export function holePart(name: string, spec: HoleSpec, choices?: readonly string[]): HolePart {
  const { type, list } = spec;
  return { kind: 'hole', name, spec, type, list, choices: choices?.map((words) => words.split(' ')) };
}

function compileSpelling(form: Form, spelling: Spelling): Pattern {
  const { text, ...range } = typeof spelling === 'string' ? { text: spelling } : spelling;
  const parts: Part[] = [];
  const open: number[] = [];
  for (const [piece, name, only] of text.matchAll(PIECE)) {
    if (name !== undefined) {
      const spec = form.holes[name];
      if (!spec) throw new Error(`The spelling "${text}" has no hole named ${name}.`);
      parts.push(holePart(name, spec, only?.split('|') ?? spec.words));
    } else if (piece === '[') {
      open.push(parts.push({ kind: 'optional', length: 0 }));
    } else if (piece === ']') {
      const first = open.pop();
      if (first === undefined) throw new Error(`The spelling "${text}" closes a bracket that it never opened.`);
      parts[first - 1] = { kind: 'optional', length: parts.length - first };
    } else parts.push({ kind: 'literal', text: piece });
  }
  return { parts, range: typeof spelling === 'string' ? undefined : range };
}

const compiled = new Map<readonly Spelling[], readonly Pattern[]>();

/** A form's spellings as parts, or those that it has as a requirement. */
export function patternsOf(form: Form, asRequirement = false): readonly Pattern[] {
  const spellings = asRequirement ? form.must : form.spellings;
  if (!spellings) return [];
  let patterns = compiled.get(spellings);
  if (!patterns) compiled.set(spellings, (patterns = spellings.map((spelling) => compileSpelling(form, spelling))));
  return patterns;
}

/** Joins words as Chord spaces them. */
export function joinWords(words: readonly string[]): string {
  return words.reduce(
    (line, word, at) =>
      at === 0 || word === ',' || word === ':' || words[at - 1] === '[' || word === ']'
        ? line + word
        : `${line} ${word}`,
    '',
  );
}

/** A spelling for people to read: `award ‹score› [, once] [when ‹condition›]`. */
export function describePattern({ parts }: Pattern): string {
  const words: string[] = [];
  const closes: number[] = [];
  parts.forEach((part, at) => {
    if (part.kind === 'optional') closes.push(at + part.length);
    if (part.kind === 'optional') words.push('[');
    else words.push(part.kind === 'literal' ? part.text : describeHole(part));
    while (closes.at(-1) === at) {
      closes.pop();
      words.push(']');
    }
  });
  return joinWords(words);
}

function describeHole({ name, spec, choices }: HolePart): string {
  if (choices && choices.length <= 3) return choices.map((words) => words.join(' ')).join('|');
  if (spec.type === 'string') return `"‹${name}›"`;
  return `‹${spec.type === 'condition' || spec.type === 'number' || spec.type === 'phrase' ? spec.type : name}›`;
}

/** Every way of writing a form, as a reader is shown it. */
export function spellingsOf(form: Form): string[] {
  return [...patternsOf(form), ...patternsOf(form, true)].map(describePattern);
}
