import { X } from 'lucide-react';
import { type JSX } from 'react';
import { linesOf, pathTo } from '../../../engine/playtest/branches';
import { dropBranch, goToBranch, setSeed } from '../../../src/studio/play';
import { keepAsTest } from '../../../src/studio/tests';
import { TextField } from '../../ui/TextField';
import { LongList } from '../../ui/LongList';
import { Button, IconButton } from '../../ui/parts';

import { type DetailProps } from './Entries';

export default function BranchList({ play: { branches, seed } }: DetailProps): JSX.Element {
  return (
    <>
      <div className="row">
        <span className="muted grow">Rewind and type something else: both ways are kept.</span>
        <div style={{ width: 84 }}>
          <TextField
            numeric
            label="Seed"
            value={String(seed)}
            onCommit={(text) =>
              /^-?\d{1,9}$/.test(text.trim()) ? setSeed(Number(text)) : { refused: 'A whole number.' }
            }
          />
        </div>
      </div>
      <LongList label="Branches" items={linesOf(branches)}>
        {({ leaf, length, forksAt, first, last }) => (
          <>
            <button
              type="button"
              className="grow truncate"
              aria-current={pathTo(branches, leaf).includes(branches.current)}
              onClick={() => goToBranch(leaf)}
            >
              {pathTo(branches, leaf).includes(branches.current) ? '●' : '○'}{' '}
              {forksAt > 0 && <span className="muted">after {forksAt}: </span>}
              <span className="mono">
                {first}
                {length - forksAt > 1 && ` … ${last}`}
              </span>{' '}
              <span className="muted">({length})</span>
            </button>
            <Button look="small" onClick={() => keepAsTest(leaf)}>
              Keep as a test
            </Button>
            <IconButton icon={X} label="Forget this branch" onClick={() => dropBranch(leaf)} />
          </>
        )}
      </LongList>
    </>
  );
}
