import { type Dialect, inRange } from '../../language/dialect';
import { type FormId, FORMS } from '../../language/forms';
import type { Separator } from '../../language/holes';
import { type HolePart, joinWords, type Pattern, patternsOf } from '../../language/spelling';
import { withArticle } from '../text/wording';

/** A hole's source text, a form to print within the line, or a list of either. A string hole takes its text unquoted. */
export type HoleValue = string | number | NodeSpec | readonly (string | NodeSpec)[] | undefined;
export type HoleValues = Readonly<Record<string, HoleValue>>;

/** A node that is yet to be written. Prose is `{ form: 'prose', holes: { text } }`. */
export interface NodeSpec {
  readonly form: FormId;
  readonly holes?: HoleValues;
  readonly children?: readonly NodeSpec[];
}

const JOINERS: Readonly<Record<Separator, string>> = {
  ',': ', ',
  ', and': ', ',
  and: ' and ',
  or: ' or ',
  with: ' with ',
};
const BINDING: Partial<Record<FormId, number>> = { or: 1, and: 2, not: 3 };

export class Unprintable extends Error {}

export function isFilled(value: HoleValue): boolean {
  return value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0);
}

/** Chord's strings have no escapes, so a straight quote inside one is curled. */
export function quoted(text: string): string {
  return `"${text
    .replace(/\s*\n\s*/g, ' ')
    .replace(/(^|\s)"/g, '$1“')
    .replaceAll('"', '”')}"`;
}

/** One hole's source text. `owner` is the form whose hole it is. */
export function printHole(owner: FormId, name: string, value: HoleValue, dialect: Dialect): string {
  const { label, holes } = FORMS[owner];
  const spec = Object.hasOwn(holes, name) ? holes[name] : undefined;
  if (!spec) throw new Unprintable(`“${label}” has no part called ${name}.`);
  const items = (Array.isArray(value) ? value : [value]) as readonly (string | number | NodeSpec)[];
  const printItem = (item: string | number | NodeSpec): string => {
    if (typeof item !== 'object')
      return spec.type === 'string'
        ? quoted(String(item))
        : String(item)
            .trim()
            .replace(/\s*\n\s*/g, ' ');
    const text = printHead(item, dialect, spec.type === 'requirement');
    return (BINDING[item.form] ?? Infinity) < (BINDING[owner] ?? 0) ? `(${text})` : text;
  };
  return items.map(printItem).join(JOINERS[spec.list ?? ',']);
}

/** The words of a spelling, or nothing if it cannot carry exactly these holes. */
function fill({ parts }: Pattern, texts: ReadonlyMap<string, string>): string[] | undefined {
  const unused = new Set(texts.keys());
  const words: string[] = [];
  for (let at = 0, part = parts[at]; part; part = parts[++at]) {
    if (part.kind === 'literal') words.push(part.text);
    else if (part.kind === 'optional') {
      const first = parts.slice(at + 1, at + 1 + part.length).find((inner): inner is HolePart => inner.kind === 'hole');
      if (!first || !unused.has(first.name)) at += part.length;
    } else {
      const text = texts.get(part.name);
      const items = part.spec.list ? text?.split(JOINERS[part.spec.list]) : [text];
      const isUnknown = (item?: string): boolean => part.choices?.every((choice) => choice.join(' ') !== item) === true;
      if (text === undefined || items?.some(isUnknown)) return undefined;
      const next = parts[at + 1];
      if (part.spec.isCount && text === '1' && next?.kind === 'literal' && next.text.endsWith('s')) return undefined;
      unused.delete(part.name);
      const previous = parts[at - 1];
      if (previous?.kind === 'literal' && previous.text === 'a') words[words.length - 1] = withArticle(text);
      else words.push(text);
    }
  }
  return unused.size === 0 ? words : undefined;
}

/** A form's own line, in the first spelling that fits. Throws `Unprintable` if none does. */
export function printHead({ form, holes = {} }: NodeSpec, dialect: Dialect, asRequirement = false): string {
  const { label, holes: specs } = FORMS[form];
  const texts = new Map<string, string>();
  for (const [name, value] of Object.entries(holes)) {
    if (isFilled(value)) texts.set(name, printHole(form, name, value, dialect));
  }
  for (const pattern of patternsOf(FORMS[form], asRequirement)) {
    const words = inRange(dialect, pattern.range ?? {}) ? fill(pattern, texts) : undefined;
    if (words) return joinWords(words);
  }
  const missing = Object.entries(specs).find(([name, spec]) => !spec.optional && !texts.has(name))?.[0];
  throw new Unprintable(
    missing ? `“${label}” needs its ${missing}.` : `“${label}” cannot be written that way in Chord ${dialect}.`,
  );
}
