import type { Program } from '../compiler/program/program';
import { foldTopic } from '../compiler/text/names';
import { remembering } from '../compiler/text/remembering';
import type { Thing } from '../runtime/game';
import { articlesOf, bareWords, formsOf, isAmong, looseWords, type Subject, subjectsIn } from '../runtime/translated';

/** Typing in a translated game. The story's own words always come first, so what the game itself sends is never captured. */

/** Any match of an original name is at least this close, and any match of a translated one is less so. */
export const LEAST_ORIGINAL = 0.5;

const phrasesOf = remembering(({ entity }: Thing) => formsOf(entity).map(looseWords));

export function translatedCloseness(program: Program, thing: Thing, typed: readonly string[]): number {
  const [phrases, words] = [phrasesOf(thing), bareWords(program, typed.join(' '))];
  const exact = formsOf(thing.entity).findIndex((form) => `${bareWords(program, form)}` === `${words}`);
  const isPart = words.every((word) => phrases.some((phrase) => phrase.includes(word)));
  if (words.length === 0 || (exact < 0 && (!isPart || articlesOf(program).has(`${words}`)))) return 0;
  const closeness = exact < 0 ? 0.3 : 0.4 + Number(exact < 3) / 20;
  return thing.kind === 'room' ? closeness / 2 : closeness;
}

const originalsOf = remembering(
  (program: Program) =>
    new Set(
      [
        ...subjectsIn(program).flatMap(({ spellings }) => spellings),
        ...program.entities.flatMap(({ name, states }) => [name, ...states.flatMap(({ names }) => names)]),
      ].map(foldTopic),
    ),
);

export const isOriginalText = (program: Program, text: string): boolean => originalsOf(program).has(foldTopic(text));

/** The spelling that reaches a row, where another may share some of them. */
export function ownSpelling(row: Subject, rows: readonly Subject[]): string | undefined {
  const others = rows.flatMap((other) => (other === row ? [] : other.spellings.map(foldTopic)));
  return row.spellings.find((spelling) => !others.includes(foldTopic(spelling))) ?? row.spellings[0];
}

/** The story's own words for a translated topic, setting or name. `listener` is whom or what it is said to. */
export function originalText(program: Program, text: string, listener: Thing | undefined): string | undefined {
  const spelled = (rows: readonly Subject[]): string | undefined => {
    const row = rows.find(({ shown }) => isAmong(program, shown, text));
    return row && ownSpelling(row, rows);
  };
  return (
    (listener && spelled(subjectsIn(program, listener.id))) ??
    listener?.states.find((state) => isAmong(program, [program.locale?.texts[`word/${state}`] ?? ''], text)) ??
    program.entities.find((entity) => isAmong(program, formsOf(entity), text))?.name ??
    spelled(subjectsIn(program))
  );
}
