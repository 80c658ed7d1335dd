import './command-fixes.css';
import { type JSX, useEffect, useRef, useState } from 'react';
import type { Answer } from '../../engine/service/protocol';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Button } from '../ui/parts';
import { Picker } from '../ui/Picker';

type Fix = NonNullable<Answer<'commandFixes'>>['fixes'][number];

const MOST_BUTTONS = 3;
const WHAT_NEXT =
  'The new action does nothing yet. Press “+ Rule” to say what happens, or select a thing and give it a rule for this action.';

/** Changes to the story that would have it understand the last command. The pane then replays it. */
export default function CommandFixes({ step }: { readonly step: number }): JSX.Element | null {
  const { story, history, selection } = useProject();
  const answer = useQuery('commandFixes', { step });
  const [taken, setTaken] = useState<unknown>();
  const box = useRef<HTMLDivElement>(null);
  const isShown = answer?.step === step && answer.fixes.length > 0 && answer !== taken;
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [isShown]);
  if (!isShown) return null;
  const apply = async ({ label, intents, kind }: Fix): Promise<void> => {
    document.getElementById('play-command')?.focus();
    setTaken(answer);
    if (!(await story.perform({ gesture: 'together', intents }))) return setTaken(undefined);
    const made = kind === 'action' ? selection.getState().selection : undefined;
    if (made) selection.reveal(made.position, 'play', 'rules');
    history.toast(made ? WHAT_NEXT : `For “${answer.input}”: ${label}.`, 'success');
  };
  const buttons = answer.fixes.filter(({ isLikely, option }, at) => !option || (isLikely && at < MOST_BUTTONS));
  const others = answer.fixes.filter((fix) => !buttons.includes(fix));
  const search = others[0]?.kind === 'alias' ? 'Make it an alias of…' : 'Take it to mean…';
  return (
    <div
      ref={box}
      className="command-fixes row wrap"
      role="group"
      aria-label={`Fixes for ${answer.input}`}
      aria-live="off"
    >
      {buttons.map((fix) => (
        <Button key={fix.label} look="small" onClick={() => void apply(fix)}>
          {fix.label}
        </Button>
      ))}
      {others.length > 0 && (
        <Picker
          bare
          entry
          label={search}
          placeholder={search}
          value=""
          options={() => others.flatMap(({ option }) => option ?? [])}
          onCommit={(value) => {
            const fix = others.find(({ option }) => option?.value === value);
            if (fix) return void apply(fix);
            return value === '' ? undefined : { refused: 'Choose from the list.' };
          }}
        />
      )}
    </div>
  );
}
