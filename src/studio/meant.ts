import { AUDIT_SECTION, readAuditSettings, storedAuditSettings } from '../storage/audit-settings';
import type { Project } from './project';

/** Says in the side file that the author means a dead end or a step that can be missed, or no longer does. */
export function markAsMeant({ document, edits, notices }: Project, key: string, isMeant: boolean): void {
  const reading = readAuditSettings(document.getState().sidecar.settings.get(AUDIT_SECTION));
  if (reading.fault)
    return notices.toast(`The side file’s list of dead ends ${reading.reason}. It is left as it is.`, {
      tone: 'danger',
    });
  const others = reading.value.meant.filter((one) => one !== key);
  const meant = isMeant ? [...others, key].sort() : others;
  edits.setSettings(AUDIT_SECTION, storedAuditSettings({ meant }), isMeant ? 'Mark as meant' : 'Unmark as meant');
}
