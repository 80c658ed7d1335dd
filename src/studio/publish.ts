import type { Publication } from '../../engine/export/publication';
import { download } from '../storage/download';
import type { Bytes } from '../storage/files';
import { mediaType, stemForTitle } from '../storage/paths';
import type { Project } from './project';
import { rewardSettingsIn } from './rewards';
import { makePage } from './searches';

export const PUBLISH_SECONDS = 8;

function dataUrl(bytes: Bytes, type: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type }));
  return new Promise((resolve, reject) =>
    Object.assign(reader, { onload: () => resolve(String(reader.result)), onerror: () => reject(reader.error) }),
  );
}

async function embedded({ media }: Project, paths: readonly string[]): Promise<Publication['media']> {
  const urls: [string, string][] = [];
  for (const path of paths) {
    const [bytes, type] = [media.read(path), mediaType(path)];
    if (bytes && type) urls.push([path, await dataUrl(bytes, type)]);
  }
  return urls;
}

/** Downloads the game, and gives what the designer should know about it. */
export async function publish(project: Project): Promise<readonly string[]> {
  const { story, drafts, revisions, document, audit, signal } = project;
  await drafts.flush();
  const current = revisions.current();
  const valid = await story.ask('validStory', undefined);
  if (valid?.revision !== current) throw new Error('The story has errors.');
  const known = audit.getState().isRunning ? undefined : audit.reportOn(current);
  const { title, page, notes } = await makePage(
    { sources: valid.sources, seconds: PUBLISH_SECONDS, signal },
    {
      settings: rewardSettingsIn(document.getState().sidecar.settings),
      report: known?.routesComplete ? known : undefined,
      media: await embedded(project, valid.assets),
      player: (await import('virtual:player')).default,
    },
  );
  download(`${stemForTitle(title)}.html`, page);
  return notes;
}
