import { MessageSquarePlus } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { inputsOf } from '../../engine/playtest/branches';
import type { ShownTurn } from '../../engine/playtest/transcript';
import { commentOnTurn } from '../../src/studio/comments';
import { useProject } from '../studio/context';
import { IconButton } from '../ui/parts';
import { Bubble } from './Bubble';
import { useComments } from './use-comments';

export default function TurnComments({ turn }: { readonly turn: ShownTurn }): JSX.Element {
  const [project, all] = [useProject(), useComments(({ threads }) => threads)];
  const threads = useStore(
    project.play,
    useShallow(({ seed, branches, seat }) =>
      all.filter(({ on, resolved }) => {
        if (resolved || on?.kind !== 'turn' || on.commands.length !== turn.step) return false;
        const inputs = inputsOf(branches);
        return on.seed === seed && on.seat === seat && on.commands.every((command, at) => command === inputs[at]);
      }),
    ),
  );
  const called = turn.step === 0 ? 'the opening' : `turn ${turn.number}`;
  return (
    <span className="turn-comments" aria-live="off">
      <IconButton
        icon={MessageSquarePlus}
        label={`Comment on ${called}`}
        onClick={() => void commentOnTurn(project, turn)}
      />
      {threads.length > 0 && <Bubble threads={threads} on={called} />}
    </span>
  );
}
