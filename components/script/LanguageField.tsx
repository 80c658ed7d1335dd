import type { JSX } from 'react';
import type { Option } from '../../engine/editing/options';
import { languageName, localeTag } from '../../engine/script/locale';
import { TextField } from '../ui/TextField';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
/** Those that games are often translated into, and that no two letters name. */
const LONGER_TAGS = ['en-GB', 'en-US', 'es-419', 'fil', 'fr-CA', 'pt-BR', 'pt-PT', 'yue', 'zh-Hans', 'zh-Hant'];

type Language = Option & { readonly detail: string };

/** Those that the browser has a name for, also found by what their own speakers call them. */
function listLanguages(): Language[] {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return [...pairs, ...LONGER_TAGS]
    .filter((tag) => tag !== 'en' && localeTag(tag) === tag && names.of(tag) !== undefined)
    .map((tag) => ({
      value: languageName(tag),
      detail: tag,
      also: [tag, new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag],
    }))
    .sort((a, b) => a.value.localeCompare(b.value));
}

let listed: Language[] | undefined;
const languages = (): Language[] => (listed ??= listLanguages());

/** The tag for what the field holds, which is a language's name or a tag. */
export function tagFor(typed: string): string | undefined {
  const name = typed.trim().toLowerCase();
  return languages().find(({ value }) => value.toLowerCase() === name)?.detail ?? localeTag(typed);
}

interface Props {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function LanguageField({ value, onChange }: Props): JSX.Element {
  return (
    <TextField
      live
      label="Language"
      placeholder="A name, or a tag such as fr or pt-BR"
      value={value}
      options={languages}
      accepts={(text) => localeTag(text) !== undefined}
      onCommit={onChange}
    />
  );
}
