import { compile } from '../../../engine/compiler/compile';
import { type BackedUp, makeBackup, readBackup } from '../../storage/backup';
import { unpack } from '../../storage/bundle';
import { download } from '../../storage/download';
import type { Bytes } from '../../storage/files';
import { explain, type Report } from '../../storage/format';
import { BACKUP_LIMITS, checkLimits } from '../../storage/limits';
import { listProjects, markProject, nameOf } from '../../storage/projects';
import type { Summary } from '../../storage/records';
import { restoreProject, type Standing, standingOf } from '../../storage/restore';
import { readZip, writeZip } from '../../storage/zip';
import { useDocument } from '../document';
import { dismissNotice, showNotice, toast } from '../notices';
import { currentContents } from './contents';
import { settleOpenProject, telling } from './library';
import { useProject } from './project';
import { askToPersist, noteOutsideCopy, summaryOf, vault } from './saving';

export type { Standing };

/** A project that a backup offers. */
export interface Offer {
  readonly project: BackedUp;
  readonly name: string;
  readonly summary: Summary;
  readonly standing: Standing;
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
export function backUp(): Promise<string | undefined> {
  return telling(async () => {
    dismissNotice('backup');
    const isSaved = await settleOpenProject();
    const { id = '', name } = useProject.getState();
    const open = { ...currentContents(), id, name, summary: summaryOf(useDocument.getState().compilation) };
    const { files, digests, problems } = await makeBackup(await vault(), isSaved ? undefined : open);
    const zipName = `fretboard-backup-${new Date().toISOString().slice(0, 10)}.zip`;
    download(zipName, await writeZip(files));
    // The backup has left, even if storage will not take the note of it.
    for (const [project, outsideCopy] of digests)
      await markProject(await vault(), project, { outsideCopy, outsideCopyTime: Date.now() }).catch(() => undefined);
    if (digests.has(id) && useProject.getState().id === id) await noteOutsideCopy(open);
    const notes = [
      ...(problems.length > 0 ? ['The backup holds all but this:', ...problems] : []),
      ...limitProblems([...files.values()].map(({ length }) => length)),
    ];
    if (notes.length === 0) {
      toast(`“${zipName}” is downloading, with every project and its History. ${NO_BESTS}`, { tone: 'success' });
      return undefined;
    }
    showNotice({ id: 'backup', tone: 'warning', message: notes.join(' ') });
    return notes.join(' ');
  });
}

export async function offersIn(name: string, zip: Bytes, onDamaged: Report): Promise<Offer[]> {
  const projects = readBackup(await readZip(name, zip, BACKUP_LIMITS, onDamaged), onDamaged);
  await settleOpenProject();
  const library = await listProjects(await vault());
  return projects.map((project) => {
    const summary = summaryOf(compile(unpack(project).sources));
    return { project, summary, name: nameOf({ ...project, summary }), standing: standingOf(project, library) };
  });
}

/** Stores each project on its own, so that one which does not fit leaves the others restored. */
export async function restoreOffers(offers: readonly Offer[]): Promise<void> {
  const failures: string[] = [];
  for (const { project, name, summary } of offers) {
    await restoreProject(await vault(), project, summary).catch((error: unknown) =>
      failures.push(`“${name}” was not restored. ${explain(error)}`),
    );
  }
  if (failures.length > 0) showNotice({ id: 'backup', tone: 'danger', message: failures.join(' ') });
  const count = offers.length - failures.length;
  if (count === 0) return;
  askToPersist();
  toast(`${count === 1 ? '1 project was' : `${count} projects were`} restored from the backup. ${NO_BESTS}`, {
    tone: 'success',
  });
}
