import { type BackedUp, makeBackup, readBackup } from '../../storage/backup';
import { download } from '../../storage/download';
import type { Bytes } from '../../storage/files';
import { explain, type Report } from '../../storage/format';
import { BACKUP_LIMITS, checkLimits } from '../../storage/limits';
import { listProjects, markProject, nameOf } from '../../storage/projects';
import type { Summary } from '../../storage/records';
import { restoreProject, type Comparison, compareWithLibrary } from '../../storage/restore';
import { readZip, writeZip } from '../../storage/zip';
import type { Studio } from '../studio';
import { dataOf } from './library';
import { settleOpenProject } from './project-list';
import type { StoryReader } from './story-reader';

export type { Comparison };

/** A project that a backup offers. */
export interface Offer {
  readonly project: BackedUp;
  readonly name: string;
  readonly summary: Summary;
  readonly comparison: Comparison;
}

const NO_BESTS = 'Personal bests are not in a backup.';

function limitProblems(sizes: readonly number[]): string[] {
  try {
    checkLimits('Unpacked, it', sizes, BACKUP_LIMITS);
    return [];
  } catch (error) {
    return [`${explain(error)} Unpack it, and open its projects one by one.`];
  }
}

/** Downloads every project that can be read. Gives what the designer should know, which a notice also says. */
export function backUp(studio: Studio): Promise<string | undefined> {
  return studio.notices.reportErrors(async () => {
    studio.notices.dismiss('backup');
    const isSaved = await settleOpenProject(studio);
    const { project: current } = studio.getState();
    const open = current && dataOf(current);
    const { files, digests, problems } = await makeBackup(
      await studio.connection.projects(),
      isSaved ? undefined : open,
    );
    const zipName = `fretboard-backup-${new Date().toISOString().slice(0, 10)}.zip`;
    download(zipName, await writeZip(files));
    // The backup has left, even if storage will not take the note of it.
    for (const [project, outsideCopy] of digests)
      await markProject(await studio.connection.projects(), project, {
        outsideCopy,
        outsideCopyTime: Date.now(),
      }).catch(() => undefined);
    if (open && digests.has(open.id)) await current.saving.noteOutsideCopy(open);
    const notes = [
      ...(problems.length > 0 ? ['The backup holds all but this:', ...problems] : []),
      ...limitProblems([...files.values()].map(({ length }) => length)),
    ];
    if (notes.length === 0) {
      studio.notices.toast(`“${zipName}” is downloading, with every project and its History. ${NO_BESTS}`, {
        tone: 'success',
      });
      return undefined;
    }
    studio.notices.show({ id: 'backup', tone: 'warning', message: notes.join(' ') });
    return notes.join(' ');
  });
}

export async function offersIn(
  studio: Studio,
  reader: StoryReader,
  name: string,
  zip: Bytes,
  onDamaged: Report,
): Promise<Offer[]> {
  const projects = readBackup(await readZip(name, zip, BACKUP_LIMITS, onDamaged), onDamaged);
  await settleOpenProject(studio);
  const library = await listProjects(await studio.connection.projects());
  const offers: Offer[] = [];
  for (const project of projects) {
    const summary = await reader.summarise(project);
    const comparison = compareWithLibrary(project, library);
    offers.push({ project, summary, name: nameOf({ ...project, summary }), comparison });
  }
  return offers;
}

/** Stores each project on its own, so that one which does not fit leaves the others restored. */
export async function restoreOffers(studio: Studio, offers: readonly Offer[]): Promise<void> {
  const failures: string[] = [];
  for (const { project, name, summary } of offers) {
    await restoreProject(await studio.connection.projects(), project, summary).catch((error: unknown) =>
      failures.push(`“${name}” was not restored. ${explain(error)}`),
    );
  }
  if (failures.length > 0) studio.notices.show({ id: 'backup', tone: 'danger', message: failures.join(' ') });
  const count = offers.length - failures.length;
  if (count === 0) return;
  studio.connection.askToPersist();
  studio.notices.toast(
    `${count === 1 ? '1 project was' : `${count} projects were`} restored from the backup. ${NO_BESTS}`,
    {
      tone: 'success',
    },
  );
}
