import type { JSX } from 'react';
import { type Concern, NO_FILTER } from '../../engine/script/arranging';
import { useProject } from '../studio/context';
import { Button, Empty } from '../ui/parts';
import type { Shown } from './use-shown';
import { viewpointOf } from './viewpoint';

const ALL_CLEAR: Record<Concern, string> = {
  placeholder: 'No placeholder is left.',
  unsaid: 'No text is proved to be never said.',
  untested: 'The tests reach every text that they can be checked for.',
  missing: 'Every text is translated.',
  stale: 'No translation is stale.',
  markers: 'No translation has lost or misspelt a marker.',
};

function wordingOf({ filter: { search, kind, status, concern }, sources }: Shown): [title: string, text: string] {
  if (!sources.every(({ ids }) => ids)) return ['Not known yet', 'The note above says what this waits for.'];
  if (concern !== 'any' && search.trim() === '' && kind === 'all' && status === 'any')
    return ['Nothing to do here', ALL_CLEAR[concern]];
  if (kind === 'hint' && search.trim() === '' && status === 'any')
    return [
      'No hint is reworded yet',
      'The game words its own hints from the chart. Reword one in Publish, under Hint texts, and it is listed here.',
    ];
  return ['No text fits', 'The search and the filters leave no text to show.'];
}

/** Stands for an empty list, which may be good news. */
export function NoRows({ shown }: { readonly shown: Shown }): JSX.Element {
  const { setState: change } = viewpointOf(useProject());
  const [title, text] = wordingOf(shown);
  return (
    <div className="scroller">
      <Empty title={title} action={<Button onClick={() => change({ filter: NO_FILTER })}>Show every text</Button>}>
        {text}
      </Empty>
    </div>
  );
}
