import type { Compilation } from '../../engine/compiler/compilation';
import { compileInSteps } from '../../engine/compiler/compile';
import type { Converted, ConvertOptions, Target } from '../../engine/export/convert';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Converter } from '../workers/export';
import { useDocument } from './document';
import { replaceSources } from './edit';
import { toastChange } from './history';
import { toast } from './notices';
import { inSlices } from './slices';
import { type Errand, errandFor } from './workers';

/** Converts a story away from the page, since a large one takes seconds. */
export function startConversion(sources: Sources, to: Target, options: ConvertOptions): Errand<Converted> {
  const worker = new Worker(new URL('../workers/export.ts', import.meta.url), { type: 'module' });
  return errandFor<Converter, Converted>(worker, async (converter) => {
    const { sources: converted, ...report } = await converter.convert(sources, to, options);
    const story = await new Promise<Compilation>((resolve) => inSlices(compileInSteps(converted), resolve));
    return { ...report, story };
  });
}

/** Rewrites the open project in another dialect, as one step of undo. */
export async function convertProject(to: Target, answers: ConvertOptions['answers']): Promise<void> {
  const { sources } = useDocument.getState();
  const { story } = await startConversion(sources, to, { answers, keepArcs: true }).result;
  if (useDocument.getState().sources !== sources) return toast('The story changed meanwhile, so it was not converted.');
  replaceSources(story.sources, { label: `Convert to Chord ${to}` });
  toastChange(`The project is now in Chord ${to}. Undo takes it back.`);
}
