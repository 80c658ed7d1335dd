import type { Publication } from '../../engine/export/publication';
import { pageFor, planFrom, publishingNotes } from '../../engine/export/page';
import { mediaType, stemForTitle } from '../storage/paths';
import { inWorker } from './audit';
import { useAudit } from './audit-state';
import type { SoundCompilation } from './document';
import { CAPABILITIES } from './play';
import { download, readFile } from './projects/files';
import { rewardSettings } from './rewards';

export const PUBLISH_SECONDS = 8;

function dataUrl(path: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([readFile(path)!], { type: mediaType(path) }));
  return new Promise((resolve, reject) =>
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror: () => reject(reader.error) }),
  );
}

/** Downloads the game, and gives what the designer should know about it. */
export async function publish(story: SoundCompilation): Promise<string[]> {
  const { program } = story;
  const settings = rewardSettings.get();
  const known = useAudit.getState();
  const report =
    known.story === story &&
    known.report?.routesComplete &&
    known.isRunning === false &&
    JSON.stringify(settings.thresholds) === '[50,75,90]'
      ? known.report
      : await inWorker((searcher) =>
          searcher.audit(program, program.scores.length > 0 ? PUBLISH_SECONDS : 0, {
            thresholds: settings.thresholds,
            huntsDeadEnds: false,
            capabilities: CAPABILITIES,
          }),
        ).result;
  const paths = [
    ...new Set(program.assets.flatMap(({ path }) => (path && readFile(path) && mediaType(path) ? [path] : []))),
  ];
  const publication: Publication = {
    program,
    plan: planFrom(report, settings),
    media: await Promise.all(paths.map(async (path) => [path, await dataUrl(path)] as const)),
  };
  download(`${stemForTitle(program.about.title)}.html`, pageFor(publication, (await import('virtual:player')).default));
  return publishingNotes(publication);
}
