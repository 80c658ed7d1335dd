import * as v from 'valibot';
import { type Format, type Reading, read, stamp } from './format';

export const AUDIT_SECTION = 'audit';

export interface AuditSettings {
  /** The keys of the dead ends that the author means. */
  readonly meant: readonly string[];
}

const AUDIT_SETTINGS: Format<AuditSettings> = { schema: v.object({ meant: v.array(v.string()) }), migrations: [] };

export function readAuditSettings(section: unknown): Reading<AuditSettings> {
  return section === undefined ? { value: { meant: [] } } : read(AUDIT_SETTINGS, section);
}

export const storedAuditSettings = (settings: AuditSettings): unknown => stamp(AUDIT_SETTINGS, settings);
