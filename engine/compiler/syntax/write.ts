import type { Dialect } from '../../language/dialect';
import { formHasRole, type FormId, FORMS } from '../../language/forms';
import { type NodeSpec, printHead } from './print';
import { PROSE_GUARD } from './prose';

export interface Style {
  readonly dialect: Dialect;
  /** One level of indentation. */
  readonly unit: string;
}

const PROSE_WIDTH = 72;

/** Whether it is written with a blank line on each side. */
export function standsApart(form: FormId, parent: FormId | undefined): boolean {
  return parent === undefined || formHasRole(form, 'paragraph') || (form === 'prose' && parent === 'create');
}

export function styleOf(text: string, dialect: Dialect): Style {
  return { dialect, unit: /^(?:story|create|define).*\n([ \t]+)\S/m.exec(text)?.[1] ?? '  ' };
}

/** A line that would be read as structure if it stood first or alone. */
const LOOKS_LIKE_STRUCTURE = /^(##|or$|end( [a-z-]+)?$)/;

function wrap(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  const guard = /^\s*(##|end\b|or\s*$)/.test(paragraph) ? PROSE_GUARD : '';
  for (const word of (guard + paragraph.trimStart()).split(/[ \t\n]+/).filter(Boolean)) {
    const last = lines.at(-1);
    const fits =
      last !== undefined &&
      (last.length + word.length < width || /^(##|or$|end$)/.test(word) || LOOKS_LIKE_STRUCTURE.test(last));
    if (fits) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Text as indented lines. A blank line parts paragraphs; `verbatim` keeps every line as it is. */
export function printProse(text: string, indent: string, verbatim = false): string {
  const lines = verbatim
    ? text.trimEnd().split('\n')
    : text
        .trim()
        .split(/\n\s*\n/)
        .flatMap((paragraph, at) => [...(at > 0 ? [''] : []), ...wrap(paragraph, PROSE_WIDTH - indent.length)]);
  return lines.map((line) => (line === '' ? '' : indent + line)).join('\n');
}

/** A form with everything inside it, indented, and with no line end after its last line. */
export function printBlock(spec: NodeSpec, indent: string, style: Style): string {
  if (spec.form === 'prose') return printProse(String(spec.holes?.text ?? ''), indent);
  const { body, end } = FORMS[spec.form];
  const children = spec.children ?? [];
  if (spec.form === 'alternative') return children.map((child) => printBlock(child, indent, style)).join('\n');
  let text = indent + printHead(spec, style.dialect);
  children.forEach((child, at) => {
    const previous = children[at - 1];
    const apart =
      standsApart(child.form, spec.form) || (previous !== undefined && standsApart(previous.form, spec.form));
    if (previous && (body === 'variants' || body === 'alternatives')) text += `\n${indent}or`;
    else if (apart && (previous || spec.form === 'create')) text += '\n';
    text += `\n${printBlock(child, indent + style.unit, style)}`;
  });
  const closer = end?.startsWith('<') ? spec.holes?.[end.slice(1, -1)] : end;
  return closer === undefined ? text : `${text}\n${indent}end ${String(closer)}`;
}
