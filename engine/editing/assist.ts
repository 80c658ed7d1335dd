import type { Context } from '../language/context';
import type { Model, StorySymbol } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { FORMS } from '../language/forms';
import { patternsOf, spellingsOf } from '../language/spelling';
import { candidatesAt } from '../compiler/syntax/candidates';
import { Matcher } from '../compiler/syntax/matcher';
import { tokenize } from '../compiler/syntax/tokens';
import { hasRole, type Node, nodeAt, walk } from '../compiler/syntax/tree';
import { lineStart } from '../compiler/text/lines';
import { textOf } from '../compiler/text/sources';
import { covers, type Position, type Span } from '../compiler/text/span';
import { addableForms } from './offers';
import { type Option, optionsFor } from './options';

/** What a source editor asks. */

export function symbolAt(
  model: Model,
  position: Position,
): { readonly symbol: StorySymbol; readonly span: Span } | undefined {
  const declared = [...model.symbols.values()].find(({ span }) => covers(span, position));
  return declared
    ? { symbol: declared, span: declared.span }
    : model.references.find(({ span }) => covers(span, position));
}

export interface Completion extends Option {
  /** Where the text that it replaces begins. */
  readonly from: number;
  readonly isKeyword: boolean;
}

/** The block that a line at this indentation would belong to. */
function blockAt({ model, sources }: Compilation, { file, offset }: Position, indent: number): Node | undefined {
  const text = textOf(sources, file);
  const above = text.slice(0, lineStart(text, offset)).trimEnd().length;
  let node = nodeAt(model.trees.get(file)?.nodes ?? [], { file, offset: above });
  while (
    node &&
    (node.inline ||
      !FORMS[node.form].body ||
      node.head.start - lineStart(text, node.head.start) >= indent ||
      (node.end && node.end.end <= above))
  )
    node = node.parent;
  return node;
}

/** Finds what could come next by asking the parser what it expected where the line stops. */
export function completionsAt(story: Compilation, position: Position): Completion[] {
  const { model, sources } = story;
  const text = textOf(sources, position.file);
  const start = lineStart(text, position.offset);
  const line = text.slice(start, position.offset);
  const block = blockAt(story, position, line.length - line.trimStart().length);
  const context = (block ? FORMS[block.form].body : 'file') as Context;
  const marker = /\{([\w-]*)$/.exec(line)?.[1];
  if (marker !== undefined)
    return optionsFor({ model, at: block, form: 'phrase', name: 'phrase', others: {} }).map((option) => ({
      ...option,
      from: position.offset - marker.length,
      isKeyword: false,
    }));
  if (['prose', 'variants', 'lines', 'opaque'].includes(context)) return [];
  const place = (context as string) === 'alternatives' ? 'statement' : context;
  const tokens = tokenize(line, start);
  const whole = /[\p{L}\p{N}_-]$/u.test(line) ? tokens.length - 1 : tokens.length;
  const found = new Map<string, Completion>();
  if (whole === 0) {
    const from = tokens[0]?.start ?? position.offset;
    for (const form of addableForms(model, place, block))
      for (const value of spellingsOf(FORMS[form]).flatMap(
        (spelling) => /^[a-z][a-z -]*/.exec(spelling)?.[0].trim() ?? [],
      ))
        found.set(value, { value, detail: FORMS[form].help, from, isKeyword: true });
    const own = addableForms(model, place, block).flatMap((form) =>
      patternsOf(FORMS[form]).map(({ parts }) => ({ form, parts })),
    );
    for (const { form, parts } of [...candidatesAt(place, ''), ...own]) {
      if (parts[0]?.kind === 'hole')
        for (const words of parts[0].choices ?? [])
          found.set(words.join(' '), { value: words.join(' '), detail: FORMS[form].help, from, isKeyword: true });
    }
    if (place === 'create')
      for (const option of optionsFor({ model, at: block, form: 'trait-use', name: 'trait', others: {} }))
        found.set(option.value, { ...option, from, isKeyword: false });
  }
  // A name may be several words, so the last few are each tried as its beginning.
  for (let count = whole; count > 0 && count > whole - 4; count--) {
    const from = tokens[count]?.start ?? position.offset;
    const typed = text.slice(from, position.offset).toLowerCase();
    const before = [
      ...tokens.slice(0, count),
      { kind: 'open-string', text: '"', start: from, end: from, bit: 0 } as const,
    ];
    const matcher = new Matcher(position.file, before, true);
    matcher.match(candidatesAt(place, tokens[0]?.text ?? ''), 0, before.length, true);
    for (const { expected, form, holes } of matcher.failure?.at === count ? matcher.failure.attempts : []) {
      const others = Object.fromEntries(Object.entries(holes).map(([name, hole]) => [name, hole.text]));
      let options: readonly Option[] = [];
      if (expected.kind === 'literal') options = [{ value: expected.text }];
      else if (expected.kind === 'hole' && !FORMS[form].unplayed && !FORMS[form].roles?.includes('inert'))
        options = optionsFor({ model, at: block, form, name: expected.name, others });
      for (const option of options)
        if (
          (count === whole || option.value.toLowerCase().startsWith(typed)) &&
          /\w/.test(option.value) &&
          !found.has(option.value)
        )
          found.set(option.value, { ...option, from, isKeyword: expected.kind === 'literal' });
    }
  }
  return [...found.values()];
}

export type Colour =
  'keyword' | 'entity' | 'phrase' | 'score' | 'rule' | 'arc' | 'number' | 'string' | 'prose' | 'comment' | 'word';

const COLOURS: Readonly<Partial<Record<string, Colour>>> = {
  entity: 'entity',
  subject: 'entity',
  place: 'entity',
  phrase: 'phrase',
  message: 'phrase',
  phrasebook: 'phrase',
  score: 'score',
  number: 'number',
  string: 'string',
  rest: 'string',
  choice: 'keyword',
  action: 'rule',
  trait: 'rule',
  condition: 'rule',
  'named-condition': 'rule',
  arc: 'arc',
  chapter: 'arc',
  step: 'arc',
};

/** Colours for the declarations that touch a stretch of a file. Later spans lie within earlier ones, and win. */
export function coloursIn(
  model: Model,
  { file, start, end }: Span,
): { readonly span: Span; readonly colour: Colour }[] {
  const spans: { span: Span; colour: Colour }[] = [];
  for (const declaration of model.trees.get(file)?.nodes ?? []) {
    if (declaration.span.end < start || declaration.span.start > end) continue;
    walk(declaration, (node) => {
      if (node.form === 'unknown' || node.form === 'alternative') return;
      if (hasRole(node, 'text'))
        return void spans.push({
          span: node.span,
          colour: node.form === 'comment' || node.form === 'prose' ? node.form : 'string',
        });
      spans.push(
        { span: node.head, colour: 'keyword' },
        ...(node.end ? [{ span: node.end, colour: 'keyword' as const }] : []),
      );
      for (const hole of Object.values(node.holes).flatMap((found) => found?.items ?? found ?? []))
        if (!hole.node)
          spans.push({ span: hole.span, colour: COLOURS[hole.spec.declares ?? hole.spec.type] ?? 'word' });
    });
  }
  return [
    ...spans,
    ...model.references
      .filter(({ node, span }) => node.form === 'prose' && span.file === file && span.start >= start && span.end <= end)
      .map(({ span }) => ({ span: { file, start: span.start - 1, end: span.end + 1 }, colour: 'phrase' as const })),
  ];
}
