import type { JSX } from 'react';
import { capitalize } from '../../../engine/compiler/text/names';
import { useIsReadOnly } from '../../studio/context';
import { Button } from '../../ui/parts';
import { type CanvasHandle, openSearch, type Prompt, useCanvas } from './context';

/** With no name it offers all that the view can have. */
export function additionPrompt({ view, now, project }: CanvasHandle, only?: string): Prompt {
  const node = now.board.owner?.node;
  return { control: 'canvas', view, only, node, selected: project.selection.getState().multiSelection };
}

interface Props {
  readonly name?: string;
  /** What an empty canvas offers. */
  readonly isFirst?: boolean;
}

export function AddButton({ name, isFirst }: Props): JSX.Element | null {
  const [canvas, isReadOnly] = [useCanvas(), useIsReadOnly()];
  if (isReadOnly) return null;
  return (
    <Button
      look={isFirst ? 'primary' : undefined}
      onClick={({ currentTarget }) => openSearch(canvas, additionPrompt(canvas, name), currentTarget)}
    >
      {isFirst ? `Add a first ${name}` : `+ ${capitalize(name ?? 'more')}`}
    </Button>
  );
}

interface RowProps {
  readonly names: readonly string[];
  /** A narrow canvas has these only under “More”. */
  readonly spare?: readonly string[];
}

export function AddButtons({ names, spare = [] }: RowProps): JSX.Element {
  const buttons = (some: readonly string[]): JSX.Element[] => some.map((name) => <AddButton key={name} name={name} />);
  return (
    <>
      {buttons(names)}
      <span className="spare">{buttons(spare)}</span>
      <AddButton />
    </>
  );
}
