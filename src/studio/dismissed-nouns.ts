import { remembering } from '../../engine/compiler/text/remembering';
import { NOUNS_SECTION, readNounSettings, storedNounSettings } from '../storage/dismissed-nouns';
import type { Sidecar } from '../storage/sidecar';
import type { Project } from './project';

export const dismissedIn: (settings: Sidecar['settings']) => readonly string[] = remembering(
  (settings: Sidecar['settings']) => {
    const reading = readNounSettings(settings.get(NOUNS_SECTION));
    return reading.fault ? [] : reading.value.dismissed;
  },
);

/** Says in the side file that a noun needs nothing behind it in any room, or takes that back. */
export function dismissNoun({ document, edits, notices }: Project, noun: string, isDismissed: boolean): void {
  const reading = readNounSettings(document.getState().sidecar.settings.get(NOUNS_SECTION));
  if (reading.fault)
    return notices.toast(`The side file’s list of dismissed nouns ${reading.reason}. It is left as it is.`, {
      tone: 'danger',
    });
  const others = reading.value.dismissed.filter((one) => one !== noun);
  const dismissed = isDismissed ? [...others, noun].sort() : others;
  edits.setSettings(
    NOUNS_SECTION,
    dismissed.length > 0 ? storedNounSettings({ dismissed }) : undefined,
    isDismissed ? 'Dismiss a noun' : 'Bring back a noun',
  );
}
