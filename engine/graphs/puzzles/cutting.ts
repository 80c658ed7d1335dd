import { milestoneInWords } from '../../chart/milestones';
import { entriesOf, keyOfPromise, type PlanChange } from '../../chart/plan';
import { counted, series } from '../../compiler/text/wording';
import { enforcersOf } from '../../editing/chart/enforcers';
import { type Choice, type Meaning, performing, refusing } from '../controls/meaning';
import { searching } from '../controls/searching';
import { headText, ownerName } from '../naming';
import { cardCalled } from './charted';
import { type ChartHandler, GONE } from './context';

/** Shows the lines that enforce a wire, and offers to remove them. */
export const cutWire: ChartHandler<'cutWire'> = (context, { promise, only }, typed) => {
  const { story, chart } = context;
  const after = cardCalled(chart, promise.after);
  const cut = only.flatMap((id) => cardCalled(chart, id) ?? []);
  if (!after) return refusing(GONE);
  const entry = entriesOf(chart.plan, 'promise').find((one) => keyOfPromise(one) === keyOfPromise(promise));
  const rest = promise.before.filter((id) => !only.includes(id));
  const plan: PlanChange = {
    remove: entry ? [entry.id] : [],
    add: entry && rest.length > 0 ? [{ kind: 'promise', before: rest, after: after.id }] : [],
  };
  const enforced = cut
    .map((before) => ({ before, lines: enforcersOf(story, before, after) }))
    .filter(({ lines }) => lines.length > 0);
  const forgetting: Meaning = { kind: 'plan', plan, label: 'Delete a wire' };
  if (enforced.length === 0) {
    const isTrue = cut.some((before) => chart.needs.get(after)?.has(before));
    const why =
      'It follows from where things are, or from other lines, and no one line enforces it. Change it in the World view.';
    if (!entry) return refusing(why);
    return { ...forgetting, notice: isTrue ? `The wire is no longer checked, but it stays. ${why}` : undefined };
  }
  const lines = [...new Map(enforced.flatMap((one) => one.lines).map((one) => [one.line, one])).values()];
  const intents = enforced.map(
    ({ before }) => ({ gesture: 'removeObstacle', before: before.id, after: after.id }) as const,
  );
  const pins = [...cut, after].flatMap(({ id }) =>
    entriesOf(chart.plan, 'card').some((one) => one.milestone === id) ? [] : ({ kind: 'card', milestone: id } as const),
  );
  const removing = performing(intents, {
    plan: { ...plan, add: [...(plan.add ?? []), ...pins] },
    keepSelection: true,
    notice: 'The wire was deleted.',
  });
  const choices: Choice[] = [
    {
      label: lines.length > 1 ? `Remove these ${counted(lines.length, 'line')}` : 'Remove it',
      keywords: 'delete',
      meaning: removing,
    },
    ...(entry ? [{ label: 'Keep the story as it is, and stop checking', meaning: forgetting }] : []),
  ];
  const shown = lines.map(
    ({ line, isPart }) => `${ownerName(story, line)}: ${headText(story, line)}${isPart ? ' (only its test)' : ''}`,
  );
  const sharing = [...chart.promises.values()].filter(
    (other) =>
      other.after !== after &&
      other.before.some((first) =>
        enforcersOf(story, first, other.after).some(({ line }) => lines.some((one) => one.line === line)),
      ),
  );
  const also =
    sharing.length > 0
      ? [
          `It also keeps back ${series(
            sharing.map((other) => milestoneInWords(story.model.draft, other.after)),
            'and',
          )}.`,
        ]
      : [];
  return {
    ...searching('Delete a wire', 'danger', 'Choose', choices, typed),
    sentence: 'This is what enforces it:',
    lines: [...shown, ...also],
  };
};
