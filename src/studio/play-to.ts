import type { NodeRef } from '../../engine/service/references';
import { messageOf } from '../storage/format';
import type { Project } from './project';
import { searchWay } from './searches';

const WAY_SECONDS = 15;
const NOTICE = 'way';

/** Looks for the commands that reach a line, or a milestone by its id, and plays them. It takes the place of any such search that is going. */
export async function playTo(
  { story, play, notices, signal: project }: Project,
  line: NodeRef | string,
): Promise<void> {
  await story.settled();
  const target = typeof line === 'string' ? line : (await story.ask('siteOfLine', { line }))?.site;
  const searched = await story.ask('validStory', undefined);
  if (target === undefined || !searched)
    return notices.toast(story.getState().errors > 0 ? 'Mend the story’s errors first.' : 'No play gets there.');

  const { seed } = play.getState();
  const search = new AbortController();
  const signal = AbortSignal.any([project, search.signal]);
  const actions = [{ label: 'Stop', run: () => notices.dismiss(NOTICE) }];
  const notice = { id: NOTICE, message: 'Looking for the way there…', fixed: true, actions };
  notices.show(notice);
  const unsubscribe = notices.subscribe(({ lasting }) => lasting.includes(notice) || search.abort());
  try {
    const { sources } = searched;
    const { verdict, commands, ...found } = await searchWay({ sources, seconds: WAY_SECONDS, signal }, target, seed);
    if (commands) return play.playThrough(commands, found.seed ?? seed);
    const why = verdict === 'impossible' ? 'No play gets there.' : `No way there was found in ${WAY_SECONDS} seconds.`;
    notices.toast(why, { tone: 'warning' });
  } catch (error) {
    if (!signal.aborted) notices.toast(`The search failed. ${messageOf(error)}`, { tone: 'danger' });
  } finally {
    unsubscribe();
    if (!signal.aborted) notices.dismiss(NOTICE);
  }
}
