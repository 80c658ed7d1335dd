import { useEffect, useState } from 'react';
import { useProject } from '../studio/context';

/** What a view that has a board for each owner, and an overview, is showing. */
export interface Subject {
  /** With none, the view has yet to be told whose line is selected. */
  readonly owner?: string;
  readonly isOverview?: boolean;
}

/** In the overview, a card that is clicked or changed there is only picked out. */
const STAYING = ['gesture', 'undo', 'redo', 'delete'];

/** Follows the selection, but stays when a click on the background clears that. */
export function useSubject(
  view: string,
  query: 'selectedRuleOwner' | 'selectedSpeaker',
): [Subject, (subject: Subject) => void] {
  const { story, selection } = useProject();
  const [subject, setSubject] = useState<Subject>({ isOverview: selection.getState().selection === undefined });
  useEffect(() => {
    const onAnswer = (found: { owner: string; isNew: boolean } | undefined): void => {
      const { by } = selection.getState().selection ?? {};
      if (by === undefined) return;
      setSubject((shown) => {
        if (!found) return shown.owner === undefined ? { isOverview: true } : shown;
        const stays = shown.isOverview && (by === view || STAYING.includes(by)) && !(by === 'gesture' && found.isNew);
        return stays || shown.owner === found.owner ? shown : { owner: found.owner };
      });
    };
    return story.watch(query, undefined, { onAnswer }).stop;
  }, [story, selection, view, query]);
  return [subject, setSubject];
}
