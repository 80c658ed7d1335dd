import { type JSX, startTransition, useOptimistic } from 'react';
import { useProject } from '../../studio/context';
import { Check, Select } from '../../ui/fields';

/** Controls that make a gesture. Each shows what was chosen until the story has answered. */

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly onChoose: (chosen: T) => Promise<unknown>;
}

function useChoice<T>({ value, onChoose }: ChoiceProps<T>): [shown: T, choose: (chosen: T) => void] {
  const { story } = useProject();
  const [shown, show] = useOptimistic(value);
  const choose = (chosen: T): void =>
    startTransition(async () => {
      show(chosen);
      await onChoose(chosen);
      await story.settled();
    });
  return [shown, choose];
}

export function StoryCheck(props: ChoiceProps<boolean>): JSX.Element {
  const [shown, choose] = useChoice(props);
  return <Check label={props.label} checked={shown} onChange={choose} />;
}

export function StorySelect<T extends string>(props: ChoiceProps<T> & { readonly words: readonly T[] }): JSX.Element {
  const [shown, choose] = useChoice(props);
  const words = [...new Set([...props.words, shown])];
  const change = (text: string): void => {
    const word = words.find((one) => one === text);
    if (word !== undefined) choose(word);
  };
  return <Select label={props.label} value={shown} options={words.map((word) => [word, word])} onChange={change} />;
}
