import type { Remote } from 'comlink';
import type { Answers } from '../../engine/export/conversion';
import type { Target } from '../../engine/export/targets';
import type { Bundle } from '../storage/bundle';
import { kindOf } from '../storage/paths';
import { runOnce } from '../workers/connect';
import type { Converter, Exported } from '../workers/export';
import type { Project } from './project';
import { replaceSources } from './replacing';

export type { Exported };

/** A story is converted away from the page, since a large one takes seconds. */
function inWorker<T>(signal: AbortSignal, work: (converter: Remote<Converter>) => Promise<T>): Promise<T> {
  return runOnce(new Worker(new URL('../workers/export.ts', import.meta.url), { type: 'module' }), signal, work);
}

/** The story in another dialect, with the project's media and tests. Gives nothing for a story with errors. */
export async function exportStory(
  { sources, others }: Pick<Bundle, 'sources' | 'others'>,
  to: Target,
  answers: Answers,
  signal: AbortSignal,
): Promise<Exported | undefined> {
  const tests = new Map([...others].filter(([path]) => kindOf(path) === 'tests'));
  const exported = await inWorker(signal, (converter) => converter.exportStory(sources, tests, to, answers));
  if (!exported) return undefined;
  // Sounds and images are large and do not change, so the worker is not sent them.
  const unchanged = [...others].filter(([path]) => !['tests', 'sidecar'].includes(kindOf(path)));
  const { main, files } = exported.contents;
  return { ...exported, contents: { main, files: new Map([...unchanged, ...files]) } };
}

/** Rewrites a project in another dialect, as one step of undo. */
export async function convertProject(project: Project, to: Target, answers: Answers): Promise<void> {
  const { document, drafts, history, notices, signal } = project;
  await drafts.flush();
  const { sources } = document.getState();
  const converted = await inWorker(signal, (converter) => converter.convertInPlace(sources, to, answers));
  await drafts.flush();
  if (document.getState().sources !== sources)
    return notices.toast('The story changed meanwhile, so it was not converted.');
  replaceSources(project, converted, { label: `Convert to Chord ${to}` });
  history.toast(`The project is now in Chord ${to}. Undo takes it back.`);
}
