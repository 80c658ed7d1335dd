import type { Site } from '../compiler/program/ids';
import type { Node } from '../compiler/syntax/tree';
import type { Position } from '../compiler/text/span';
import type { QueryContext } from '../service/context';

/** A site means something only in the valid revision that it came from. */
export interface SiteRef {
  readonly site: Site;
  readonly revision: number;
}

/**
 * Where a site was written, in the text of its own revision, from which the studio can follow it through later edits.
 * There is nothing once another revision has been valid.
 */
export function lineOfSite(
  { lastValid }: QueryContext,
  { site, revision }: SiteRef,
): (Position & { readonly length: number }) | undefined {
  const head = lastValid?.revision === revision ? lastValid.model.sites[site]?.head : undefined;
  return head && { file: head.file, offset: head.start, length: head.end - head.start };
}

/** The line itself, if the text is still that of the site's revision. */
export function nodeOfSite({ story }: QueryContext, { site, revision }: SiteRef): Node | undefined {
  return story.revision === revision ? story.model.sites[site] : undefined;
}

/** There is none while the text has errors. */
export function siteOfLine({ story }: QueryContext, { line }: { readonly line: Node }): SiteRef | undefined {
  const site = story.program && story.model.siteOf.get(line);
  return site === undefined ? undefined : { site, revision: story.revision };
}
