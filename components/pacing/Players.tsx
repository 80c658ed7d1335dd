import type { JSX } from 'react';
import { useStore } from 'zustand';
import { scoreInWords } from '../../engine/audit/goals';
import { spacedKey } from '../../engine/compiler/text/names';
import type { Tone } from '../../engine/graphs/tone';
import { CAVEAT, PLAYER_KINDS, type PlayerKind } from '../../engine/pacing/settings';
import type { Spread } from '../../engine/pacing/summary';
import { outcomesInWords, spreadInWords } from '../../engine/pacing/wording';
import { pacingFor } from '../../src/studio/pacing';
import { useProject } from '../studio/context';
import { Select } from '../ui/fields';
import { Button, Chip } from '../ui/parts';

const ABOUT: Readonly<Record<PlayerKind, string>> = {
  wanderer: 'Types any sensible command, at random.',
  explorer: 'Prefers what it has not tried, and returns to obstacles with new things.',
  guided: 'Follows the audit’s way, and strays some of the time.',
};
const MOST_LISTED = 60;

const numbers = (values: readonly number[]): [string, string][] =>
  values.map((value) => [String(value), value.toLocaleString('en')]);
export const scoreName = (id: string): string => spacedKey(scoreInWords(id).replace(/[“”]/g, ''));

function Spreads({
  spreads,
  tone,
  firstTurn,
  named = String,
}: {
  readonly spreads: readonly Spread[];
  readonly tone: Tone;
  readonly firstTurn: number;
  readonly named?: (name: string) => string;
}): JSX.Element {
  return (
    <>
      {spreads.slice(0, MOST_LISTED).map((spread, at) => (
        <p key={at}>
          <Chip tone={tone}>{named(spread.name)}</Chip> {spreadInWords(spread, firstTurn)}
        </p>
      ))}
      {spreads.length > MOST_LISTED && (
        <p className="muted">And {spreads.length - MOST_LISTED} more, which “fretboard simulate” lists.</p>
      )}
    </>
  );
}

/** Who is simulated, and how they fared. */
export function Players({ firstTurn }: { readonly firstTurn: number }): JSX.Element {
  const project = useProject();
  const pacing = pacingFor(project);
  const { settings, result } = useStore(pacing);
  const { player, runs, turns, stray } = settings;
  const showHeat = (): void => {
    pacing.setState({ showsHeat: true });
    project.workspace.showView('world');
  };
  const { summary } = result ?? {};
  return (
    <section className="finding tone-neutral" aria-label="Simulated players">
      <h3>{runs.toLocaleString('en')} simulated players</h3>
      <div className="settings">
        <Select
          label="Kind"
          value={player}
          options={PLAYER_KINDS.map((kind) => [kind, kind])}
          onChange={(kind) => pacing.change({ player: kind as PlayerKind })}
        />
        <Select
          label="Players"
          value={String(runs)}
          options={numbers([50, 200, 1000, 5000])}
          onChange={(count) => pacing.change({ runs: Number(count) })}
        />
        <Select
          label="Turns"
          value={String(turns)}
          options={numbers([50, 100, 200, 500, 1000, 2000])}
          onChange={(count) => pacing.change({ turns: Number(count) })}
        />
        {player === 'guided' && (
          <Select
            label="Strays"
            value={String(stray)}
            options={[0, 0.1, 0.3, 0.5, 0.7, 0.9].map((share) => [String(share), `${Math.round(share * 100)}%`])}
            onChange={(share) => pacing.change({ stray: Number(share) })}
          />
        )}
        <span className="muted">{ABOUT[player]}</span>
      </div>
      {result && summary && (
        <>
          <p data-outcomes>{outcomesInWords(summary, result.settings.turns)}</p>
          <Spreads firstTurn={firstTurn} spreads={summary.ranks} tone="score" />
          <Spreads firstTurn={firstTurn} spreads={summary.chapters} tone="arc" />
          {summary.scores.length > 0 && (
            <details>
              <summary>Each score</summary>
              <Spreads
                firstTurn={firstTurn}
                spreads={summary.scores.toSorted((a, b) => (a.p50 ?? Infinity) - (b.p50 ?? Infinity) || 0)}
                tone="score"
                named={scoreName}
              />
            </details>
          )}
          <p>
            <Button look="small" onClick={showHeat}>
              Show their turns on the map
            </Button>
          </p>
        </>
      )}
      <p className="muted">{CAVEAT}</p>
    </section>
  );
}
