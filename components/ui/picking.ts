import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Option } from '../../engine/editing/options';
import { type Choice, choicesFor, type Unlisted } from './choices';
import { type Draft, useDraft } from './draft';
import type { LineProps } from './line-input';

export interface PickerProps extends LineProps, Unlisted {
  /** Asked each time the list opens. */
  readonly options: () => readonly Option[] | Promise<readonly Option[] | undefined>;
}

/** How the designer is done with what they typed. */
export type Ending = 'Enter' | 'Tab' | 'leaving';

export interface Picking {
  readonly draft: Draft;
  /** What has been typed to search the list. The story never gets it, unless it is picked. */
  readonly search: string | undefined;
  readonly choices: readonly Choice[];
  /** A search has ended, and what it picks is not known yet. */
  readonly isWaiting: boolean;
  readonly open: (search?: string) => void;
  readonly cancel: () => void;
  readonly pick: (value: string) => void;
  /** Takes the best match, as far as that ending may. It waits for the options, if they are still on their way. */
  readonly settle: (ending: Ending, onExact?: () => void) => void;
}

/** What an ending commits, if anything. A form makes nothing until it is submitted, and so can take more on trust. */
function valueTaken(best: Choice | undefined, typed: string, ending: Ending, isInForm: boolean): string | undefined {
  if (typed === '') return ending !== 'leaving' || isInForm ? '' : undefined;
  if (ending === 'leaving')
    return best?.fit === 'as typed' || (isInForm && best?.fit === 'exact') ? best.value : undefined;
  if (ending === 'Tab' && best?.fit === 'new' && !isInForm) return undefined;
  // With no match, the story says what is wrong with the text.
  return best?.value ?? typed;
}

export function usePicking(props: PickerProps): Picking {
  const draft = useDraft(props);
  const [list, setList] = useState<{ readonly search?: string }>();
  const [options, setOptions] = useState<readonly Option[]>();
  const [waitingFor, setWaitingFor] = useState<string>();
  const isOpen = list !== undefined;
  const load = useEffectEvent(async () => (await props.options()) ?? []);
  useEffect(() => {
    let isCurrent = isOpen;
    if (isOpen) void load().then((found) => isCurrent && setOptions(found));
    return () => {
      isCurrent = false;
      setOptions(undefined);
    };
  }, [isOpen]);
  // A pick that waited for its options builds on whatever was changed meanwhile.
  const latest = useRef(draft);
  useEffect(() => void (latest.current = draft));

  const search = list?.search;
  const cancel = (): void => setList(undefined);
  return {
    draft: waitingFor === undefined || props.entry ? draft : { ...draft, text: waitingFor },
    isWaiting: waitingFor !== undefined,
    search,
    choices: list && options ? choicesFor(options, search ?? '', props) : [],
    open: (text) => setList({ search: text }),
    cancel,
    pick(value) {
      cancel();
      draft.commit(value);
    },
    settle(ending, onExact) {
      cancel();
      if (search === undefined) return;
      const take = (known: readonly Option[] = []): void => {
        setWaitingFor(undefined);
        const [best] = choicesFor(known, search, props);
        const value = valueTaken(best, search.trim(), ending, props.live === true);
        if (value === undefined) return;
        latest.current.commit(value);
        if (value === '' || (best?.fit !== 'near' && best?.fit !== 'new')) onExact?.();
      };
      if (options) return take(options);
      setWaitingFor(search);
      // Another picker of the same line may be waiting too, and must see this one's change.
      void Promise.resolve(props.options()).then((known) => flushSync(() => take(known)));
    },
  };
}
