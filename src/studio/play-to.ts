import { MEND_ERRORS_FIRST } from '../../engine/editing/refusals';
import type { NodeRef } from '../../engine/service/references';
import { messageOf } from '../storage/format';
import type { Project } from './project';
import { searchWay, type Target } from './searches';

const WAY_SECONDS = 15;
const NOTICE = 'way';

/** Looks for the commands that reach a line, or a milestone by its id, and plays them. */
export async function playTo(project: Project, line: NodeRef | string): Promise<void> {
  const { story } = project;
  await story.settled();
  return playToTarget(project, typeof line === 'string' ? line : (await story.ask('siteOfLine', { line }))?.site);
}

/** The same for a row of the script, by its id. The last command is the one that shows its text. */
export async function playToRow(project: Project, row: string): Promise<void> {
  await project.story.settled();
  return playToTarget(project, project.story.getState().errors > 0 ? undefined : { row });
}

/** It takes the place of any such search that is going. */
async function playToTarget(
  { story, play, notices, signal: project }: Project,
  target: Target | undefined,
): Promise<void> {
  const searched = await story.ask('validStory', undefined);
  if (target === undefined || !searched)
    return notices.toast(story.getState().errors > 0 ? MEND_ERRORS_FIRST : 'No play gets there.');

  const { seed } = play.getState();
  const search = new AbortController();
  const signal = AbortSignal.any([project, search.signal]);
  const actions = [{ label: 'Stop', run: () => notices.dismiss(NOTICE) }];
  const notice = { id: NOTICE, message: 'Looking for the way there…', fixed: true, actions };
  notices.show(notice);
  const unsubscribe = notices.subscribe(({ lasting }) => lasting.includes(notice) || search.abort());
  try {
    const { sources } = searched;
    const { verdict, commands, remark, ...found } = await searchWay(
      { sources, seconds: WAY_SECONDS, signal },
      target,
      seed,
    );
    if (commands) play.playThrough(commands, found.seed ?? seed);
    const why = verdict === 'impossible' ? 'No play gets there.' : `No way there was found in ${WAY_SECONDS} seconds.`;
    if (remark ?? !commands) notices.toast(remark ?? why, { tone: 'warning' });
  } catch (error) {
    if (!signal.aborted) notices.toast(`The search failed. ${messageOf(error)}`, { tone: 'danger' });
  } finally {
    unsubscribe();
    if (!signal.aborted) notices.dismiss(NOTICE);
  }
}
