import type { Extension } from '../../language/words';
import { insertInHeader } from '../syntax/placing';
import type { NodeSpec } from '../syntax/print';
import { type Node, walk } from '../syntax/tree';
import type { Span } from '../text/span';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';

function extensionLine(extension: Extension): NodeSpec {
  return extension === 'scoring' || extension === 'hunger'
    ? { form: `use-${extension}` }
    : { form: 'use', holes: { extension } };
}

function extensionOf(line: Node): string | undefined {
  if (line.form === 'use-scoring') return 'scoring';
  if (line.form === 'use-hunger') return 'hunger';
  return line.form === 'use' ? line.holes.extension?.text : undefined;
}

export function uses({ header, dialect }: Pick<Analysis, 'header' | 'dialect'>, extension: Extension): boolean {
  return (
    (extension === 'state-machines' && dialect >= '4.1') ||
    (header?.children.some((line) => extensionOf(line) === extension) ?? false)
  );
}

const reported = (): Set<Extension> => new Set();

/** One missing `use` line is one mistake, however many lines need it. */
export function needExtension(analysis: Analysis, extension: Extension, what: string, span: Span): void {
  if (uses(analysis, extension) || analysis.once(reported).has(extension)) return;
  analysis.once(reported).add(extension);
  const fix = {
    title: `Add “use ${extension}”`,
    change: [insertInHeader(analysis, analysis.header, extensionLine(extension))],
  };
  analysis.diagnostics.push({
    severity: 'error',
    code: `${extension}-needs-use`,
    message: `${what} needs “use ${extension}” in the story’s header.`,
    span,
    fix,
    supply: fix,
  });
}

/** What holds of any line by its form alone: its `use` line, and whether it plays here. */
export function checkForms(analysis: Analysis): void {
  const check = ({ row, head }: Node): void => {
    if (row.needs && !uses(analysis, row.needs)) needExtension(analysis, row.needs, quote(row.label), head);
    if (row.unplayed) analysis.keep(row.unplayed, head);
  };
  for (const declaration of analysis.declarations) walk(declaration, check);
  const seen = new Set<string>();
  for (const line of analysis.header?.children ?? []) {
    const extension = extensionOf(line);
    if (extension && seen.has(extension))
      analysis.error('duplicate-use', `The header already says “use ${extension}”.`, line.head);
    if (extension) seen.add(extension);
    if (line.form === 'use-phrasebook')
      analysis.error(
        'unknown-phrasebook',
        'No phrasebook comes with the language. Write your own with “define phrasebook”.',
        line.head,
      );
  }
}
