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

export function AddButtons({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <>
      {[...names, undefined].map((name) => (
        <AddButton key={name ?? ''} name={name} />
      ))}
    </>
  );
}
