import { Trash2 } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../engine/compiler/text/wording';
import type { ShownFailure, ShownLine } from '../../engine/playtest/test-results';
import { useProject } from '../studio/context';
import { Check } from '../ui/fields';
import { LongList } from '../ui/LongList';
import { Button, Chip, Empty, IconButton } from '../ui/parts';
import { useTestFreshness } from './test-freshness';

interface LineProps {
  readonly line: ShownLine;
  readonly seed: number;
}

const STALENESS = {
  current: undefined,
  running: 'That was before your last edit. They are running again.',
  'has errors': 'That is out of date: it is for the last text that had no errors.',
} as const;

function Verdict({ passes, isCurrent }: { readonly passes: boolean; readonly isCurrent: boolean }): JSX.Element {
  if (!isCurrent) return <Chip tone="neutral">{passes ? 'passed' : 'differed'}</Chip>;
  return <Chip tone={passes ? 'success' : 'danger'}>{passes ? 'passes' : 'differs'}</Chip>;
}

function Line({
  line: { key, name, commands, failures },
  seed,
  isCurrent,
}: LineProps & { readonly isCurrent: boolean }): JSX.Element {
  const { play, tests } = useProject();
  return (
    <>
      <Verdict passes={failures.length === 0} isCurrent={isCurrent} />
      <span className="grow truncate">
        {name} <span className="muted">{counted(commands.length, 'command')}</span>
      </span>
      <Button look="small" onClick={() => play.playThrough(commands, seed)}>
        Play it
      </Button>
      <IconButton icon={Trash2} label="Delete this test" onClick={() => tests.remove(key)} />
    </>
  );
}

function Failure({ line, failure, seed }: LineProps & { readonly failure: ShownFailure }): JSX.Element {
  const { play, tests } = useProject();
  const { command = 'the opening', step, misses, said } = failure;
  return (
    <>
      <div className="grow" style={{ paddingLeft: 20 }}>
        <strong className="mono">
          {step}. {command}
        </strong>
        {misses.map(({ message, cause }, at) => (
          <p key={at}>
            {message} <span className="muted">{cause}</span>
          </p>
        ))}
        <p className="muted">It now says: {said}</p>
      </div>
      <Button look="small" onClick={() => play.playThrough(line.commands.slice(0, step), seed)}>
        Play it
      </Button>
      <Button look="small" onClick={() => tests.acceptDifferences([failure])}>
        Accept
      </Button>
    </>
  );
}

export default function TestsPanel(): JSX.Element {
  const { tests, workspace } = useProject();
  const [{ report, problem }, shades] = [useStore(tests), workspace.shadesUntested.use()];
  const staleness = STALENESS[useTestFreshness()];
  if (problem) return <Empty title="The tests cannot be read">{problem}</Empty>;
  if (!report || report.lines.length === 0)
    return (
      <Empty
        title="No tests yet"
        action={<Button onClick={() => tests.addFromPlay()}>Keep this play as a test</Button>}
      >
        A test replays your commands after every edit, and shows what reads differently.
      </Empty>
    );
  const { lines, cards, failed, seed } = report;
  const failures = lines.flatMap((line) => line.failures);
  const rows = lines.flatMap((line) => [undefined, ...line.failures].map((failure) => ({ line, failure })));
  return (
    <>
      <div className="row">
        <span className="grow">
          {cards - failed} of {counted(cards, 'turn')} pass, in {counted(lines.length, 'line')}.{' '}
          <strong>{staleness}</strong>
        </span>
        <Check label="Shade what no test reaches" checked={shades} onChange={workspace.shadesUntested.set} />
        {failures.length > 1 && (
          <Button look="small" onClick={() => tests.acceptDifferences(failures)}>
            Accept all
          </Button>
        )}
      </div>
      <LongList label="Tests" items={rows}>
        {({ line, failure }) =>
          failure ? (
            <Failure line={line} failure={failure} seed={seed} />
          ) : (
            <Line line={line} seed={seed} isCurrent={!staleness} />
          )
        }
      </LongList>
    </>
  );
}
