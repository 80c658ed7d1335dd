import type { Plan, PlanChange } from '../../engine/chart/plan';
import { remembering } from '../../engine/compiler/text/remembering';
import { newEntryId, planIn, storedEntry } from '../storage/chart-plan';
import type { Sidecar } from '../storage/sidecar';
import { writeJson } from './document/shared-types';
import type { Project } from './project';

export const planOf: (settings: Sidecar['settings']) => Plan = remembering((settings: Sidecar['settings']) =>
  planIn(settings),
);

/** With no `label` it belongs to the gesture that has just been made, and is undone with it. */
export function changePlan(
  { document, history }: Project,
  { add = [], remove = [] }: PlanChange,
  label?: string,
): void {
  const sections = [
    ...remove.map((id) => [id, undefined] as const),
    ...add.map((entry) => [newEntryId(), storedEntry(entry)] as const),
  ];
  const write = (): void => writeJson(document.shared.settings, sections);
  if (label === undefined) history.amend(write);
  else history.record({ label }, write);
}

export function rewordIdea({ edits }: Project, id: string, text: string): void {
  edits.setSettings(id, storedEntry({ kind: 'idea', text }), 'Reword an idea');
}
