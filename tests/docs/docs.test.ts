import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { languageReference } from '../../engine/editing/reference';

const pages = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const examples = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```chord\n(.*?)```/gs)].map((match) => [page, match[1]!]),
);

test.each(examples)('the example in %s compiles cleanly', (_, text) => expect(compile(text!).diagnostics).toEqual([]));

test('the language page is the table of forms (run Vitest with -u to write it)', async () => {
  const sections = languageReference().map(([title, entries]) => {
    const items = entries.map(
      ({ label, help, spellings }) => `- **${label}.** ${help}\n${spellings.map((it) => `  - \`${it}\`\n`).join('')}`,
    );
    return `## ${title}\n\n${items.join('')}`;
  });
  const head =
    '# The language\n\nEvery form that Fretboard plays, generated from the table that the parser and the pickers use. Square brackets mark what may be left out.\n';
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot('../../docs/language.md');
});
