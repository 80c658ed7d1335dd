import { X } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import { inputsOf, linesOf, pathTo } from '../../../engine/playtest/branches';
import { firstSetting } from '../../../engine/playtest/setting-lines';
import { useProject } from '../../studio/context';
import { useQuery } from '../../studio/query';
import { LongList } from '../../ui/LongList';
import { Button, Chip, IconButton } from '../../ui/parts';
import { TextField } from '../../ui/TextField';

export default function BranchList(): JSX.Element {
  const { play, tests } = useProject();
  const { branches, seed } = useStore(play);
  const turns = useQuery('branchTurns', { twigs: branches.twigs, seed });
  const isCurrent = (leaf: number): boolean => pathTo(branches, leaf).includes(branches.current);
  return (
    <>
      <div className="row">
        <span className="muted grow">Rewind and type something else: both ways are kept.</span>
        <div style={{ width: 84 }}>
          <TextField
            isPersonal
            numeric
            label="Seed"
            value={String(seed)}
            onCommit={(text) =>
              /^-?\d{1,9}$/.test(text.trim()) ? play.setSeed(Number(text)) : { refused: 'A whole number.' }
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
              aria-current={isCurrent(leaf)}
              onClick={() => play.goToBranch(leaf)}
            >
              {isCurrent(leaf) ? '●' : '○'}{' '}
              {forksAt > 0 && <span className="muted">after turn {turns?.get(leaf)?.forksAt ?? '…'}: </span>}
              <span className="mono">
                {first}
                {length - forksAt > 1 && ` … ${last}`}
              </span>
            </button>
            <span className="muted" style={{ flex: 'none' }}>
              turn {turns?.get(leaf)?.endsAt ?? '…'}
            </span>
            {firstSetting(inputsOf(branches, leaf)) === undefined ? (
              <Button look="small" onClick={() => tests.addFromPlay(leaf)}>
                Keep as a test
              </Button>
            ) : (
              <Chip tone="warning">set by hand</Chip>
            )}
            <IconButton icon={X} label="Forget this branch" onClick={() => play.dropBranch(leaf)} />
          </>
        )}
      </LongList>
    </>
  );
}
