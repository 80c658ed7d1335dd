import { ChevronLeft, Play } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { Ties } from '../../engine/graphs/talk/people';
import { playTo } from '../../src/studio/play-to';
import { useProject } from '../studio/context';
import { Button, Empty, Tabs } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';
import { useSubject } from './subject';

const TIES = [
  ['feelings', 'Feelings'],
  ['gossip', 'Gossip'],
] as const;

export default function TalkView(): JSX.Element {
  const [project, [subject, setSubject]] = [useProject(), useSubject('talk', 'selectedSpeaker')];
  const [ties, setTies] = useState<Ties>('feelings');
  const request = { view: 'talk', owner: subject.owner, isOverview: subject.isOverview, ties } as const;
  const board = useBoard(request);
  const leave = (): void => {
    project.selection.clear();
    setSubject({ isOverview: true });
  };
  async function tryOut(): Promise<void> {
    await project.drafts.flush();
    const line = await project.story.ask('lineToTry', { owner: board?.subject });
    if (!line) return project.notices.toast(`${board?.owner?.name} has nothing to say yet.`);
    project.workspace.showPlay();
    await playTo(project, line);
  }
  const toolbar = board?.owner ? (
    <>
      <Button aria-label={`Back to everyone from ${board.owner.name}`} onClick={leave}>
        <ChevronLeft size={14} aria-hidden />
        People
      </Button>
      <AddButtons names={['topic']} />
      <Button title="Plays the story up to the selected card" onClick={tryOut}>
        <Play size={13} aria-hidden />
        Try this conversation
      </Button>
    </>
  ) : (
    <>
      <AddButton name="person" />
      <Tabs label="Wires" items={TIES} value={ties} onChange={setTies} />
    </>
  );
  return (
    <Canvas
      request={request}
      board={board}
      toolbar={toolbar}
      empty={
        <Empty title="Nobody to talk to yet" action={<AddButton isFirst name="person" />}>
          Each person has a canvas for their greetings, topics, questions and goals.
        </Empty>
      }
    />
  );
}
