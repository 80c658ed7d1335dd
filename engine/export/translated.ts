import type { Compilation } from '../compiler/compilation';
import type { Program } from '../compiler/program/program';
import { counted, quote } from '../compiler/text/wording';
import { languageName } from '../script/locale';
import type { TranslatedGame } from '../script/translate';
import { isUsable, type Translation } from '../script/translation';
import type { Choices } from './publishing';
import type { Warning } from './warnings';

export interface Edition {
  readonly program: Program;
  readonly choices: Choices;
  readonly warnings: readonly Warning[];
}

function translationWarnings({ rows, translations }: TranslatedGame, language: string): Warning[] {
  const missing = rows.length - translations.size;
  const stale = [...translations.values()].filter(({ isStale }) => isStale).length;
  const counts = [
    missing > 0 && `${language} lacks ${missing} of ${counted(rows.length, 'row')}. Players read the original there.`,
    stale > 0 &&
      `${language} has ${counted(stale, 'stale row')}, where the original has changed or the translator has doubts.`,
  ];
  const faults = rows.flatMap(({ id, sites: [site] }) => {
    const own = translations.get(id);
    const outcome = own && isUsable(own) ? '' : ' Players read the original.';
    return (
      own?.faults.map(({ message }) => ({
        message: `In ${language}, the row ${quote(id)}: ${message}${outcome}`,
        site,
      })) ?? []
    );
  });
  return [...counts.flatMap((message) => (message ? { message } : [])), ...faults];
}

/** A valid story and the author's words for hints and rewards, in another language if there is a translation. */
export async function editionOf(
  story: Compilation,
  choices: Choices,
  translation: Translation | undefined,
): Promise<Edition> {
  if (!translation) return { program: story.program ?? story.model.draft, choices, warnings: [] };
  const { names, presentation } = choices;
  // It brings an English lexicon, which is slow to start.
  const { translate } = await import('../script/translate');
  const game = translate(story, translation, { names, hintTexts: presentation.hintTexts });
  return {
    program: game.program,
    choices: { ...choices, names: game.side.names, presentation: { ...presentation, hintTexts: game.side.hintTexts } },
    warnings: translationWarnings(game, languageName(translation.locale)),
  };
}
