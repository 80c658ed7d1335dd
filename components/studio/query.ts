import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Answer, Args, QueryName } from '../../engine/service/protocol';
import type { Watch } from '../../src/studio/story/queries';
import { useProject } from './context';

const spelledOut = (_: string, part: unknown): unknown =>
  part instanceof Map || part instanceof Set ? [...part] : part;

/**
 * The story service's answer, kept up to date. There is none at first, and after any change the last one stays until
 * the next arrives. A failure is thrown, for the panel's guard.
 */
export function useQuery<Name extends QueryName>(name: Name, args: Args<Name>): Answer<Name> | undefined {
  return useReadQuery(name, args, (answer) => answer);
}

/** The same, for an answer that takes a while to `read`. That is done as it arrives, and so is no part of rendering. */
export function useReadQuery<Name extends QueryName, T>(
  name: Name,
  args: Args<Name>,
  read: (answer: Answer<Name>) => T,
): T | undefined {
  const { story } = useProject();
  const [state, setState] = useState<{ readonly answer?: T; readonly failure?: { error: unknown } }>({});
  const watched = useRef<{ readonly watch: Watch<Name>; key: string | undefined }>(undefined);
  const key = JSON.stringify(args, spelledOut);

  const start = useEffectEvent(() => {
    const watch = story.watch(name, args, {
      onAnswer: (answer) => setState({ answer: answer === undefined ? undefined : read(answer) }),
      onError: (error) => setState({ failure: { error } }),
    });
    watched.current = { watch, key };
    return watch.stop;
  });
  useEffect(() => start(), [story, name]);
  useEffect(() => {
    if (!watched.current || watched.current.key === key) return;
    watched.current.key = key;
    watched.current.watch.setArgs(args);
  });

  if (state.failure) throw state.failure.error;
  return state.answer;
}
