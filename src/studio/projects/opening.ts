import { compile } from '../../../engine/compiler/compile';
import { canJoinProject } from '../../storage/additions';
import { BACKUP_INDEX } from '../../storage/backup';
import { pack, unpack } from '../../storage/bundle';
import { type Bytes, type Contents, digestOf, manifestOf } from '../../storage/files';
import { explain, FileError } from '../../storage/format';
import { holdsStory, projectsAmong } from '../../storage/gathering';
import { BACKUP_LIMITS, checkLimits } from '../../storage/limits';
import { freePath, kindOf, safeFileName } from '../../storage/paths';
import { freeName, listProjects, saveProject } from '../../storage/projects';
import { newId } from '../../storage/records';
import { isZip, readZip, zipPaths } from '../../storage/zip';
import { showNotice, toast } from '../notices';
import { addFiles, type Addition } from './adding';
import { type Offer, offersIn, restoreOffers } from './backups';
import { openNew, startProjects, telling } from './library';
import { askToPersist, noteOutsideCopy, summaryOf, vault } from './saving';

/** What is left for the designer to decide. */
export interface Questions {
  /** The projects of a backup, some of which this browser has already. */
  readonly offers: readonly Offer[];
  readonly clashes: readonly Addition[];
  /** Whether a backup was restored with nothing to ask. */
  readonly isRestored: boolean;
}

/** Opens a project that came from outside the browser, and so has a copy there. */
export async function openImported(contents: Contents): Promise<void> {
  await openNew(contents);
  askToPersist();
  await noteOutsideCopy(pack(unpack(contents)));
}

async function storeImported(contents: Contents): Promise<void> {
  const summary = summaryOf(compile(unpack(contents).sources));
  const outsideCopy = digestOf(manifestOf(contents.files));
  const free = freeName(summary.title, await listProjects(await vault()));
  const name = free === summary.title ? undefined : free;
  await saveProject(
    await vault(),
    { ...contents, id: newId(), name, summary, revision: newId(), outsideCopy },
    undefined,
  );
}

/** Loose files are a project of their own if a story is among them. Otherwise they are meant for the open one. */
function isProject(loose: ReadonlyMap<string, Bytes>, how: 'opened' | 'dropped'): boolean {
  const names = [...loose.keys()];
  if (names.some((name) => kindOf(name) === 'story')) return true;
  if (how === 'opened' && names.length > 0 && !names.some(canJoinProject)) return true;
  return [...loose].some(([name, bytes]) => kindOf(name) === 'other' && holdsStory(bytes));
}

/** Takes whatever was opened or dropped: stories, zips, backups, or more files for the open project. */
export function importFiles(picked: readonly File[], how: 'opened' | 'dropped'): Promise<Questions | undefined> {
  return telling(async () => {
    const sizes = picked.map(({ size }) => size);
    checkLimits('What you chose', sizes, BACKUP_LIMITS);
    await startProjects();
    const problems: string[] = [];
    const report = (problem: string): void => void problems.push(problem);
    const loose = new Map<string, Bytes>();
    const looseFiles: File[] = [];
    const projects: Contents[] = [];
    const offers: Offer[] = [];
    for (const file of picked) {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        if (!/\.zip$/i.test(file.name) && !(isZip(bytes) && kindOf(file.name) === 'other')) {
          loose.set(freePath(safeFileName(file.name), loose.keys()), bytes);
          looseFiles.push(file);
        } else if ((await zipPaths(file.name, bytes)).includes(BACKUP_INDEX))
          offers.push(...(await offersIn(file.name, bytes, report)));
        else projects.push(...projectsAmong(await readZip(file.name, bytes), report));
      } catch (error) {
        report(error instanceof FileError ? error.message : `“${file.name}” could not be read. ${explain(error)}`);
      }
    }
    const opensLoose = isProject(loose, how);
    if (opensLoose) projects.push(...projectsAmong(loose, report));
    const [first, ...rest] = projects;
    for (const contents of rest) await storeImported(contents);
    if (first) await openImported(first);
    if (rest.length > 0) toast(`${projects.length} stories were opened. The others are under Projects.`);
    const added = await addFiles(opensLoose ? [] : looseFiles);
    problems.push(...added.problems);
    const mustAsk = offers.some(({ standing }) => standing !== 'absent');
    if (!mustAsk) await restoreOffers(offers);
    if (problems.length > 0) showNotice({ id: 'library', tone: 'danger', message: problems.join(' ') });
    return { offers: mustAsk ? offers : [], clashes: added.clashes, isRestored: !mustAsk && offers.length > 0 };
  });
}
