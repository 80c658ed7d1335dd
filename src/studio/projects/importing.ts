import { canJoinProject } from '../../storage/additions';
import { BACKUP_INDEX } from '../../storage/backup';
import { type Bytes, type Contents, digestOf, type Files, manifestOf } from '../../storage/files';
import { explain, FileError, type Report } from '../../storage/format';
import { findStory, projectsAmong } from '../../storage/find-projects';
import { BACKUP_LIMITS, checkLimits } from '../../storage/limits';
import { freePath, kindOf, safeFileName } from '../../storage/paths';
import { freeName, listProjects, saveProject } from '../../storage/projects';
import { isRecording } from '../../storage/recordings';
import { newId } from '../../storage/records';
import { isZip, readZip, zipPaths } from '../../storage/zip';
import { ERROR_NOTICE } from '../notices';
import type { Project } from '../project';
import { addRecordings } from '../recordings';
import type { Studio } from '../studio';
import { addFiles, type Addition } from './adding';
import { type Offer, offersIn, restoreOffers } from './backups';
import { openNew } from './library';
import { type StoryReader, withStoryReader } from './story-reader';

export type Arrival = 'opened' | 'dropped';

/** What is left for the designer to decide. */
export interface Questions {
  /** The projects of a backup, some of which this browser has already. */
  readonly offers: readonly Offer[];
  /** The project that the clashing files were meant for. */
  readonly project: Project | undefined;
  readonly clashes: readonly Addition[];
  /** Whether a backup was restored with nothing to ask. */
  readonly isRestored: boolean;
}

/** Opens a project that came from outside the browser, and so has a copy there. */
export async function openImported(studio: Studio, contents: Contents): Promise<Project> {
  const project = await openNew(studio, contents);
  studio.connection.askToPersist();
  await project.saving.noteOutsideCopy(contents);
  return project;
}

async function storeImported(studio: Studio, reader: StoryReader, contents: Contents): Promise<void> {
  const summary = await reader.summarise(contents);
  const outsideCopy = digestOf(manifestOf(contents.files));
  const free = freeName(summary.title, await listProjects(await studio.connection.projects()));
  const name = free === summary.title ? undefined : free;
  await saveProject(
    await studio.connection.projects(),
    { ...contents, id: newId(), name, summary, revision: newId(), outsideCopy },
    undefined,
  );
}

/** Loose files are a project of their own if a story is among them. Otherwise they are meant for the open one. */
async function isProject(reader: StoryReader, loose: Files, how: Arrival): Promise<boolean> {
  const names = [...loose.keys()];
  if (names.some((name) => kindOf(name) === 'story')) return true;
  if (how === 'opened' && names.length > 0 && !names.some(canJoinProject)) return true;
  const unknown = [...loose].filter(([name]) => kindOf(name) === 'other');
  return (await findStory(unknown, reader.hasHeader)) !== undefined;
}

interface Sorted {
  readonly loose: Map<string, Bytes>;
  readonly looseFiles: File[];
  readonly recordings: Map<string, Bytes>;
  readonly projects: Contents[];
  readonly offers: Offer[];
}

/** Unpacks the zips among some files. One that cannot be read is reported, and the rest go on. */
async function sortFiles(
  studio: Studio,
  reader: StoryReader,
  picked: readonly File[],
  report: Report,
): Promise<Sorted> {
  const sorted: Sorted = { loose: new Map(), looseFiles: [], recordings: new Map(), projects: [], offers: [] };
  const { loose, looseFiles, recordings, projects, offers } = sorted;
  for (const file of picked) {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (isRecording(file.name, bytes)) recordings.set(freePath(file.name, recordings.keys()), bytes);
      else if (!/\.zip$/i.test(file.name) && !(isZip(bytes) && kindOf(file.name) === 'other')) {
        loose.set(freePath(safeFileName(file.name), loose.keys()), bytes);
        looseFiles.push(file);
      } else if ((await zipPaths(file.name, bytes)).includes(BACKUP_INDEX))
        offers.push(...(await offersIn(studio, reader, file.name, bytes, report)));
      else projects.push(...(await projectsAmong(await readZip(file.name, bytes), reader.hasHeader, report)));
    } catch (error) {
      report(error instanceof FileError ? error.message : `“${file.name}” could not be read. ${explain(error)}`);
    }
  }
  return sorted;
}

async function takeIn(studio: Studio, reader: StoryReader, picked: readonly File[], how: Arrival): Promise<Questions> {
  const sizes = picked.map(({ size }) => size);
  checkLimits('What you chose', sizes, BACKUP_LIMITS);
  await studio.getState().starting;
  let { project } = studio.getState();
  const problems: string[] = [];
  const report = (problem: string): void => void problems.push(problem);
  const { loose, looseFiles, recordings, projects, offers } = await sortFiles(studio, reader, picked, report);
  const opensLoose = await isProject(reader, loose, how);
  if (opensLoose) projects.push(...(await projectsAmong(loose, reader.hasHeader, report)));
  const [first, ...rest] = projects;
  for (const contents of rest) await storeImported(studio, reader, contents);
  if (first) project = await openImported(studio, first);
  if (rest.length > 0) studio.notices.toast(`${projects.length} stories were opened. The others are under Projects.`);
  const joining = opensLoose ? [] : looseFiles;
  const added = project && joining.length > 0 ? await addFiles(project, joining) : undefined;
  if (project && recordings.size > 0) problems.push(...(await addRecordings(project, recordings)));
  if (!project && joining.length + recordings.size > 0)
    report('No project is open to add files to. Open a story first.');
  problems.push(...(added?.problems ?? []));
  const mustAsk = offers.some(({ comparison }) => comparison !== 'absent');
  if (!mustAsk) await restoreOffers(studio, offers);
  if (problems.length > 0) studio.notices.show({ id: ERROR_NOTICE, tone: 'danger', message: problems.join(' ') });
  return {
    project,
    offers: mustAsk ? offers : [],
    clashes: added?.clashes ?? [],
    isRestored: !mustAsk && offers.length > 0,
  };
}

/** Takes whatever was opened or dropped: stories, zips, backups, or more files for the open project. */
export function importFiles(studio: Studio, picked: readonly File[], how: Arrival): Promise<Questions | undefined> {
  return studio.notices.reportErrors(() =>
    withStoryReader(studio.service, (reader) => takeIn(studio, reader, picked, how)),
  );
}
