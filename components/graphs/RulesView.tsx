import { ChevronLeft } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { add } from '../forms/commands';
import { useProject } from '../studio/context';
import { Menu } from '../ui/Menu';
import { Button, Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

const RARER_ADDITIONS = ['sequence', 'machine', 'topic table', 'counter'] as const;

/** Follows the selection, but stays when a click on the background clears that. Also gives the way to let go of it. */
function useLastOwner(): [id: string | undefined, leave: () => void] {
  const { story, selection } = useProject();
  const [id, setId] = useState<string>();
  useEffect(() => {
    const onAnswer = (owner: string | undefined): void => {
      if (owner !== undefined && selection.getState().selection) setId(owner);
    };
    return story.watch('selectedRuleOwner', undefined, { onAnswer }).stop;
  }, [story, selection]);
  const leave = (): void => {
    selection.clear();
    setId(undefined);
  };
  return [id, leave];
}

export default function RulesView(): JSX.Element {
  const [project, [ownerId, leave]] = [useProject(), useLastOwner()];
  const request = { view: 'rules', owner: ownerId } as const;
  const board = useBoard(request);
  const owner = board?.owner;

  const addRule = (): void => {
    if (owner) project.selection.select(owner.node, 'rules');
    add(project, 'rule');
  };
  const toolbar = (
    <>
      {owner && (
        <Button aria-label={`Back to the overview from ${owner.name}`} onClick={leave}>
          <ChevronLeft size={14} aria-hidden />
          <strong className="truncate" style={{ maxWidth: 150 }}>
            {owner.name}
          </strong>
        </Button>
      )}
      <Button onClick={addRule}>+ Rule</Button>
      <AddButtons names={['trait', 'action']} />
      <Menu groups={[RARER_ADDITIONS.map((name) => ({ label: `Add a ${name}`, run: () => add(project, name) }))]}>
        <Button>+ More</Button>
      </Menu>
    </>
  );
  return (
    <Canvas
      request={request}
      board={board}
      edits={owner ? 'rules' : 'overview'}
      toolbar={toolbar}
      empty={
        <Empty
          title={owner ? `No rules for ${owner.name}` : 'No rules yet'}
          action={
            <Button look="primary" onClick={addRule}>
              Add a first rule
            </Button>
          }
        >
          A rule says what happens when the player does something.
          {!owner && ' Select a thing in the outline to give it one.'}
        </Empty>
      }
    />
  );
}
