import { X } from 'lucide-react';
import type { JSX } from 'react';
import type { Tone } from '../../../engine/graphs/board';
import { IconButton } from '../../ui/parts';

interface Props {
  readonly text: string;
  readonly tone: Tone;
  /** What a click on its text does. */
  readonly title: string;
  readonly onClick: () => void;
  readonly removeLabel: string;
  readonly onRemove: () => void;
}

export function RemovableChip({ text, tone, title, onClick, removeLabel, onRemove }: Props): JSX.Element {
  return (
    <span className={`chip tone-${tone}`} style={{ paddingRight: 0 }}>
      <button
        type="button"
        className="truncate"
        style={{ minHeight: 24, minWidth: 24 }}
        title={title}
        onClick={onClick}
      >
        {text}
      </button>
      <IconButton icon={X} label={removeLabel} onClick={onRemove} />
    </span>
  );
}
