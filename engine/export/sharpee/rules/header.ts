import { fieldLines, headerField } from '../../../compiler/analysis/header';
import { HEADER_KEYS, OLD_HEADER_KEYS } from '../../../language/forms/header';
import { removeLines } from '../../../compiler/syntax/placing';
import type { ValidNode } from '../../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../../compiler/text/change';
import { quote, series } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { dropping, replacing } from '../edits';
import { validAs } from '../nodes';
import { findingsAmong, type SharpeeRule } from '../rule';
import { nested, type StoryView } from '../story-view';

const REQUIRED_KEYS = ['title', 'authors'];

function completeHeader(view: StoryView, additions: Additions, missing: readonly string[]): Change {
  const { header, draft } = view.model;
  const { title, authors } = draft.about;
  const lines = missing.flatMap((key) => {
    if (key === 'title') return `title: ${title}`;
    const names = authors.length > 0 ? authors : [additions.ask('author', 'The author’s name', 'Anonymous')];
    return ['authors:', ...nested(names)];
  });
  if (!header) return [insert(view.sources.main, 0, `${view.indented(['story', ...nested(lines)])}\n\n`)];
  const empty = missing.flatMap((key) => headerField(header, key) ?? []);
  return [replace(header.head, view.indented(['story', ...nested(lines)])), ...empty.map((f) => removeLines(view, f))];
}

export const headerFields: SharpeeRule = {
  code: 'sharpee-header',
  inSharpee: 'refused',
  find: (view) => {
    const { header, declarations } = view.model;
    const missing = REQUIRED_KEYS.filter((key) => fieldLines(headerField(header, key)).length === 0);
    const node = header ?? declarations[0];
    if (!node || (missing.length === 0 && !validAs(header, 'story')?.holes.title)) return [];
    return [
      {
        node,
        problem: 'Sharpee needs a “story” header with “title:” and “authors:” on lines under it.',
        repair: { does: 'writes them', change: (additions) => completeHeader(view, additions, missing) },
      },
    ];
  },
};

export const oldFields: SharpeeRule = {
  code: 'sharpee-old-field',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('field'), (node) => {
      const { key } = node.holes;
      const renamed = OLD_HEADER_KEYS.get(key.text);
      return (
        renamed !== undefined && {
          node,
          problem: `Sharpee now calls this field ${quote(renamed)}.`,
          repair: replacing('renames it', key, renamed),
        }
      );
    }),
};

export const inlineAuthors: SharpeeRule = {
  code: 'sharpee-authors',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('field'), (node) => {
      const key = node.holes.key.text;
      return (
        (key === 'authors' || key === 'testers') &&
        node.holes.value && {
          node,
          problem: `Sharpee wants each of the ${key} on an indented line of their own.`,
          repair: {
            does: 'moves them there',
            change: () => [view.replaceLines(node, [`${key}:`, ...nested(fieldLines(node))])],
          },
        }
      );
    }),
};

/** The fields that take one of a few words. */
const CHOICES: ReadonlyMap<string, readonly string[]> = new Map([
  ['publish-source', ['yes', 'no', 'true', 'false']],
  ['auto-assertion', ['all-emitted-text', 'room-description', 'room-name-and-description']],
]);

function objectionTo(field: ValidNode<'field'>): string | undefined {
  const key = field.holes.key.text;
  const choices = CHOICES.get(key);
  if (choices?.includes(fieldLines(field).join(' ')) === false)
    return `Sharpee takes only ${series(choices.map(quote), 'or')} here.`;
  if (key === 'testers' && fieldLines(field).length === 0) return 'Sharpee refuses a list of testers that is empty.';
  const isKnown = OLD_HEADER_KEYS.has(key) || HEADER_KEYS.some((known) => known === key);
  return isKnown ? undefined : 'Sharpee refuses a header field that it does not know.';
}

export const unknownFields: SharpeeRule = {
  code: 'sharpee-field',
  inSharpee: 'refused',
  warning: 'unknown-field',
  find: (view) =>
    findingsAmong(view.find('field'), (node) => {
      const problem = objectionTo(node);
      return problem !== undefined && { node, problem, repair: dropping(view, node) };
    }),
};

export const version: SharpeeRule = {
  code: 'sharpee-version',
  inSharpee: 'refused',
  find: (view) => {
    const node = validAs(headerField(view.model.header, 'story-version'), 'field');
    const written = fieldLines(node).join(' ');
    const [, major, minor = '0', patch = '0', tag = ''] =
      /^"?v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(-[a-z\d.-]+)?"?$/i.exec(written) ?? [];
    const padded = `${major}.${minor}.${patch}${tag}`;
    if (!node || node.holes.value?.text === padded) return [];
    const line = `${node.holes.key.text}: ${padded}`;
    return [
      {
        node,
        problem: 'Sharpee only loads a story whose version has three numbers.',
        repair: major ? replacing(`writes ${padded}`, node, line) : dropping(view, node),
      },
    ];
  },
};

export const loneWord: SharpeeRule = {
  code: 'sharpee-lone-word',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(['description', 'prologue'], (key) => {
      const node = validAs(headerField(view.model.header, key), 'field');
      const value = node?.holes.value;
      return (
        node &&
        value &&
        /^[a-z][a-z\d-]*$/.test(value.text) &&
        node.children.length === 0 &&
        view.referencesIn(node).length === 0 && {
          node,
          problem: 'Sharpee reads a lone word here as the name of a phrase.',
          repair: replacing('adds a full stop', value, `${value.text}.`),
        }
      );
    }),
};
