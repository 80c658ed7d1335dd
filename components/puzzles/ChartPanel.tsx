import type { JSX } from 'react';
import { folded } from '../../engine/audit/grouping';
import type { OrderVerdict } from '../../engine/audit/report';
import { keyOfPromise, type Plan } from '../../engine/chart/plan';
import { counted, series } from '../../engine/compiler/text/wording';
import type { Answer } from '../../engine/service/protocol';
import { changePlan } from '../../src/studio/chart-plan';
import { Cause, WithNames } from '../audit/Cause';
import { openSearch, useCanvas } from '../graphs/canvas/context';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { Button } from '../ui/parts';

type Notes = NonNullable<Answer<'chartNotes'>>;

const MOST_NAMED = 3;

function Shortcut({
  promise,
  verdict,
}: {
  readonly promise: Notes['promises'][number];
  readonly verdict: OrderVerdict;
}): JSX.Element {
  const [canvas, project] = [useCanvas(), useProject()];
  const [
    {
      id,
      before: [before = '', ...or],
      after,
      ifBroken,
    },
    { commands = [], seed = 1 },
  ] = [promise, verdict];
  const allow = (): void => {
    changePlan(project, { remove: [id] }, 'Allow a shortcut');
    project.history.toast('The shortcut is allowed, and its wire has gone. The story is as it was.');
  };
  return (
    <section className="cause tone-warning" role="group" aria-label="A step can be skipped">
      <header className="row">
        <strong>The player can skip a step that you drew</strong>
      </header>
      <p>
        <WithNames {...ifBroken} /> <span className="muted">{folded(commands).join('. ')}.</span>
      </p>
      <p className="row wrap">
        <Button look="small" onClick={() => project.play.playThrough(commands, seed)}>
          Play it ({counted(commands.length, 'command')})
        </Button>
        <Button
          look="small"
          onClick={({ currentTarget }) =>
            openSearch(canvas, { control: 'obstacle', before, after, or, isMending: true }, currentTarget)
          }
        >
          Close the gap…
        </Button>
        <Button look="small" onClick={allow}>
          Allow it
        </Button>
      </p>
    </section>
  );
}

function Dropped({ dropped }: Pick<Notes, 'dropped'>): JSX.Element {
  const project = useProject();
  const forget = (): void => changePlan(project, { remove: dropped.map(({ id }) => id) }, 'Forget dropped wires');
  return (
    <section className="cause tone-neutral" role="status">
      <header className="row">
        <strong className="grow">{counted(dropped.length, 'wire')} dropped</strong>
        <Button look="small" onClick={forget}>
          Dismiss
        </Button>
      </header>
      {[...new Set(dropped.map(({ message }) => message))].map((message) => (
        <p key={message}>{message}</p>
      ))}
    </section>
  );
}

/** What is wrong with the chart: the cards that cannot happen, and the wires that do not hold. */
export function ChartPanel({
  plan,
  order,
}: {
  readonly plan: Plan;
  readonly order: readonly OrderVerdict[];
}): JSX.Element | null {
  const [notes, current] = [useQuery('chartNotes', { plan }), useSummary(({ revision }) => revision)];
  if (!notes) return null;
  const { causes, dropped, promises, leftOut, revision } = notes;
  const broken = new Map(order.filter(({ verdict }) => verdict === 'broken').map((one) => [keyOfPromise(one), one]));
  const shortcuts = promises.flatMap((promise) => {
    const verdict = broken.get(keyOfPromise(promise));
    return verdict ? <Shortcut key={promise.id} promise={promise} verdict={verdict} /> : [];
  });
  if (causes.length + shortcuts.length + dropped.length + leftOut === 0) return null;
  return (
    <div className="chart-panel" role="region" aria-label="About the chart" tabIndex={0}>
      {causes.map(({ title, blocked, because }) => (
        <Cause
          key={title}
          label="Cannot happen"
          tone="danger"
          revision={revision === current ? revision : undefined}
          finding={{
            code: 'milestone',
            message: title,
            because,
            also: blocked.length > 0 ? [{ code: 'milestone', message: series(blocked, 'and', MOST_NAMED) }] : [],
          }}
        >
          <span>proved</span>
        </Cause>
      ))}
      {shortcuts}
      {dropped.length > 0 && <Dropped dropped={dropped} />}
      {leftOut > 0 && (
        <p className="muted">
          This story is large, so {counted(leftOut, 'milestone')} went unconsidered. Add one by name to see it here.
        </p>
      )}
    </div>
  );
}
