import { type JSX, useState } from 'react';
import { barsFor, type Thresholds } from '../../engine/rewards/stars';
import { useStory } from '../../src/studio/document';
import { rewardSettings } from '../../src/studio/rewards';
import { Check } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Section } from '../ui/parts';
import { ScoreCard } from './ScoreCard';

const CONCEPTS = [
  ['card', 'Score card'],
  ['bests', 'Personal bests'],
  ['routes', 'Route collection'],
  ['ghost', 'The ghost'],
] as const;

export function RewardSettings(): JSX.Element {
  const [settings, { draft }] = [rewardSettings.use(), useStory().model];
  const most = draft.scores.reduce((sum, { worth }) => sum + worth, 0);
  const [chosen, setChosen] = useState<number>();
  const score = Math.min(most, chosen ?? Math.round(most * 0.85));
  const setThreshold = (at: number, text: string): { refused: string } | undefined => {
    const thresholds = settings.thresholds.with(at, Number(text)) as unknown as Thresholds;
    if (
      !/^\d+$/.test(text.trim()) ||
      thresholds[2] > 100 ||
      thresholds[0] > thresholds[1] ||
      thresholds[1] > thresholds[2]
    )
      return { refused: 'Rising, up to 100.' };
    rewardSettings.set({ ...settings, thresholds }, 'Change a star');
    return undefined;
  };
  const bars = barsFor(draft, []).map((bar, at, all) => ({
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
          onChange={(isOn) => rewardSettings.set({ ...settings, [key]: isOn }, `Switch ${label.toLowerCase()}`)}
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
      <ScoreCard heading="Preview" score={score} best={most} thresholds={settings.thresholds} bars={bars} />
    </Section>
  );
}
