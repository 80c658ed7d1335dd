import { type ComponentType, lazy } from 'react';
import { AuditBadge } from '../audit/AuditBadge';
import { CommentsBadge, CommentsPanel } from '../comments/lazy';
import { TestsBadge } from '../play/TestsBadge';
import { lazyComponent } from '../ui/lazy';
import { ProblemsBadge } from './ProblemsBadge';

/** A tab under the canvas. */
export interface BottomTab {
  readonly id: string;
  readonly label: string;
  readonly Component: ComponentType;
  /** Drawn after the label even while the tab is closed. */
  readonly Badge: ComponentType;
  /** Only a project that is shared with a team has it. */
  readonly isTeams?: true;
}

export const BOTTOM_TABS: readonly [BottomTab, ...BottomTab[]] = [
  { id: 'problems', label: 'Problems', Component: lazyComponent(() => import('./Problems')), Badge: ProblemsBadge },
  { id: 'audit', label: 'Audit', Component: lazyComponent(() => import('../audit/AuditPanel')), Badge: AuditBadge },
  { id: 'tests', label: 'Tests', Component: lazyComponent(() => import('../play/TestsPanel')), Badge: TestsBadge },
  { id: 'comments', label: 'Comments', Component: CommentsPanel, Badge: CommentsBadge },
  {
    id: 'party',
    label: 'Party',
    Component: lazy(() => import('../party/PartyPanel')),
    Badge: () => null,
    isTeams: true,
  },
];
