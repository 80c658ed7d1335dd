import type { Compilation } from '../../engine/compiler/compilation';
import { recompile } from '../../engine/compiler/recompile';
import type { Sources } from '../../engine/compiler/text/sources';

/** What a studio asks of the compiler. */
export interface StoryService {
  compile(sources: Sources): Compilation;
}

/** Compiles on the page's own thread. */
export const directService: StoryService = { compile: recompile };
