import { remembering } from '../../engine/compiler/text/remembering';
import type { Presentation } from '../../engine/export/presentation';
import type { RewardNames } from '../../engine/rewards/naming';
import { type Fields, whyNewer, withFields } from '../storage/lenient-section';
import { PRESENTATION_SECTION, readPresentation } from '../storage/presentation-settings';
import { readRewardNames, REWARD_NAMES_SECTION } from '../storage/reward-settings';
import type { Sidecar } from '../storage/sidecar';
import type { Project } from './project';

// What the author chooses for players to see.

type Settings = Sidecar['settings'];

export const presentationIn: (settings: Settings) => Presentation = remembering((settings: Settings) =>
  readPresentation(settings.get(PRESENTATION_SECTION)),
);

export const rewardNamesIn: (settings: Settings) => RewardNames = remembering((settings: Settings) =>
  readRewardNames(settings.get(REWARD_NAMES_SECTION)),
);

function changeSection({ document, edits, notices }: Project, name: string, changes: Fields, label: string): void {
  const section = document.getState().sidecar.settings.get(name);
  const newer = whyNewer(section);
  if (newer) notices.toast(`The side file’s “${name}” ${newer}. It is left as it is.`, { tone: 'danger' });
  else edits.setSettings(name, withFields(section, changes), label);
}

export function changePresentation(project: Project, changes: Partial<Presentation>, label: string): void {
  changeSection(project, PRESENTATION_SECTION, changes, label);
}

/** An empty name brings back the usual one. */
export function nameReward(project: Project, kind: keyof RewardNames, key: string, name: string): void {
  const names = rewardNamesIn(project.document.getState().sidecar.settings)[kind];
  const label = kind === 'bars' ? 'Name a bar' : 'Name a route';
  changeSection(project, REWARD_NAMES_SECTION, { [kind]: { ...names, [key]: name.trim() || undefined } }, label);
}
