import { type JSX, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { nameBars } from '../../engine/rewards/naming';
import type { RewardSettings as Settings } from '../../engine/rewards/plan';
import { barsFor } from '../../engine/rewards/stars';
import { REWARDS_SECTION, rewardSettingsIn } from '../../src/studio/rewards';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Check } from '../ui/fields';
import { Section } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { RewardNaming } from './RewardNaming';
import { ScoreCard } from './ScoreCard';
import { useRewardNames, useRewardSettings } from './settings';

const CONCEPTS = [
  ['card', 'Score card'],
  ['bests', 'Personal bests'],
  ['routes', 'Route collection'],
  ['ghost', 'The ghost'],
] as const;

export function RewardSettings(): JSX.Element {
  const { document, edits } = useProject();
  const [settings, names, terms] = [useRewardSettings(), useRewardNames(), useQuery('rewardTerms', undefined)];
  const emptyBars = terms ? barsFor(nameBars(terms, names), []) : [];
  const most = emptyBars.reduce((sum, bar) => sum + bar.most, 0);
  const [chosen, setChosen] = useState<number>();
  const score = Math.min(most, chosen ?? Math.round(most * 0.85));
  const current = (): Settings => rewardSettingsIn(document.getState().sidecar.settings);
  const change = (changes: Partial<Settings>, label: string): void =>
    edits.setSettings(REWARDS_SECTION, { ...current(), ...changes }, label);
  const setThreshold = (at: number, text: string): Refusal | void => {
    const thresholds: [number, number, number] = [...current().thresholds];
    thresholds[at] = Number(text);
    const [first, second, third] = thresholds;
    if (!/^\d+$/.test(text.trim()) || first > second || second > third || third > 100)
      return { refused: 'Rising, up to 100.' };
    change({ thresholds }, 'Change a star');
  };
  const bars = emptyBars.map((bar, at, all) => ({
    ...bar,
    got: Math.max(0, Math.min(bar.most, score - all.slice(0, at).reduce((sum, other) => sum + other.most, 0))),
  }));
  return (
    <Section title="Rewards">
      {CONCEPTS.map(([key, label]) => (
        <Check
          key={key}
          label={label}
          checked={settings[key]}
          onChange={(isOn) => change({ [key]: isOn }, `Switch ${label.toLowerCase()}`)}
        />
      ))}
      <div className="row" style={{ alignItems: 'flex-start' }}>
        {settings.thresholds.map((percent, at) => (
          <TextField
            key={at}
            numeric
            label={`Star ${at + 1}, %`}
            value={String(percent)}
            onCommit={(text) => setThreshold(at, text)}
          />
        ))}
      </div>
      <label className="labelled">
        <span className="label">Preview the card at {score} points</span>
        <input
          type="range"
          min={0}
          max={most}
          value={score}
          onChange={(event) => setChosen(Number(event.target.value))}
        />
      </label>
      <ScoreCard
        name="Score card preview"
        heading="Preview"
        score={score}
        best={most}
        thresholds={settings.thresholds}
        bars={bars}
      />
      {terms && terms.bars.length > 0 && <RewardNaming terms={terms} />}
    </Section>
  );
}
