import './command-fixes.css';
import { type JSX, useEffect, useRef, useState } from 'react';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Menu } from '../ui/Menu';
import { Button } from '../ui/parts';

const MOST_BUTTONS = 3;

/** Changes to the story that would have it understand the last command. The pane then replays it. */
export default function CommandFixes({ step }: { readonly step: number }): JSX.Element | null {
  const { story, history } = useProject();
  const answer = useQuery('commandFixes', { step });
  const [taken, setTaken] = useState<unknown>();
  const box = useRef<HTMLDivElement>(null);
  const isShown = answer?.step === step && answer.fixes.length > 0 && answer !== taken;
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [isShown]);
  if (!isShown) return null;
  const items = answer.fixes.map(({ label, intents, isLikely, kind }) => ({
    label,
    kind,
    isLikely,
    async run() {
      document.getElementById('play-command')?.focus();
      setTaken(answer);
      if (await story.perform({ gesture: 'together', intents }))
        history.toast(`For “${answer.input}”: ${label}.`, 'success');
      else setTaken(undefined);
    },
  }));
  const buttons = items.filter(({ isLikely }) => isLikely || items.length <= MOST_BUTTONS).slice(0, MOST_BUTTONS);
  const others = items.filter((item) => !buttons.includes(item));
  return (
    <div
      ref={box}
      className="command-fixes row wrap"
      role="group"
      aria-label={`Fixes for ${answer.input}`}
      aria-live="off"
    >
      {buttons.map(({ label, run }) => (
        <Button key={label} look="small" onClick={() => void run()}>
          {label}
        </Button>
      ))}
      {others.length > 0 && (
        <Menu groups={[others]}>
          <Button look="small">{others[0]?.kind === 'alias' ? 'Make it an alias of…' : 'Take it to mean…'}</Button>
        </Menu>
      )}
    </div>
  );
}
