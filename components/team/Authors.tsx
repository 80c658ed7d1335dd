import { diffLines } from 'diff';
import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import { blocksOf, type ChangeList, headingOf, moreChanges, type TeamChange } from '../../src/studio/team/changes';
import { mend } from '../../src/studio/team/mend';
import { blockFor, puttingBack } from '../../src/studio/team/placed-blocks';
import { authorOf } from '../../src/studio/team/presence-format';
import { useIsReadOnly, useProject } from '../studio/context';
import { Select } from '../ui/fields';
import { Button, Chip } from '../ui/parts';
import { useAsking } from './asking';
import { Avatar } from './People';

const SITTING_MS = 30 * 60_000;
const SUBJECTS = { layout: 'Card positions', settings: 'Notes and settings', comment: 'Comments' };

const timeOf = ({ ended }: TeamChange): string =>
  new Date(ended).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function subjectOf({ kind, file = '', before, after }: TeamChange): string {
  if (kind === 'text') return headingOf(after || before || file);
  return kind === 'file' ? file : SUBJECTS[kind];
}

function Verb({ before, after }: TeamChange): JSX.Element {
  if (before === '') return <Chip tone="success">added</Chip>;
  return after === '' ? <Chip tone="danger">deleted</Chip> : <Chip tone="warning">changed</Chip>;
}

/** Runs of one person's changes that came close together. */
function sittingsOf(changes: readonly TeamChange[]): [TeamChange, ...TeamChange[]][] {
  const sittings: [TeamChange, ...TeamChange[]][] = [];
  for (const change of changes) {
    const last = sittings.at(-1);
    if (last?.[0].author === change.author && last[0].ended - change.ended < SITTING_MS) last.push(change);
    else sittings.push([change]);
  }
  return sittings;
}

function BlockDifference({ before = '', after = '' }: TeamChange): JSX.Element {
  return (
    <pre className="listing version-text" tabIndex={0} aria-label="What changed">
      {diffLines(before && `${before}\n`, after && `${after}\n`).map(({ added, removed, value }, at) => {
        if (!added && !removed) return value.replace(/^(?=.)/gm, ' ');
        const [Mark, tone, sign] = added ? (['ins', 'success', '+'] as const) : (['del', 'danger', '-'] as const);
        return (
          <Mark key={at} className={`tone-${tone}`}>
            {value.replace(/\n$/, '').replace(/^/gm, sign)}
          </Mark>
        );
      })}
    </pre>
  );
}

function Details({ change }: { readonly change: TeamChange }): JSX.Element {
  const [project, isReadOnly] = [useProject(), useIsReadOnly()];
  const sources = useStore(project.document, (state) => state.sources);
  const hasText = change.kind === 'text' && change.before !== undefined;
  const block = hasText ? blockFor(blocksOf(sources), change) : undefined;
  const leaving = (act: () => unknown) => (): void => {
    project.dialogs.close();
    act();
  };
  const putBack = (): unknown =>
    mend(project, `Put back “${headingOf(change.before ?? '')}”`, (now) => puttingBack(now, blocksOf(now), change));
  return (
    <>
      <p>
        <strong>{authorOf(change)}</strong>{' '}
        <span className="muted">{[timeOf(change), change.file].filter(Boolean).join(' · ')}</span>
      </p>
      {hasText ? (
        <BlockDifference {...change} />
      ) : (
        <p className="muted">
          {change.kind === 'text'
            ? 'This change was too large to keep block by block.'
            : 'Only the story’s text is kept line by line.'}
        </p>
      )}
      <footer>
        {block && (
          <Button
            onClick={leaving(() => project.selection.reveal({ file: block.file, offset: block.start }, 'history'))}
          >
            Go to it
          </Button>
        )}
        {!isReadOnly && puttingBack(sources, blocksOf(sources), change) && (
          <Button look="primary" onClick={leaving(putBack)}>
            Put it back as it was
          </Button>
        )}
      </footer>
    </>
  );
}

/** History's list of who changed what, which the team's server keeps. */
export function Authors(_: object): JSX.Element {
  const project = useProject();
  const [list, setList] = useState<ChangeList>();
  const [person, setPerson] = useState('');
  const [shown, setShown] = useState<TeamChange>();
  const { isBusy, problem, run } = useAsking(() => moreChanges(project).then(setList));
  // What was made and deleted again in one sitting leaves nothing to show.
  const changes = list?.changes.filter(({ before, after }) => before === undefined || before !== after) ?? [];
  const people = [...new Set(changes.map(authorOf))].toSorted((a, b) => a.localeCompare(b));
  return (
    <div className="history">
      <div className="stack team-authors">
        <Select
          label="Changes by"
          value={person}
          options={[['', 'Everyone'], ...people.map((name) => [name, name] as const)]}
          onChange={setPerson}
        />
        {problem}
        {list && changes.length === 0 && <p className="muted">Nobody has changed anything since it was shared.</p>}
        {sittingsOf(changes.filter((change) => person === '' || authorOf(change) === person)).map((sitting) => (
          <div key={sitting[0].id}>
            <h3 className="row">
              <Avatar name={authorOf(sitting[0])} />
              <span className="grow truncate">{authorOf(sitting[0])}</span>
              <span className="muted">{timeOf(sitting[0])}</span>
            </h3>
            <ul className="lines">
              {sitting.map((change) => (
                <li key={change.id}>
                  <button
                    type="button"
                    className="grow truncate"
                    aria-current={shown?.id === change.id}
                    onClick={() => setShown(change)}
                  >
                    {subjectOf(change)}
                  </button>
                  <Verb {...change} />
                </li>
              ))}
            </ul>
          </div>
        ))}
        {list?.hasMore && (
          <Button onClick={() => isBusy || run(() => moreChanges(project, list.changes).then(setList))}>
            Show earlier changes
          </Button>
        )}
      </div>
      <div className="stack">
        {shown ? <Details change={shown} /> : <p className="muted">Choose a change to see it.</p>}
      </div>
    </div>
  );
}
