import { type JSX, useRef, useState } from 'react';
import type { Pane } from '../../engine/playtest/pane';
import { createQueue } from '../../src/studio/queue';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { CommandLine } from './CommandLine';

/** Completes the start of a line, and keeps what was typed after the Tab. */
type Completer = (line: string) => string;

/** The command line, with completions from the story service. Keys may outrun them, and mean the same if they do. */
export function PanePrompt({
  suggestions = [],
  choices,
  labels,
}: Partial<Pick<Pane, 'suggestions' | 'choices' | 'labels'>>): JSX.Element {
  const { play, story } = useProject();
  const [text, setText] = useState('');
  const known = useQuery('commandCompletions', { typed: text });
  const [sending] = useState(createQueue);
  const awaited = useRef<Promise<Completer>>(undefined);
  const [isAwaiting, setAwaiting] = useState(false);

  function setAwaited(completer: Promise<Completer> | undefined): void {
    awaited.current = completer;
    setAwaiting(completer !== undefined);
  }

  async function completerAfter(earlierTab: Promise<Completer> | undefined): Promise<Completer> {
    // What is in sight depends on the commands before this one.
    const [earlier = (line: string) => line] = await Promise.all([earlierTab, sending.add(() => undefined)]);
    const typed = earlier(text);
    const first = (await story.ask('commandCompletions', { typed }))?.commands[0];
    return (line) => (first && line.startsWith(text) ? `${first} ${line.slice(text.length)}` : earlier(line));
  }

  async function completeLater(): Promise<void> {
    const own = completerAfter(awaited.current);
    setAwaited(own);
    const complete = await own;
    if (awaited.current !== own) return;
    setAwaited(undefined);
    setText(complete);
  }

  function send(line: string): void {
    const completer = awaited.current;
    setAwaited(undefined);
    void sending.add(async () => play.send(completer ? (await completer)(line) : line));
  }

  return (
    <CommandLine
      history={play.history}
      suggestions={suggestions}
      choices={choices}
      labels={labels}
      line={[text, setText]}
      complete={() => known?.commands ?? []}
      onEarlyTab={known?.typed === text && !isAwaiting ? undefined : completeLater}
      onSend={send}
    />
  );
}
