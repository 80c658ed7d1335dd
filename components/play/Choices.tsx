import type { JSX } from 'react';
import './choices.css';

interface Props {
  /** The answers of the question that is open. */
  readonly choices: readonly string[];
  readonly label: string;
  readonly labelOf: (answer: string) => string;
  readonly onChoose: (command: string) => void;
}

/** Each can also be typed, by its number or its words. */
export function Choices({ choices, label, labelOf, onChoose }: Props): JSX.Element | null {
  if (choices.length === 0) return null;
  const choose = (answer: string): void => {
    // Alone, an answer such as “Help” or “Again” would be a command.
    onChoose(`say ${answer}`);
    // The button is about to go. On a touch screen the prompt would bring up a keyboard.
    if (matchMedia('(pointer: fine)').matches) document.getElementById('play-command')?.focus();
  };
  return (
    <div className="choices" role="group" aria-label={label}>
      {choices.map((answer, at) => (
        <button key={answer} type="button" className="prose" onClick={() => choose(answer)}>
          <span className="number">{at + 1}</span> {labelOf(answer)}
        </button>
      ))}
    </div>
  );
}
