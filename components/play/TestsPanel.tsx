import { Trash2 } from 'lucide-react';
import type { JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { CAUSES, type CardFailure, type LineResult } from '../../engine/playtest/testing';
import { playThrough } from '../../src/studio/play';
import { acceptDifferences, deleteTest, keepAsTest, shadesUntested, useTests } from '../../src/studio/tests';
import { Check } from '../ui/fields';
import { LongList } from '../ui/LongList';
import { Button, Chip, Empty, IconButton } from '../ui/parts';

function Failure({ failure, seed }: { readonly failure: CardFailure; readonly seed: number }): JSX.Element {
  const { card, commands, misses, said } = failure;
  return (
    <>
      <div className="grow" style={{ paddingLeft: 20 }}>
        <strong className="mono">
          {commands.length}. {card.command ?? 'the opening'}
        </strong>
        {misses.map(({ message, cause }, at) => (
          <p key={at}>
            {message} <span className="muted">{CAUSES[cause]}</span>
          </p>
        ))}
        <p className="muted">It now says: {said}</p>
      </div>
      <Button look="small" onClick={() => playThrough(commands, seed)}>
        Play it
      </Button>
      <Button look="small" onClick={() => acceptDifferences([failure])}>
        Accept
      </Button>
    </>
  );
}

export default function TestsPanel(): JSX.Element {
  const [{ tree, report, problem }, shades] = [useTests(), shadesUntested.use()];
  if (problem) return <Empty title="The tests cannot be read">{problem}</Empty>;
  if (!tree || !report || report.lines.length === 0)
    return (
      <Empty title="No tests yet" action={<Button onClick={() => keepAsTest()}>Keep this play as a test</Button>}>
        A test replays your commands after every edit, and shows what reads differently.
      </Empty>
    );
  const failures = report.lines.flatMap((line) => line.failures);
  return (
    <>
      <div className="row">
        <span className="grow">
          {report.cards - report.failed} of {counted(report.cards, 'turn')} pass, in{' '}
          {counted(report.lines.length, 'line')}.
        </span>
        <Check label="Shade what no test reaches" checked={shades} onChange={shadesUntested.set} />
        {failures.length > 1 && (
          <Button look="small" onClick={() => acceptDifferences(failures)}>
            Accept all
          </Button>
        )}
      </div>
      <LongList<LineResult | CardFailure>
        label="Tests"
        items={report.lines.flatMap((line) => [line, ...line.failures])}
      >
        {(item) =>
          'card' in item ? (
            <Failure failure={item} seed={tree.seed} />
          ) : (
            <>
              <Chip tone={item.failures.length > 0 ? 'danger' : 'success'}>
                {item.failures.length > 0 ? 'differs' : 'passes'}
              </Chip>
              <span className="grow truncate">
                {item.name} <span className="muted">{counted(item.commands.length, 'command')}</span>
              </span>
              <Button look="small" onClick={() => playThrough(item.commands, tree.seed)}>
                Play it
              </Button>
              <IconButton icon={Trash2} label="Delete this test" onClick={() => deleteTest(item.first)} />
            </>
          )
        }
      </LongList>
    </>
  );
}
