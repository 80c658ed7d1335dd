import { PRONOUN_CASES, type PronounCase } from '../../language/words';
import type { Asset, Channel, Program, Projection } from '../program/program';
import { childOf, childrenOf, holeText, type Node } from '../syntax/tree';
import { quote, series } from '../text/wording';
import type { Analysis } from './analysis';
import { resolvePath } from './imports';
import { lowerProse } from './phrases';
import { resolvePhrase } from './references';

function mediaPath(analysis: Analysis, node: Node): string | undefined {
  const hole = node.holes.path;
  if (!hole) return undefined;
  const path = resolvePath(analysis.sources.main, hole.text);
  const { media } = analysis.sources;
  if (path === undefined)
    return analysis.error('media-outside', 'A sound or image must be inside the story’s folder.', hole.span);
  // Sharpee keeps media in a folder of that name beside the story.
  const found = [path, resolvePath(analysis.sources.main, `assets/${hole.text}`)!].find((candidate) =>
    media?.has(candidate),
  );
  if (media && !found)
    analysis.warn(
      'missing-media',
      `The project has no file ${quote(hole.text)}. The story plays without it.`,
      hole.span,
    );
  return found ?? path;
}

export function lowerAssets(analysis: Analysis): Asset[] {
  return (['sound', 'music', 'image'] as const).flatMap((kind) =>
    analysis.all(kind).map(({ node, name }) => {
      const heard = childrenOf(node, 'heard').flatMap((line) =>
        line.children.map((prose) => [line.holes.afar ? 'heardFromAfar' : 'heard', lowerProse(analysis, prose)]),
      );
      return {
        site: analysis.site(node),
        kind,
        name,
        path: mediaPath(analysis, node),
        ...Object.fromEntries(heard),
      } as Asset;
    }),
  );
}

function projectionOf(analysis: Analysis, node: Node): Projection {
  if (node.form === 'channel-record')
    return {
      kind: 'record',
      members: childrenOf(node, 'record-member').map((member) => ({
        name: holeText(member, 'name') ?? '',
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
    const mode = (holeText(childOf(node, 'channel-mode'), 'mode') ?? 'replace') as Channel['mode'];
    return [
      {
        site: analysis.site(node),
        name,
        mode,
        gatedBy: holeText(childOf(node, 'channel-gate'), 'capability'),
        event: holeText(returns, 'event') ?? '',
        returns: projectionOf(analysis, returns),
      },
    ];
  });
}

export function lowerPronounSets(analysis: Analysis): Program['pronounSets'] {
  return analysis.all('pronouns').map(({ node, name }) => {
    const forms = Object.fromEntries(
      childrenOf(node, 'pronoun-case').map((line) => [holeText(line, 'case'), holeText(line, 'word')]),
    ) as Record<PronounCase, string>;
    const missing = PRONOUN_CASES.filter((which) => !forms[which]);
    if (missing.length > 0 && !node.children.some(({ broken }) => broken))
      analysis.error('pronouns-incomplete', `This set lacks ${series(missing.map(quote), 'and')}.`, node.head);
    return { site: analysis.site(node), name, forms };
  });
}
