import * as v from 'valibot';
import type { FinalMarks } from '../../engine/script/status';
import { type Format, type Reading, read, stamp } from './format';

export const SCRIPT_SECTION = 'script';

export interface ScriptSettings {
  readonly final: FinalMarks;
}

/** Fields that it does not know are kept. */
const SCRIPT_SETTINGS: Format<ScriptSettings> = {
  schema: v.looseObject({ final: v.optional(v.record(v.string(), v.string()), {}) }),
  migrations: [],
};

export function readScriptSettings(section: unknown): Reading<ScriptSettings> {
  return section === undefined ? { value: { final: {} } } : read(SCRIPT_SETTINGS, section);
}

/** Nothing where there is nothing to say, so that a project needs no side file for it. */
export function storedScriptSettings(settings: ScriptSettings): unknown {
  const { version: _version, final, ...unknown } = stamp(SCRIPT_SETTINGS, settings);
  return Object.keys({ ...final, ...unknown }).length > 0 ? stamp(SCRIPT_SETTINGS, settings) : undefined;
}
