import { type MediaKind, mediaKindOf } from '../../language/media-types';
import { PRONOUN_CASES, type PronounCase } from '../../language/words';
import type { Asset, Channel, Program, Projection } from '../program/program';
import { childOf, childrenOf, hasRole, type Node } from '../syntax/tree';
import { replace } from '../text/change';
import type { Sources } from '../text/sources';
import { nearest } from '../text/suggest';
import { quote, series, withArticle } from '../text/wording';
import { type Analysis, present } from './analysis';
import { resolvePath } from './imports';
import { lowerInlineProse, lowerProse } from './phrases';
import { resolvePhrase } from './references';

/** The warnings of a sound or image that will not play. */
export const MEDIA_FAULTS = ['missing-media', 'wrong-media'] as const;

export interface MediaFault {
  readonly code: (typeof MEDIA_FAULTS)[number];
  readonly problem: string;
  /** The path that was probably meant. */
  readonly meant?: string | undefined;
}

/** Where a written path may lead. Sharpee keeps media in a folder named `assets` beside the story. */
export function mediaCandidates(main: string, written: string): string[] {
  return [written, `assets/${written}`].flatMap((path) => resolvePath(main, path) ?? []);
}

function findMedia({ main, media }: Sources, written: string): string | undefined {
  return mediaCandidates(main, written).find((path) => media?.has(path));
}

function likelyMeant({ media = new Set() }: Sources, kind: MediaKind, written: string): string | undefined {
  const stemOf = (path: string): string => path.replace(/^.*\/|\.[^./]+$/g, '').toLowerCase();
  const paths = [...media].filter((path) => mediaKindOf(path) === kind);
  const namesakes = paths.filter((path) => stemOf(path) === stemOf(written));
  return nearest(written, namesakes) ?? namesakes[0] ?? nearest(written, paths);
}

/** Why a path cannot give a sound or an image, whatever the project comes to hold. */
export function wrongKind({ main, files }: Sources, kind: MediaKind, written: string): string | undefined {
  const actual = mediaKindOf(written);
  if (files.has(resolvePath(main, written) ?? '')) return `${quote(written)} is story text, not ${withArticle(kind)}.`;
  return actual && actual !== kind
    ? `${quote(written)} is ${withArticle(actual)}, not ${withArticle(kind)}.`
    : undefined;
}

export function mediaFault(sources: Sources, kind: MediaKind, written: string): MediaFault | undefined {
  const wrong = wrongKind(sources, kind, written);
  if (!wrong && (!sources.media || findMedia(sources, written))) return undefined;
  return {
    code: wrong ? 'wrong-media' : 'missing-media',
    problem: wrong ?? `The project has no ${kind} ${quote(written)}.`,
    meant: likelyMeant(sources, kind, written),
  };
}

function mediaPath(analysis: Analysis, node: Node, kind: MediaKind): string | undefined {
  const hole = hasRole(node, 'asset') ? node.holes.path : undefined;
  if (!hole) return undefined;
  const path = resolvePath(analysis.sources.main, hole.text);
  if (path === undefined)
    return analysis.error('media-outside', 'A sound or image must be inside the story’s folder.', hole.span);
  const fault = mediaFault(analysis.sources, kind, hole.text);
  if (fault) {
    const { code, problem, meant } = fault;
    const message = `${problem} The story plays without it.`;
    if (meant === undefined) analysis.warn(code, message, hole.span);
    else
      analysis.warn(code, `${message} Did you mean ${quote(meant)}?`, hole.span, {
        title: `Change to ${quote(meant)}`,
        change: [replace(hole.span, `"${meant}"`)],
      });
  }
  return findMedia(analysis.sources, hole.text) ?? path;
}

export function lowerAssets(analysis: Analysis): Asset[] {
  return (['sound', 'music', 'image'] as const).flatMap((kind) =>
    analysis.all(kind).map(({ node, name }): Asset => {
      const heard = childrenOf(node, 'heard').flatMap((line) => {
        const inline = line.holes.text && lowerInlineProse(analysis, line, line.holes.text);
        const texts = present([inline, ...childrenOf(line, 'prose').map((prose) => lowerProse(analysis, prose))]);
        const whole = texts[0] && { site: texts[0].site, text: texts.map(({ text }) => text).join(' ') };
        return whole ? [[line.holes.afar ? 'heardFromAfar' : 'heard', whole]] : [];
      });
      return {
        site: analysis.site(node),
        kind,
        name,
        path: mediaPath(analysis, node, kind === 'image' ? 'image' : 'sound'),
        ...Object.fromEntries(heard),
      };
    }),
  );
}

function projectionOf(
  analysis: Analysis,
  node: Node<'channel-record' | 'channel-return' | 'record-member'>,
): Projection {
  if (node.form === 'channel-record')
    return {
      kind: 'record',
      members: childrenOf(node, 'record-member').map((member) => ({
        name: member.holes.name?.text ?? '',
        list: member.holes.list !== undefined,
        value: projectionOf(analysis, member),
      })),
    };
  const { phrase, template, field } = node.holes;
  if (phrase) return { kind: 'phrase', text: resolvePhrase(analysis, phrase, node) ?? '' };
  return template ? { kind: 'template', text: template.text } : { kind: 'field', text: field?.text ?? '' };
}

export function lowerChannels(analysis: Analysis): Channel[] {
  return analysis.all('channel').flatMap(({ node, name }) => {
    const [returns] = childrenOf(node, 'channel-return', 'channel-record');
    if (!returns)
      return analysis.error('channel-needs-return', 'A channel needs a “return … from ‹event›” line.', node.head) ?? [];
    const mode = childOf(node, 'channel-mode')?.holes.mode?.text ?? 'replace';
    return [
      {
        site: analysis.site(node),
        name,
        mode,
        gatedBy: childOf(node, 'channel-gate')?.holes.capability?.text,
        event: returns.holes.event?.text ?? '',
        returns: projectionOf(analysis, returns),
      },
    ];
  });
}

export function lowerPronounSets(analysis: Analysis): Program['pronounSets'] {
  return analysis.all('pronouns').map(({ node, name }) => {
    const forms = Object.fromEntries(
      childrenOf(node, 'pronoun-case').map((line) => [line.holes.case?.text, line.holes.word?.text]),
    ) as Record<PronounCase, string>;
    const missing = PRONOUN_CASES.filter((which) => !forms[which]);
    if (missing.length > 0 && !node.children.some(({ broken }) => broken))
      analysis.error('pronouns-incomplete', `This set lacks ${series(missing.map(quote), 'and')}.`, node.head);
    return { site: analysis.site(node), name, forms };
  });
}
