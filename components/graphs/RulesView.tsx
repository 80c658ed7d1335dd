import { ChevronLeft } from 'lucide-react';
import type { JSX } from 'react';
import { useProject } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';
import { useSubject } from './subject';

export default function RulesView(): JSX.Element {
  const [{ selection }, [subject, setSubject]] = [useProject(), useSubject('rules', 'selectedRuleOwner')];
  const request = { view: 'rules', owner: subject.owner, isOverview: subject.isOverview } as const;
  const board = useBoard(request);
  const owner = board?.owner;
  const leave = (): void => {
    selection.clear();
    setSubject({ isOverview: true });
  };
  const toolbar = (
    <>
      {owner && (
        <Button aria-label={`Back to the overview from ${owner.name}`} onClick={leave}>
          <ChevronLeft size={14} aria-hidden />
          Overview
        </Button>
      )}
      <AddButtons names={owner ? ['rule'] : ['rule', 'trait', 'action', 'deadline']} />
    </>
  );
  return (
    <Canvas
      request={request}
      board={board}
      toolbar={toolbar}
      empty={
        <Empty title="No rules yet" action={<AddButton isFirst name="rule" />}>
          A rule says what happens when the player does something.
        </Empty>
      }
    />
  );
}
