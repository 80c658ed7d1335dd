import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { MEND_ERRORS_FIRST } from '../../engine/editing/refusals';
import type { ScriptRow } from '../../engine/script/row';
import type { Answer, Args, QueryName } from '../../engine/service/protocol';
import { playToRow } from '../../src/studio/play-to';
import { useProject, useSummary } from '../studio/context';

/** `ids` is missing until it is known; `note` then says why, or qualifies the answer. `act` is a button that would get it. */
export interface Known<T> {
  readonly ids?: T;
  readonly note?: string;
  readonly act?: { readonly label: string; readonly run: () => void };
}

const PAUSE_MS = 250;

interface Asked<T> {
  readonly answer?: T;
  readonly problem?: string;
}

/** A query that is asked only while it has `args`. After an edit its last answer stays until the next arrives. */
function useAsked<Name extends QueryName>(name: Name, args: Args<Name> | false): Asked<Answer<Name>> {
  const { story } = useProject();
  const [asked, setAsked] = useState<Asked<Answer<Name>>>({});
  useEffect(() => {
    if (args === false) return undefined;
    const watch = story.watch(name, args, {
      delay: PAUSE_MS,
      onAnswer: (answer) => answer !== undefined && setAsked({ answer }),
      onError: (error) => setAsked({ problem: `This could not be worked out. ${String(error)}` }),
    });
    return watch.stop;
  }, [story, name, args]);
  if (args === false && (asked.answer !== undefined || asked.problem !== undefined)) setAsked({});
  return asked;
}

const UNWANTED = {};
const NEVER_VALID = { note: MEND_ERRORS_FIRST };

/** What every answer is subject to: it is of the last text that had no errors. */
function useKnown<T>(isWanted: boolean, { ids, note, act }: Known<T>): Known<T> {
  const hasBeenValid = useSummary(({ validRevision }) => validRevision !== undefined);
  const isBroken = useSummary(({ errors }) => errors > 0);
  if (!isWanted) return UNWANTED;
  if (!hasBeenValid) return NEVER_VALID;
  const stale = isBroken && ids ? 'This is of the story as it last was without errors.' : undefined;
  return { ids, act, note: [note, stale].filter(Boolean).join(' ') || undefined };
}

/** By row id, its place in the run. Rows that the run never meets are absent. */
export function useBestRunOrder(isWanted: boolean): Known<ReadonlyMap<string, number>> {
  const { audit } = useProject();
  useEffect(() => (isWanted ? audit.watch() : undefined), [audit, isWanted]);
  const report = useStore(audit, (state) => (isWanted ? state.report : undefined));
  const isRunning = useStore(audit, (state) => isWanted && state.isRunning);
  const failure = useStore(audit, (state) => state.problem);
  const { best, win, seed } = report ?? {};
  // A story with no scores has no best run but its win.
  const commands = best && (best.commands.length > 0 ? best.commands : (win?.commands ?? []));
  const key = commands && JSON.stringify({ commands, seed });
  const args = useMemo((): Args<'rowsMet'> | false => key !== undefined && JSON.parse(key), [key]);
  const { answer, problem } = useAsked('rowsMet', args);
  const ids = useMemo(() => answer && new Map(answer.map((id, at) => [id, at])), [answer]);

  function known(): Known<ReadonlyMap<string, number>> {
    const again = { label: 'Search', run: () => audit.start() };
    if (problem) return { note: problem };
    if (!report && !isRunning) return { note: failure ?? 'The audit has no run yet.', act: again };
    if (!report || !ids) return { note: 'The audit is looking for the best run…' };
    if (isRunning) return { ids, note: 'The audit is still searching, so this order may change.' };
    const act = report.searched.isSpent ? undefined : { label: 'Search longer', run: audit.searchLonger };
    if (commands?.length === 0)
      return { ids, act, note: 'The audit found no run that scores or wins, so this is only the opening.' };
    if (report.win.verdict !== 'found') return { ids, act, note: 'The audit’s best run does not win.' };
    return report.best.proved ? { ids } : { ids, act, note: 'This is the best run that the audit has found so far.' };
  }
  return useKnown(isWanted, known());
}

export function useNeverSaid(isWanted: boolean): Known<ReadonlySet<string>> {
  const { answer, problem } = useAsked('neverSaidRows', isWanted && undefined);
  const partial = 'The audit’s check cannot speak for this story, so text that play cannot get to is not listed.';
  const pending = problem ?? 'Checking what play can get to…';
  return useKnown(
    isWanted,
    answer ? { ids: answer.ids, note: answer.isChecked ? undefined : partial } : { note: pending },
  );
}

export function useUntested(isWanted: boolean): Known<ReadonlySet<string>> {
  const { tests, workspace } = useProject();
  const json = useStore(tests, (state) => state.json);
  const unread = useStore(tests, (state) => state.problem);
  const args = useMemo(() => isWanted && unread === undefined && { json }, [isWanted, unread, json]);
  const { answer: ids, problem } = useAsked('untestedRows', args);
  const act = { label: 'Open Tests', run: () => workspace.showTab('tests') };

  function known(): Known<ReadonlySet<string>> {
    if (unread) return { note: unread, act };
    if (!ids) return { note: problem ?? 'Running the tests…' };
    return json === undefined ? { ids, note: 'This story has no tests yet, so no row is reached.', act } : { ids };
  }
  return useKnown(isWanted, known());
}

/** No route leads to the side file's texts, or to the words of the page and the parser. */
const canPlayTo = ({ id, kind, sites }: ScriptRow): boolean =>
  sites.length > 0 || kind === 'story' || (kind === 'stock' && !id.startsWith('stock:'));

export function usePlayToRow(): {
  readonly canPlayTo: (row: ScriptRow) => boolean;
  readonly playTo: (row: ScriptRow) => void;
} {
  const project = useProject();
  return useMemo(() => ({ canPlayTo, playTo: ({ id }: ScriptRow) => void playToRow(project, id) }), [project]);
}
