import type { JSX } from 'react';
import { useStore } from 'zustand';
import { languageName } from '../../engine/script/locale';
import { type Languages, languagesIn } from '../../src/studio/script-languages';
import { Select } from '../ui/fields';
import { useProject } from './context';

export function useLanguages(): Languages {
  return useStore(useProject().document, ({ others }) => languagesIn(others));
}

interface Props {
  readonly label: string;
  /** A language tag, or empty for the story itself. */
  readonly value: string;
  readonly onChange: (locale: string) => void;
  readonly bare?: boolean;
}

/** Nothing in a project that has no translation. */
export function LanguageSelect(props: Props): JSX.Element | null {
  const options = [...useLanguages().usable.keys()].map((tag) => [tag, languageName(tag)] as const);
  return options.length > 0 ? <Select {...props} options={[['', 'Original'], ...options]} /> : null;
}
