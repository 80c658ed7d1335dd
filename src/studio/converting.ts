import { compile } from '../../engine/compiler/compile';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Converted, ConvertOptions, Target } from '../../engine/export/convert';
import { runOnce } from '../workers/connect';
import type { Converter } from '../workers/export';
import type { Project } from './project';

type Result = ReturnType<Converter['convert']>;

function inWorker(sources: Sources, to: Target, options: ConvertOptions, signal: AbortSignal): Promise<Result> {
  const worker = new Worker(new URL('../workers/export.ts', import.meta.url), { type: 'module' });
  return runOnce<Converter, Result>(worker, signal, (converter) => converter.convert(sources, to, options));
}

/** Converts a story away from the page, since a large one takes seconds. */
export async function convertStory(
  sources: Sources,
  to: Target,
  options: ConvertOptions,
  signal: AbortSignal,
): Promise<Converted> {
  const { sources: converted, ...report } = await inWorker(sources, to, options, signal);
  return { ...report, story: compile(converted) };
}

/** Rewrites a project in another dialect, as one step of undo. */
export async function convertProject(project: Project, to: Target, answers: ConvertOptions['answers']): Promise<void> {
  const { document, edits, history, notices, signal } = project;
  const { sources } = document.getState();
  const converted = await inWorker(sources, to, { answers, keepArcs: true }, signal);
  if (document.getState().sources !== sources)
    return notices.toast('The story changed meanwhile, so it was not converted.');
  edits.replaceSources(converted.sources, `Convert to Chord ${to}`);
  history.toast(`The project is now in Chord ${to}. Undo takes it back.`);
}
