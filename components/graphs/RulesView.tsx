import { ChevronLeft } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useProject } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import { AddButton, AddButtons } from './canvas/AddButtons';
import { useBoard } from './canvas/board';
import { Canvas } from './canvas/Canvas';

interface Subject {
  /** With none, the view has yet to be told whose rules are selected. */
  readonly owner?: string;
  readonly isOverview?: boolean;
}

/** In the overview, a card that is clicked or changed there is only picked out. */
const STAYING = ['rules', 'gesture', 'undo', 'redo', 'delete'];

/** Follows the selection, but stays when a click on the background clears that. */
function useSubject(): [Subject, (subject: Subject) => void] {
  const { story, selection } = useProject();
  const [subject, setSubject] = useState<Subject>({ isOverview: selection.getState().selection === undefined });
  useEffect(() => {
    const onAnswer = (found: { owner: string; isNew: boolean } | undefined): void => {
      const { by } = selection.getState().selection ?? {};
      if (by === undefined) return;
      setSubject((shown) => {
        if (!found) return shown.owner === undefined ? { isOverview: true } : shown;
        const stays = shown.isOverview && STAYING.includes(by) && !(by === 'gesture' && found.isNew);
        return stays || shown.owner === found.owner ? shown : { owner: found.owner };
      });
    };
    return story.watch('selectedRuleOwner', undefined, { onAnswer }).stop;
  }, [story, selection]);
  return [subject, setSubject];
}

export default function RulesView(): JSX.Element {
  const [{ selection }, [subject, setSubject]] = [useProject(), useSubject()];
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
