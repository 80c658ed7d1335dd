import { type JSX, type KeyboardEvent, useState } from 'react';
import type { Labels } from '../../engine/commands/gloss';
import type { Locale } from '../../engine/compiler/program/program';
import { pageSays } from '../../engine/wordings/page';
import { Choices } from './Choices';

interface Props {
  readonly history: () => readonly string[];
  readonly suggestions: readonly string[];
  /** The answers of the question that is open. */
  readonly choices: readonly string[] | undefined;
  readonly labels?: Labels | undefined;
  readonly locale?: Locale | undefined;
  /** What is being typed, and the way to change it. */
  readonly line: readonly [text: string, setText: (text: string) => void];
  readonly complete: (typed: string) => readonly string[];
  /** Takes over Tab while `complete` has no answer yet for the text as it is. */
  readonly onEarlyTab?: (() => void) | undefined;
  /** `isOffered` unless it was typed. */
  readonly onSend: (input: string, isOffered: boolean) => void;
}

/** The prompt of the play pane and of a published game. */
export function CommandLine({
  history,
  suggestions,
  choices = [],
  labels,
  locale,
  line: [text, setText],
  complete,
  onEarlyTab,
  onSend,
}: Props): JSX.Element {
  const [back, setBack] = useState(0);
  const isTyping = text.trim() !== '' && back === 0;
  const completions = isTyping ? [...new Set(complete(text))].slice(0, 6) : [];
  const labelOf = (input: string): string => labels?.find(([sent]) => sent === input)?.[1] ?? input;
  const submit = (input: string, isOffered = true): void => {
    setText('');
    setBack(0);
    if (input.trim() !== '') onSend(input, isOffered);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const completes = isTyping && event.key === 'Tab' && !event.shiftKey;
    if (completes && onEarlyTab) onEarlyTab();
    else if (completes && completions[0]) setText(`${completions[0]} `);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      const typed = history();
      const next = Math.max(0, Math.min(typed.length, back + (event.key === 'ArrowUp' ? 1 : -1)));
      setBack(next);
      setText(typed[typed.length - next] ?? '');
    } else return;
    event.preventDefault();
  };
  return (
    <form
      className="command-line stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(text, false);
      }}
    >
      <Choices choices={choices} label={pageSays(locale, 'answers')} labelOf={labelOf} onChoose={submit} />
      <input
        id="play-command"
        aria-label={pageSays(locale, 'command')}
        placeholder={`> ${pageSays(locale, 'prompt')}`}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="send"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setBack(0);
        }}
        onChange={() => undefined}
        onKeyDown={onKeyDown}
      />
      <div className="suggestions" role="group" aria-label={pageSays(locale, 'suggestions')}>
        {(completions.length > 0 ? completions : suggestions).map((input) => (
          <button
            key={input}
            type="button"
            className="chip tone-neutral"
            onClick={() => (completions.length > 0 ? setText(`${input} `) : submit(input))}
          >
            {completions.length > 0 ? input : labelOf(input)}
          </button>
        ))}
      </div>
    </form>
  );
}
