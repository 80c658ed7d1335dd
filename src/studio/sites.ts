import type { SiteRef } from '../../engine/playtest/sites';
import type { TextRef } from '../../engine/service/references';
import type { Project } from './project';

/** Goes to the line that a site was written as, if that is still there. */
export async function revealSite({ story, revisions, selection }: Project, ref: SiteRef, by: string): Promise<void> {
  const found = await story.ask('lineOfSite', ref);
  if (!found) return;
  const { file, offset, length } = found;
  const line = revisions.follow<TextRef>({
    ref: 'text',
    file,
    start: offset,
    end: offset + length,
    revision: ref.revision,
  });
  if (line) selection.reveal(line, by);
}
