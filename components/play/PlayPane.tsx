import './play.css';
import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { inputsOf } from '../../engine/playtest/branches';
import { firstSetting } from '../../engine/playtest/setting-lines';
import type { Project } from '../../src/studio/project';
import { useProject, useSummary } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import { Details } from './details/Details';
import { createSpeaker } from './media';
import { PaneHeader } from './PaneHeader';
import { PanePrompt } from './PanePrompt';
import { Transcript } from './Transcript';

/** It listens to the store and not to what is drawn, so that no turn is heard twice or missed. */
function playSounds({ play, media, workspace: { isMuted } }: Project): () => void {
  const speaker = createSpeaker(media.urlOf);
  const unsubscribe = play.subscribe(
    ({ cues, pane }, previous) => cues !== previous.cues && !isMuted.get() && speaker(cues && pane?.scene, cues),
  );
  const stopFollowing = isMuted.subscribe(() => speaker(isMuted.get() ? undefined : play.getState().pane?.scene));
  return () => {
    unsubscribe();
    stopFollowing();
    speaker();
  };
}

export function PlayPane(): JSX.Element {
  const project = useProject();
  const { play, workspace } = project;
  const { pane, branches, isLive, isReplaying, problem } = useStore(play);
  const setAfter = firstSetting(inputsOf(branches));
  const hasErrors = useSummary(({ errors }) => errors > 0);
  const hasBeenValid = useSummary(({ validRevision }) => validRevision !== undefined);
  const showProblems = (): void => workspace.showTab('problems');
  useEffect(() => playSounds(project), [project]);
  if (problem)
    return (
      <Empty title="Play has failed" action={<Button onClick={() => play.rewind(0)}>Restart</Button>}>
        {problem}
      </Empty>
    );
  if (!hasBeenValid)
    return (
      <Empty title="Not playable yet" action={<Button onClick={showProblems}>Show the problems</Button>}>
        The story has errors. It plays as soon as they are mended.
      </Empty>
    );
  return (
    <>
      {pane && <PaneHeader pane={pane} />}
      {hasErrors && (
        <div className="notice row tone-warning" role="status">
          <span className="grow">The text has errors, so this is the last story that had none.</span>
          <Button look="small" onClick={showProblems}>
            Show
          </Button>
        </div>
      )}
      {setAfter !== undefined && (
        <div className="notice row tone-warning" role="status">
          <span className="grow">State was set by hand: this run earns no best, and cannot be a test.</span>
          <Button look="small" onClick={() => play.rewind(setAfter)}>
            Rewind to before
          </Button>
        </div>
      )}
      {isReplaying && (
        <div className="notice row tone-neutral replaying">
          <span className="grow">Replaying your commands…</span>
          <Button look="small" onClick={play.stopReplay}>
            Stop
          </Button>
        </div>
      )}
      {pane ? <Transcript pane={pane} isLive={isLive} /> : <div className="transcript scroller" />}
      <PanePrompt suggestions={pane?.suggestions} choices={pane?.choices} labels={pane?.labels} />
      <Details />
    </>
  );
}
