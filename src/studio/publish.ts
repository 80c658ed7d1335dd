import type { AuditReport } from '../../engine/audit/report';
import { pageFor, planFrom, type Publication, publishingNotes } from '../../engine/export/page';
import type { RewardSettings } from '../../engine/rewards/plan';
import { DEFAULT_THRESHOLDS } from '../../engine/rewards/stars';
import { download } from '../storage/download';
import type { Bytes } from '../storage/files';
import { mediaType, stemForTitle } from '../storage/paths';
import type { Project } from './project';
import { rewardSettingsIn } from './rewards';
import { searchStory } from './searches';
import type { ValidCompilation } from './story';

export const PUBLISH_SECONDS = 8;

function dataUrl(bytes: Bytes, type: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type }));
  return new Promise((resolve, reject) =>
    Object.assign(reader, { onload: () => resolve(String(reader.result)), onerror: () => reject(reader.error) }),
  );
}

async function routesOf(
  { audit, signal }: Project,
  story: ValidCompilation,
  { thresholds }: RewardSettings,
): Promise<AuditReport> {
  const { report, story: searched, isRunning } = audit.getState();
  const hasDefaultStars = thresholds.join() === DEFAULT_THRESHOLDS.join();
  if (searched === story && report?.routesComplete && !isRunning && hasDefaultStars) return report;
  const { program } = story;
  const seconds = program.scores.length > 0 ? PUBLISH_SECONDS : 0;
  return searchStory({ program, seconds, signal }, { thresholds, huntsDeadEnds: false });
}

async function mediaOf({ media }: Project, { program }: ValidCompilation): Promise<Publication['media']> {
  const embedded: [string, string][] = [];
  for (const path of new Set(program.assets.flatMap((asset) => asset.path ?? []))) {
    const [bytes, type] = [media.read(path), mediaType(path)];
    if (bytes && type) embedded.push([path, await dataUrl(bytes, type)]);
  }
  return embedded;
}

/** Downloads the game, and gives what the designer should know about it. */
export async function publish(project: Project, story: ValidCompilation): Promise<string[]> {
  const { program } = story;
  const settings = rewardSettingsIn(project.document.getState().sidecar.settings);
  const plan = planFrom(await routesOf(project, story, settings), settings);
  const publication: Publication = { program, plan, media: await mediaOf(project, story) };
  download(`${stemForTitle(program.about.title)}.html`, pageFor(publication, (await import('virtual:player')).default));
  return publishingNotes(publication);
}
