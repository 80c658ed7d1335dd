import type { StorySymbol } from '../../compiler/analysis/model';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { renameSymbol } from '../renaming';

export interface Renaming {
  readonly symbol: StorySymbol;
  /** As typed. An entity's may have an article. */
  readonly name: string;
}

export const rename: Gesture<Renaming> = gesture((draft, { symbol, name }) => renameSymbol(draft, symbol, name));
