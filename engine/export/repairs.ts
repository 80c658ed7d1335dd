import { OLD_HEADER_KEYS } from '../language/forms/header';
import { insertChild, insertInHeader, insertTopText, removeLines } from '../syntax/placing';
import { childrenOf, closest, holeText, type Node } from '../syntax/tree';
import { type Change, insert, replace } from '../text/change';
import { toKey } from '../text/names';
import type { Conversion } from './conversion';

/** What Fretboard accepts and Sharpee does not, in any dialect. */

const fieldOf = ({ model }: Conversion, key: string): Node | undefined =>
  childrenOf(model.header, 'field').find((field) => holeText(field, 'key') === key);

function nodesFlagged(conversion: Conversion, code: string, ...forms: Node['form'][]): Node[] {
  const spans = conversion.story.diagnostics.filter((found) => found.code === code).map(({ span }) => span);
  return conversion
    .find(...forms)
    .filter(({ head }) => spans.some(({ file, start }) => file === head.file && start === head.start));
}

export function repairHeader(conversion: Conversion): void {
  const { header, draft } = conversion.model;
  const { title, authors } = draft.about;
  const change: Change[number][] = [];
  const unknown = nodesFlagged(conversion, 'unknown-field', 'field');
  for (const field of childrenOf(header, 'field')) {
    const { key, value } = field.holes;
    const renamed = OLD_HEADER_KEYS.get(key?.text ?? '');
    if (unknown.includes(field)) {
      change.push(removeLines(conversion, field));
      conversion.note('lost', `The header field ${conversion.cite(field)} is not one that Sharpee knows.`);
    } else if (renamed) change.push(replace(key!.span, renamed));
    else if (key?.text === 'authors' && value)
      change.push(
        replace(field.head, `authors:${['', ...authors].map((name) => name && `    ${name}`).join('\n')}`),
        ...field.children.map((line) => removeLines(conversion, line)),
      );
  }
  const missing = fieldOf(conversion, 'title') ? [] : [`title: ${title}`];
  if (!fieldOf(conversion, 'authors')) {
    const names = authors.length > 0 ? authors : [conversion.ask('author', 'The author’s name', 'Anonymous')];
    missing.push('authors:', ...names.map((name) => `  ${name}`));
  }
  const head = conversion.indented(['story', ...missing.map((line) => `  ${line}`)]);
  if (!header) change.push(insert(conversion.sources.main, 0, `${head}\n\n`));
  else if (missing.length > 0 || header.holes.title) change.push(replace(header.head, head));
  conversion.apply(change);
}

/** Sharpee 3.3 ignores a thing's own `on` rule for a story action, so each goes into a trait, with its scores. */
export function moveOwnRulesToTraits(conversion: Conversion): void {
  for (let skipped = 0; ;) {
    const rule = nodesFlagged(conversion, 'sharpee-own-on-rule', 'clause')[skipped];
    if (!rule) return;
    const owner = rule.parent!;
    const name = conversion.freeName(
      toKey(`${holeText(owner, 'name')!.replace(/^the /i, '')} ${holeText(rule, 'action')}`),
    );
    const scores = childrenOf(owner, 'score').filter((score) => {
      const awards = conversion.model.declared.get(score)?.[0]?.references ?? [];
      return awards.length > 0 && awards.every(({ node }) => closest(node, 'clause') === rule);
    });
    const body = [...scores.flatMap((score) => [conversion.text(score), '']), ...conversion.linesOf(rule)];
    const block = conversion.indented([
      `define trait ${name}`,
      ...body.map((line) => line && `  ${line}`),
      'end trait',
    ]);
    const moved = conversion.attempt([
      insertChild(conversion, owner, { form: 'composition', holes: { terms: [name] } }),
      ...[...scores, rule].map((node) => removeLines(conversion, node)),
      insertTopText(conversion, block, owner),
    ]);
    if (moved) continue;
    skipped++;
    conversion.note(
      'differs',
      `Sharpee 3.3 will not run ${conversion.cite(rule)} on ${holeText(owner, 'name')}. Move it into a trait.`,
    );
  }
}

export function declareMachines(conversion: Conversion): void {
  const isDeclared = conversion.find('use').some((use) => holeText(use, 'extension') === 'state-machines');
  if (isDeclared || conversion.find('define-machine').length === 0) return;
  conversion.apply([
    insertInHeader(conversion, conversion.model.header, { form: 'use', holes: { extension: 'state-machines' } }),
  ]);
}

/** A text hatch leaves a phrase to fill in, so that the markers that name it still compile. */
export function dropHatches(conversion: Conversion): void {
  conversion.apply(
    conversion.find('text-hatch', 'action-hatch', 'chain-hatch').map((hatch) => {
      const key = holeText(hatch, 'key');
      conversion.note(
        'lost',
        `Chord 4 has no hatches, so ${conversion.cite(hatch)} is dropped.${key ? ' A phrase stands in its place, for you to write.' : ''}`,
      );
      return key
        ? replace(hatch.span, conversion.indented([`define phrase ${key}`, '  …', 'end phrase']))
        : removeLines(conversion, hatch);
    }),
  );
}
