import type { JSX } from 'react';
import type { Ownership } from '../../../engine/inspector/score-owners';
import type { PlainOutcome } from '../../../engine/service/protocol';
import type { Plain } from '../../../engine/service/references';
import { useProject } from '../../studio/context';
import { TextField } from '../../ui/TextField';
import { StorySelect } from '../parts/choices';

/** A list of owners, or in a story with too many for that, a picker. */
export function ScoreOwner({ score, owner, candidates }: Plain<Ownership>): JSX.Element {
  const { story } = useProject();
  if (candidates) {
    const move = (chosen: string): Promise<boolean> =>
      story.perform({ gesture: 'moveScore', score, owner: candidates.find(({ name }) => name === chosen)?.node });
    return <StorySelect label="Owner" value={owner} words={candidates.map(({ name }) => name)} onChoose={move} />;
  }
  async function moveTo(typed: string): Promise<PlainOutcome> {
    const found = (await story.ask('scoreOwners', undefined))?.find(({ name }) => name === typed.trim());
    if (!found) return { refused: `Nothing is called “${typed}”.` };
    return story.attempt({ gesture: 'moveScore', score, owner: found.node });
  }
  return (
    <TextField
      label="Owner"
      value={owner}
      options={async () => (await story.ask('scoreOwners', undefined))?.map(({ name }) => ({ value: name }))}
      onCommit={moveTo}
    />
  );
}
