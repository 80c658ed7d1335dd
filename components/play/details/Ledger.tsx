import type { JSX } from 'react';
import { ownerName, titleOf } from '../../../engine/graphs/naming';
import { type LedgerLine, ledgerOf } from '../../../engine/playtest/ledger';
import type { SoundCompilation } from '../../../src/studio/document';
import { worldOf } from '../../../src/studio/play';
import { Chip } from '../../ui/parts';
import { type DetailProps, Entries, type Entry } from './Entries';

function entryOf(story: SoundCompilation, line: LedgerLine): Entry {
  const { site } = line;
  if (line.kind === 'rank')
    return { site, text: <Chip tone="score">Rank: {line.name}</Chip>, aside: `turn ${line.turn}` };
  const score = story.program.scores[line.score]!;
  const named = (
    <>
      <strong>{score.name}</strong> {ownerName(story, story.model.sites[score.site]!)}
    </>
  );
  if (line.kind === 'open') return { site, text: <span className="muted">○ {named}</span>, aside: score.worth };
  if (line.kind === 'repeat')
    return {
      site,
      text: <span className="muted">↻ {score.name} again: nothing granted</span>,
      aside: `turn ${line.turn}`,
    };
  const rule = story.model.sites[line.rule ?? -1];
  return {
    site,
    text: (
      <>
        ✓ {named} <span className="muted">{rule && titleOf(story, rule).toLowerCase()}</span>
      </>
    ),
    aside: (
      <>
        turn {line.turn}
        <strong className="worth">{score.worth}</strong>
      </>
    ),
  };
}

export function Ledger({ play }: DetailProps): JSX.Element {
  const { story, turns, seat } = play;
  if (story.program.scores.length === 0)
    return <p className="muted">This story has no scores. Add them in the Scores view.</p>;
  return (
    <Entries label="Ledger" items={ledgerOf(worldOf(play)!, turns, seat)} entry={(line) => entryOf(story, line)} />
  );
}
