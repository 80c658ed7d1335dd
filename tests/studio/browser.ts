import { setMaxListeners } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { insert } from '../../engine/compiler/text/change';
import { textOf } from '../../engine/compiler/text/sources';
import { StoryService } from '../../engine/service/service';
import { utf8 } from '../../src/storage/files';
import { memoryProjects, type ProjectStorage } from '../../src/storage/project-storage';
import { loadProject } from '../../src/storage/projects';
import { memoryStorage } from '../../src/storage/studio-storage';
import { listVersions, loadVersion } from '../../src/storage/versions';
import type { Notices } from '../../src/studio/notices';
import type { Project } from '../../src/studio/project';
import { openNew, openProject } from '../../src/studio/projects/library';
import type { StartService } from '../../src/studio/service';
import { createStudio } from '../../src/studio/studio';

// Every part of a project listens for its end, which Node would take for a leak.
setMaxListeners(50);

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 30_000, interval: 10 });
export const story = (title: string, text = 'Bare.') =>
  `story\n  title: ${title}\n\ncreate the Hall\n  a room\n\n  ${text}\n`;
export const contentsOf = (texts: Record<string, string | Uint8Array<ArrayBuffer>>) => ({
  main: 'a.story',
  files: new Map(Object.entries(texts).map(([path, text]) => [path, typeof text === 'string' ? utf8(text) : text])),
});
export const sourceOf = (project: Project, file?: string) => textOf(project.document.getState().sources, file);
export const said = ({ notices }: { notices: Notices }) =>
  [...notices.getState().lasting, ...notices.getState().toasts].map(({ message }) => message).join('\n');

/** Types after the first `words` in the source. */
export function typeAfter(project: Project, words: string, typed: string, file = 'a.story') {
  const at = sourceOf(project, file).indexOf(words);
  if (at < 0) throw new Error(`The story has no “${words}”.`);
  project.edits.changeText([insert(file, at + words.length, typed)]);
}

/** The line that declares the Hall. */
export function hallIn(project: Project) {
  const [start, revision] = [sourceOf(project).indexOf('create the Hall'), project.revisions.current()];
  return { ref: 'node', form: 'create', file: 'a.story', start, end: start + 15, revision } as const;
}

/** One browser's storage, and the way to open tabs on it. They close when the test ends. */
export function newBrowser(records: Iterable<readonly [string, unknown]> = []) {
  const memory = memoryProjects(records);
  const state = { isFull: false };
  const projects: ProjectStorage = {
    read: memory.read,
    write: async (work) => {
      if (state.isFull) throw new DOMException('Full.', 'QuotaExceededError');
      return memory.write(work);
    },
  };
  const storage = memoryStorage(projects);
  const decoded = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);

  function newTab(service: StartService = () => new StoryService()) {
    const studio = createStudio({ storage, service });
    onTestFinished(studio.close);
    return studio;
  }

  return {
    state,
    projects,
    local: storage.local,
    openChannel: storage.openChannel,
    newTab,
    async create(texts: Parameters<typeof contentsOf>[0] = { 'a.story': story('Tide') }, service?: StartService) {
      const studio = newTab(service);
      return { studio, project: await openNew(studio, contentsOf(texts)) };
    },
    async open(id: string, service?: StartService) {
      const studio = newTab(service);
      if (!(await openProject(studio, id))) throw new Error(said(studio));
      return { studio, project: studio.getState().project! };
    },
    storedText: async (id: string, path = 'a.story') => decoded((await loadProject(projects, id))?.files.get(path)),
    async versionText(id: string, label: string, path = 'a.story') {
      const version = (await listVersions(projects, id)).versions.find((one) => one.label === label);
      return version && decoded((await loadVersion(projects, id, version)).files.get(path));
    },
  };
}
