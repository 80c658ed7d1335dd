import type { ComponentType } from 'react';
import { lazyComponent } from '../ui/lazy';

/** A canvas in the middle. `engine/graphs/views.ts` says, by its id, which lines it shows. */
export interface View {
  readonly id: string;
  readonly label: string;
  /** What the layout switch calls it, if it is no graph. */
  readonly shape?: string;
  readonly Component: ComponentType;
}

export const VIEWS: readonly [View, ...View[]] = [
  { id: 'world', label: 'World', Component: lazyComponent(() => import('./WorldView')) },
  { id: 'rules', label: 'Rules', Component: lazyComponent(() => import('./RulesView')) },
  { id: 'talk', label: 'Talk', Component: lazyComponent(() => import('./TalkView')) },
  { id: 'scores', label: 'Scores', Component: lazyComponent(() => import('./ScoresView')) },
  { id: 'phrases', label: 'Phrases', Component: lazyComponent(() => import('./PhrasesView')) },
  { id: 'arcs', label: 'Arcs', Component: lazyComponent(() => import('./ArcsView')) },
  { id: 'puzzles', label: 'Puzzles', Component: lazyComponent(() => import('../puzzles/PuzzlesView')) },
  { id: 'script', label: 'Script', shape: 'Table', Component: lazyComponent(() => import('../script/ScriptView')) },
];
