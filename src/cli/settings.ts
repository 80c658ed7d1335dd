import { setFlagsFromString } from 'node:v8';
import { safeParse } from 'valibot';
import { type Promised, promisesIn } from '../../engine/chart/plan';
import type { Presentation } from '../../engine/export/presentation';
import type { RewardNames } from '../../engine/rewards/naming';
import { DEFAULT_REWARDS, type RewardSettings } from '../../engine/rewards/plan';
import type { SideTexts } from '../../engine/script/side-rows';
import { remembering } from '../../engine/compiler/text/remembering';
import { AUDIT_SECTION, readAuditSettings } from '../storage/audit-settings';
import { planIn } from '../storage/chart-plan';
import { SIDECAR } from '../storage/sidecar';
import { readJson, type Report } from '../storage/format';
import { sidecarPathOf } from '../storage/paths';
import { PRESENTATION_SECTION, readPresentation } from '../storage/presentation-settings';
import {
  readRewardNames,
  REWARD_NAMES_SECTION,
  REWARDS_SECTION,
  RewardSettingsSchema,
} from '../storage/reward-settings';
import { readBytes, type StoryOnDisk } from './disk';
import { warn } from './terminal';

/** The side file's sections, where there is one that can be read. */
const sideFileOf = remembering(({ main, find, pathOf }: StoryOnDisk) => {
  const file = sidecarPathOf(main);
  const reading = find(file) ? readJson(SIDECAR, new TextDecoder().decode(readBytes(pathOf(file)))) : undefined;
  if (reading?.fault) warn(`${pathOf(file)} ${reading.reason}. The usual settings are used.`);
  return {
    path: pathOf(file),
    sections: reading && !reading.fault ? reading.value.settings : {},
    isUnread: reading?.fault !== undefined,
  };
});

export function meantDeadEnds(disk: StoryOnDisk): readonly string[] {
  const { path, sections } = sideFileOf(disk);
  const reading = readAuditSettings(sections[AUDIT_SECTION]);
  if (reading.fault) warn(`The list of dead ends in ${path} ${reading.reason}. None is taken as meant.`);
  return reading.fault ? [] : reading.value.meant;
}

/** `isWhole` unless some entry of the chart's plan, or the side file itself, could not be read. */
export function drawnPromises(disk: StoryOnDisk): { promises: Promised[]; isWhole: boolean } {
  const { path, sections, isUnread } = sideFileOf(disk);
  const problems: string[] = [];
  const promises = promisesIn(planIn(Object.entries(sections), (problem) => problems.push(problem)));
  for (const problem of problems) warn(`In ${path}, ${problem}. It is not checked.`);
  return { promises, isWhole: !isUnread && problems.length === 0 };
}

export function rewardSettings(disk: StoryOnDisk): RewardSettings {
  const { path, sections } = sideFileOf(disk);
  const parsed = safeParse(RewardSettingsSchema, sections[REWARDS_SECTION] ?? {});
  if (!parsed.success)
    warn(`${path} has a reward setting that makes no sense (${parsed.issues[0].message}). The usual ones are used.`);
  return parsed.success ? parsed.output : DEFAULT_REWARDS;
}

function lenientSection<T>(disk: StoryOnDisk, name: string, read: (section: unknown, report: Report) => T): T {
  const { path, sections } = sideFileOf(disk);
  return read(sections[name], (problem) => warn(`In ${path}, ${problem}. It is not used.`));
}

export const rewardNames = (disk: StoryOnDisk): RewardNames =>
  lenientSection(disk, REWARD_NAMES_SECTION, readRewardNames);

export const presentationOf = (disk: StoryOnDisk): Presentation =>
  lenientSection(disk, PRESENTATION_SECTION, readPresentation);

export const sideTextsOf: (disk: StoryOnDisk) => SideTexts = remembering((disk: StoryOnDisk) => ({
  hintTexts: presentationOf(disk).hintTexts,
  names: rewardNames(disk),
}));

/** Left alone, the heap grows to twice what is in use before it is collected. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=10');
}

/** Says when a search has to stop for the whole command to end within `seconds`, counted from the start of the process. */
export function timeLimit(seconds: number): () => boolean {
  const until = seconds * 1000 - Math.min(seconds * 150, 1500);
  const atLeast = performance.now() + 50;
  return () => performance.now() > Math.max(until, atLeast);
}
