import { openFirstProject } from '../../src/studio/projects/library';
import type { Studio } from '../../src/studio/studio';
import { isCutOff } from '../../src/studio/team/api';
import { followLink } from '../../src/studio/team/joining';
import { messageOf, tokenInFragment } from '../../src/studio/team/sharing';
import { askWhoYouAre } from './name';
import { openServer } from './Server';

const NOTICE = 'team-link';
const CUT_SHORT = 'This link is not whole. Ask whoever sent it for a new one.';

/** Follows a link that was in the address bar. A link that fails makes no project. */
export async function openLink(studio: Studio, fragment: string): Promise<void> {
  const { notices, workspace } = studio;
  const token = tokenInFragment(fragment);
  const hasProject = (): boolean => studio.getState().project !== undefined;
  const ownWork = (): Promise<unknown> => openFirstProject(studio);

  function refuse(reason: string, canRetry: boolean): void {
    const goOn = (): void => {
      notices.dismiss(NOTICE);
      void ownWork();
    };
    notices.show({
      id: NOTICE,
      tone: 'danger',
      fixed: !hasProject(),
      message: `The link was not opened. ${reason}`,
      actions: [
        ...(canRetry ? [{ label: 'Try again', run: () => void openLink(studio, fragment) }] : []),
        ...(hasProject() ? [] : [{ label: 'Open the studio without it', run: goOn }]),
      ],
    });
  }

  notices.dismiss(NOTICE);
  if (token === undefined) return refuse(CUT_SHORT, false);
  try {
    const project = await followLink(studio, { server: new URL('./', location.href).href, token });
    if (!project && !hasProject()) await ownWork();
    if (!project) openServer(studio);
    else if (workspace.authorName.get() === '') askWhoYouAre(studio);
  } catch (error) {
    refuse(messageOf(error), !isCutOff(error));
  }
}
