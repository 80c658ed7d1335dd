import type { BottomTab } from '../shell/contributions';
import { deferred } from '../ui/deferred';

const AuditPanel = deferred(() => import('./AuditPanel'));

const Count = deferred(() => import('./AuditBadge'));

export default { id: 'audit', label: 'Audit', order: 20, Component: AuditPanel, Badge: Count } satisfies BottomTab;
