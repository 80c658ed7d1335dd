import type { AuditReport } from '../../engine/audit/report';
import type { Publication } from '../../engine/export/publication';
import type { ValidStory } from '../../engine/playtest/valid-story';
import type { Translation } from '../../engine/script/translation';
import { download } from '../storage/download';
import type { Bytes } from '../storage/files';
import { kindOf, mediaType, stemForTitle } from '../storage/paths';
import { presentationIn, rewardNamesIn } from './presentation';
import type { Project } from './project';
import { rewardSettingsIn } from './rewards';
import { makePage, type PublishedPage, searchToPublish } from './searches';

export { wasStopped } from '../workers/connect';
export type GameFile = 'html' | 'zip';

export const PUBLISH_SECONDS = 8;

/** One revision of the story on its way to players. */
export interface Edition {
  readonly revision: number;
  /** The search, which starts at once. */
  readonly searched: Promise<AuditReport>;
  /** The page by the settings as they now are, with its sounds left empty. It does not wait for the search. */
  preview(report: AuditReport | undefined, signal: AbortSignal): Promise<PublishedPage>;
  /** Gives what the designer should know about that kind of file. */
  download(file: GameFile): Promise<string | undefined>;
}

function dataUrl(bytes: Bytes, type: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type }));
  return new Promise((resolve, reject) =>
    Object.assign(reader, { onload: () => resolve(String(reader.result)), onerror: () => reject(reader.error) }),
  );
}

async function embedded({ media }: Project, paths: Iterable<string>, isSilent: boolean): Promise<Publication['media']> {
  const urls: [string, string][] = [];
  for (const path of paths) {
    const [bytes, type] = [media.read(path), mediaType(path)];
    if (!bytes || !type) continue;
    urls.push([path, isSilent && kindOf(path) === 'sound' ? `data:${type},` : await dataUrl(bytes, type)]);
  }
  return urls;
}

async function pageOf(
  project: Project,
  { sources, assets, translation }: ValidStory & { readonly translation: Translation | undefined },
  { report, isSilent, signal }: { report: AuditReport | undefined; isSilent: boolean; signal: AbortSignal },
): Promise<PublishedPage> {
  const { settings } = project.document.getState().sidecar;
  const presentation = presentationIn(settings);
  const paths = new Set(presentation.cover ? [...assets, presentation.cover] : assets);
  const publishing = {
    settings: rewardSettingsIn(settings),
    names: rewardNamesIn(settings),
    presentation,
    report,
    translation,
    media: await embedded(project, paths, isSilent),
    player: (await import('virtual:player')).default,
  };
  return makePage(sources, publishing, signal);
}

/** The edition is of the text and the stars as they now are. Its work ends when `signal` aborts. */
export async function startEdition(project: Project, signal: AbortSignal, translation?: Translation): Promise<Edition> {
  const { story, drafts, revisions, document, audit } = project;
  await drafts.flush();
  const asked = revisions.current();
  const valid = await story.ask('validStory', undefined);
  if (!valid || valid.revision < asked) throw new Error('The story has errors.');
  const [{ revision }, edited] = [valid, { ...valid, translation }];
  const known = translation || audit.getState().isRunning ? undefined : audit.reportOn(revision);
  const { thresholds } = rewardSettingsIn(document.getState().sidecar.settings);
  const searched = known?.routesComplete
    ? Promise.resolve(known)
    : searchToPublish({ sources: valid.sources, seconds: PUBLISH_SECONDS, signal }, thresholds, translation);
  // An edition may be given up before anything waits for its search.
  searched.catch(() => undefined);
  return {
    revision,
    searched,
    preview: (report, until) => pageOf(project, edited, { report, isSilent: true, signal: until }),
    async download(file) {
      await drafts.flush();
      const { title, page } = await pageOf(project, edited, { report: await searched, isSilent: false, signal });
      const name = [stemForTitle(title), translation?.locale ?? [], file].flat().join('.');
      if (file === 'html') return void download(name, page);
      const { writeGameZip, zipWarning } = await import('../storage/game-zip');
      download(name, await writeGameZip(new Uint8Array(await page.arrayBuffer())));
      return zipWarning(page.size);
    },
  };
}
