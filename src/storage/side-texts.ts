import type { SideTexts } from '../../engine/script/side-rows';
import type { Report } from './format';
import { isFields, withFields } from './lenient-section';
import { PRESENTATION_SECTION, readPresentation } from './presentation-settings';
import { readRewardNames, REWARD_NAMES_SECTION } from './reward-settings';
import type { Sidecar } from './sidecar';

export function sideTextsIn(settings: Sidecar['settings'], report?: Report): SideTexts {
  return {
    hintTexts: readPresentation(settings.get(PRESENTATION_SECTION), report).hintTexts,
    names: readRewardNames(settings.get(REWARD_NAMES_SECTION), report),
  };
}

/** Whatever was passed over in reading stays. */
function overlaid(stored: unknown, texts: unknown): unknown {
  if (!isFields(stored) || !isFields(texts)) return texts;
  const entries = Object.entries(texts).map(([key, text]) => [key, overlaid(stored[key], text)]);
  return { ...stored, ...Object.fromEntries(entries) };
}

/** The sections that have to change for the side file to hold these texts. */
export function sectionsWithTexts(
  settings: Sidecar['settings'],
  { hintTexts, names }: SideTexts,
): Map<string, unknown> {
  const before = sideTextsIn(settings);
  const sections = [
    [PRESENTATION_SECTION, { hintTexts: before.hintTexts }, { hintTexts }],
    [REWARD_NAMES_SECTION, before.names, names],
  ] as const;
  return new Map(
    sections
      .filter(([, old, wanted]) => JSON.stringify(old) !== JSON.stringify(wanted))
      .map(([name, , wanted]) => [name, withFields(overlaid(settings.get(name), wanted), {})]),
  );
}
