import { type JSX, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { presentationIn, rewardNamesIn } from '../../src/studio/presentation';
import { useProject } from '../studio/context';
import { LanguageSelect, useLanguages } from '../studio/languages';

/** Keeps the pane in the chosen translation, through each edit of it. */
export default function LanguagePicker(): JSX.Element | null {
  const { document, play } = useProject();
  const [locale, setLocale] = useState(play.getState().language?.translation.locale ?? '');
  const translation = useLanguages().usable.get(locale)?.translation;
  const settings = useStore(document, ({ sidecar }) => sidecar.settings);
  const language = useMemo(() => {
    const side = { names: rewardNamesIn(settings), hintTexts: presentationIn(settings).hintTexts };
    return translation && { translation, side };
  }, [translation, settings]);
  useEffect(() => play.setLanguage(language), [play, language]);
  return <LanguageSelect bare label="Language of play" value={translation ? locale : ''} onChange={setLocale} />;
}
