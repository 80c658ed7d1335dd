import type { Compilation } from '../compiler/compilation';
import { remembering } from '../compiler/text/remembering';
import { contextFinder } from './context';
import type { ScriptRow } from './row';
import { slotsById } from './worded-slots';

/** The rows of a story's own texts and of its stock ones. A broken story has those that could be read. */
export const scriptOf: (story: Compilation) => readonly ScriptRow[] = remembering((story: Compilation) => {
  const contextOf = contextFinder(story);
  return [...slotsById(story.model).values()].map((slot): ScriptRow => {
    const { id, kind, label, text, sites, home, isVerbatim, isLiteral, message } = slot;
    const { place, subject, speaker, when } = contextOf(slot);
    const fixed = home.in === 'nowhere' ? home.reason : undefined;
    return { id, kind, text, place, subject, label, speaker, when, isVerbatim, isLiteral, fixed, sites, message };
  });
});
