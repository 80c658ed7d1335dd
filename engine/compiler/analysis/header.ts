import { HEADER_KEYS, OLD_HEADER_KEYS } from '../../language/forms/header';
import { isOneOf } from '../../language/words';
import type { Counter, Ladder, Metadata, Owner, Program, Score } from '../program/program';
import type { Prose } from '../program/text';
import { childOf, childrenOf, childrenWith, type Node } from '../syntax/tree';
import { foldName } from '../text/names';
import { quote } from '../text/wording';
import type { Analysis } from './analysis';
import type { StorySymbol } from './model';
import { resolvePhrase } from './references';
import { readNumber } from './values';

/** A header field's value, and then its indented lines. */
export function fieldLines(field: Node | undefined): string[] {
  if (field?.form !== 'field') return [];
  const lines = childrenOf(field, 'text-line').map(({ holes }) => holes.text.text);
  return field.holes.value ? [field.holes.value.text, ...lines] : lines;
}

export function headerField(header: Node | undefined, key: string): Node<'field'> | undefined {
  return childrenOf(header, 'field').find(
    ({ holes }) => holes.key && (OLD_HEADER_KEYS.get(holes.key.text) ?? holes.key.text) === key,
  );
}

export function lowerMetadata(analysis: Analysis): Metadata {
  const { header } = analysis;
  for (const other of analysis.declarationsOf('story').slice(1))
    analysis.error('duplicate-header', 'A story has one header. Join this to the first.', other.head);
  for (const { holes } of childrenOf(header, 'field')) {
    if (!holes.key || OLD_HEADER_KEYS.has(holes.key.text) || isOneOf(HEADER_KEYS, holes.key.text)) continue;
    analysis.unknown(
      'unknown-field',
      `The header has no field ${quote(holes.key.text)}.`,
      holes.key,
      () => HEADER_KEYS,
      undefined,
      'warning',
    );
  }
  const text = (key: string): string | undefined => fieldLines(headerField(header, key)).join(' ') || undefined;
  const prose = (key: string): Prose | undefined => {
    const field = headerField(header, key);
    const value = field?.holes.value;
    const phrase = value && analysis.find('phrase', value.text);
    if (phrase) analysis.refer(phrase, value.span, field);
    return field && { site: analysis.site(field), text: phrase ? `{${phrase.name}}` : (text(key) ?? '') };
  };
  const author = header?.holes.author?.text;
  const authors = headerField(header, 'authors');
  return {
    title: text('title')?.replace(/^"([^"]*)"$/, '$1') ?? header?.holes.title?.text ?? 'Untitled',
    authors: author ? [author] : fieldLines(authors),
    id: text('id'),
    ifid: text('ifid'),
    version: text('story-version'),
    description: prose('description'),
    prologue: prose('prologue'),
  };
}

function lowerLadder(analysis: Analysis, use: Node<'use-scoring' | 'use-hunger'>): Ladder {
  const [points, names] = [new Set<number>(), new Set<string>()];
  const rungs = childrenWith(use, 'band').flatMap((node) => {
    const { name, at, says } = node.holes;
    if (!name || !at) return [];
    const value = readNumber(analysis, at);
    if (points.has(value)) analysis.error('duplicate-threshold', `Another rung already stands at ${value}.`, at.span);
    else if (names.has(foldName(name.text)))
      analysis.error('duplicate-rank', `There is already a rung called ${quote(name.text)}.`, name.span);
    points.add(value);
    names.add(foldName(name.text));
    return [
      {
        site: analysis.site(node),
        name: name.text,
        at: value,
        says: says && resolvePhrase(analysis, says, node),
      },
    ];
  });
  return {
    site: analysis.site(use),
    announce: use.holes.announce?.text ?? 'all',
    rungs: rungs.sort((a, b) => a.at - b.at),
  };
}

export function lowerMeters(analysis: Analysis): Pick<Program, 'ranks' | 'hunger'> {
  const [scoring, hunger] = [childOf(analysis.header, 'use-scoring'), childOf(analysis.header, 'use-hunger')];
  const [grows, fatal] = [childOf(hunger, 'hunger-grows')?.holes.amount, childOf(hunger, 'hunger-fatal')?.holes.at];
  return {
    ...(scoring && { ranks: lowerLadder(analysis, scoring) }),
    ...(hunger && {
      hunger: {
        ...lowerLadder(analysis, hunger),
        grows: grows ? readNumber(analysis, grows) : 0,
        fatal: fatal && readNumber(analysis, fatal),
      },
    }),
  };
}

function scoreOwner(owner: StorySymbol | undefined): Owner {
  if (owner?.kind === 'entity') return { kind: 'entity', entity: owner.index };
  if (owner?.kind === 'trait') return { kind: 'trait', trait: owner.index };
  return owner ? { kind: 'action', action: owner.index } : { kind: 'story' };
}

export function lowerScores(analysis: Analysis): Score[] {
  return analysis.all('score').map(({ node, name, owner }) => {
    const worth = node.holes.worth ? readNumber(analysis, node.holes.worth) : 0;
    if (node.holes.worth && worth < 0)
      analysis.error('negative-score', 'A score cannot be worth less than nothing.', node.holes.worth.span);
    const prefix = owner ? `${owner.kind === 'entity' ? '' : `${owner.kind}.`}${owner.name}.` : '';
    return {
      site: analysis.site(node),
      name,
      worth,
      id: prefix + name,
      owner: scoreOwner(owner),
    };
  });
}

export function lowerCounters(analysis: Analysis): Counter[] {
  return analysis.all('counter').map(({ node, name, owner }) => {
    const [starts, min, max] = [node.holes.starts, node.holes.min, node.holes.max].map(
      (hole) => hole && readNumber(analysis, hole),
    );
    if (node.holes.min && min !== undefined && max !== undefined && min > max)
      analysis.error('counter-bounds', 'Write the lower bound first.', node.holes.min.span);
    return {
      site: analysis.site(node),
      name: foldName(name),
      owner: owner?.index,
      starts: Math.min(max ?? Infinity, Math.max(min ?? -Infinity, starts ?? 0)),
      min,
      max,
    };
  });
}
