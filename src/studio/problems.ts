import { createStore, type StoreApi } from 'zustand';
import type { Answer } from '../../engine/service/protocol';
import { fetchAfterFirstScreen } from './lazy';
import type { Story } from './story/story';

type Found = Answer<'problems'>;
export type Problem = Found['problems'][number];

/** The compiler's diagnostics, and a moment later the hints about Sharpee. There are none until the first answer. What is out of reach is checked after every edit. */
export interface Problems extends StoreApi<{
  readonly problems: readonly Problem[] | undefined;
  readonly reachability?: Answer<'reachability'>;
}> {
  /** They are looked for only while something shows them. Returns the way to stop watching. */
  watch(): () => void;
}

const HINT_DELAY_MS = 250;
const CHECK_DELAY_MS = 400;

/** The last hints stand in for the next ones, so that the list does not blink at each edit. */
function combined(compiled: Found | undefined, hinted: Found | undefined): readonly Problem[] | undefined {
  if (!compiled || (hinted && hinted.revision >= compiled.revision)) return hinted?.problems;
  if (compiled.problems.some(({ severity }) => severity === 'error')) return compiled.problems;
  const codes = new Set(compiled.problems.map(({ code }) => code));
  const hints = hinted?.problems.filter(({ severity, code }) => severity === 'hint' && !codes.has(code)) ?? [];
  return [...compiled.problems, ...hints];
}

export function createProblems({ story }: { readonly story: Story }): Problems {
  const store = createStore<ReturnType<Problems['getState']>>(() => ({ problems: undefined }));
  let watchers = 0;
  let stop: (() => void) | undefined;

  fetchAfterFirstScreen(async () => {
    const onAnswer = (reachability: Answer<'reachability'>): void => reachability && store.setState({ reachability });
    story.watch('reachability', undefined, { delay: CHECK_DELAY_MS, onAnswer });
  });

  function start(): () => void {
    const answers = new Map<boolean, Found | undefined>();
    const watches = [false, true].map((withHints) =>
      story.watch(
        'problems',
        { withHints },
        {
          delay: withHints ? HINT_DELAY_MS : undefined,
          onAnswer(answer) {
            answers.set(withHints, answer);
            store.setState({ problems: combined(answers.get(false), answers.get(true)) });
          },
        },
      ),
    );
    return () => {
      for (const watch of watches) watch.stop();
      store.setState({ problems: undefined });
    };
  }

  return {
    ...store,
    watch() {
      if (watchers++ === 0) stop = start();
      return () => void (--watchers === 0 && stop?.());
    },
  };
}
