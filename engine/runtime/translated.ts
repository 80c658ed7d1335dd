import type { Entity, Topic } from '../compiler/program/entity';
import type { Program } from '../compiler/program/program';
import { foldTyped } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import { wordIn } from '../wordings/wording';
import type { TextEvent } from './events';

/** How the names and topics of a translation are matched. None of it knows any one language. */

export type Subject = Pick<Topic, 'entity' | 'spellings' | 'shown'>;

export const shownName = ({ name, shown }: Entity): string => shown?.name ?? name;

/** Every way to write an entity in a translation. */
export const formsOf = ({ shown }: Entity): string[] =>
  shown ? [shown.name, shown.definite, shown.indefinite, ...shown.others] : [];

/** Cut at apostrophes and hyphens too, and without the vowel points of Arabic and Hebrew. */
export const looseWords = (text: string): string[] =>
  foldTyped(text)
    .normalize('NFD')
    .replace(/\u0640|[\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]/g, '')
    .match(/[\p{L}\p{N}\p{M}\p{S}]+/gu) ?? [];

/** Whatever the translator has put before some name to make it definite or indefinite. */
export const articlesOf: (program: Program) => ReadonlySet<string> = remembering(
  ({ entities }: Program) =>
    new Set(
      entities.flatMap((entity) => {
        const [name = [], ...forms] = formsOf(entity).slice(0, 3).map(looseWords);
        return forms.flatMap((words) =>
          `${words.slice(-name.length)}` === `${name}` ? words.slice(0, -name.length) : [],
        );
      }),
    ),
);

/** Without its article, or whatever is elided before it. */
export function bareWords(program: Program, text: string): string[] {
  const words = looseWords(text.replace(/^\p{L}{1,2}['’](?=\p{L}{2})/u, ''));
  while (words.length > 1 && articlesOf(program).has(words[0] ?? '')) words.shift();
  return words;
}

export function isAmong(program: Program, forms: readonly string[] | undefined, text: string): boolean {
  const wanted = forms?.length ? `${bareWords(program, text)}` : '';
  return wanted !== '' && !!forms?.some((form) => `${bareWords(program, form)}` === wanted);
}

/** A word may be inflected, or written with no space around it. A short one in Latin letters has to stand alone. */
export function isMetIn(met: readonly string[], text: string): boolean {
  const isMet = (word: string): boolean =>
    /^[a-z\d]{1,3}$/.test(word) ? met.includes(word) : met.some((other) => other.includes(word));
  return looseWords(text).every(isMet);
}

/** The rows of talk that one entity has, or that the whole story has. */
export function subjectsIn({ entities, actions, cast }: Program, owner?: number): Subject[] {
  const owners = owner === undefined ? [...entities, ...actions] : entities.slice(owner, owner + 1);
  return [
    ...owners.flatMap(({ topics = [] }) => topics),
    ...(cast?.people ?? []).flatMap(({ entity, threads, exchanges }) =>
      (owner ?? entity) === entity ? [...threads, ...exchanges.flatMap(({ answers }) => answers)] : [],
    ),
  ];
}

/** A name or a word that an `emit` carries, as a channel shows it. */
export function shownValue({ locale, entities }: Program, value: string): string {
  return (locale && entities.find(({ name }) => name === value)?.shown?.name) ?? wordIn(locale, 'word', value);
}

/** A stock reply that a translation lacks. It may begin with a translated name, so its first letter does not show that. */
export function isEnglishReply({ locale }: Program, { message, pieces: [first] }: TextEvent): boolean {
  return locale !== undefined && message !== undefined && first?.site === undefined && !locale.texts[message];
}

export const IN_ENGLISH = { lang: 'en', dir: 'ltr' } as const;
