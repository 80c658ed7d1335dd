import { Command } from 'cmdk';
import { type JSX, type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useReactFlow } from 'reactflow';
import type { Answer } from '../../../engine/service/protocol';
import { isCommitKey } from '../../ui/line-input';
import { type CanvasHandle, type OpenSearch, type Prompt, useCanvas } from '../canvas/context';
import { attempt, carryOut, type Meaning } from './acting';
import { showCircle } from './circle';
import { restoreFocus } from './focus';
import { drawnItems, planFor } from './items';
import { noteChoices } from './new-notes';

type Search = Extract<Answer<'respond'>, { kind: 'search' }>;

export interface Choice extends Pick<Search['choices'][number], 'label' | 'detail' | 'isNew'> {
  /** A function is for what the story knows nothing of. */
  readonly meaning: Meaning | (() => void);
}

interface Found extends Omit<Search, 'choices'> {
  readonly choices: readonly Choice[];
  readonly prompt: Prompt;
  readonly typed: string;
}

const [WIDTH, MOST_HEIGHT, EDGE] = [320, 340, 8];
/** For a question that has nothing to list, and only takes what is typed. */
const SHORT_HEIGHT = 130;
const MOST_WORDS_SEARCHED = 3;

async function find(
  canvas: CanvasHandle,
  { from, at, prompt: first }: OpenSearch,
  prompt: Prompt,
  typed: string,
): Promise<Found | Meaning | undefined> {
  const items = from && prompt === first ? drawnItems(canvas) : undefined;
  const [{ story }, plan] = [canvas.project, planFor(canvas)];
  let response = await story.ask('respond', { prompt, typed, items, plan });
  // A question that only leads to another is answered in the same card, which keeps what has been typed meanwhile.
  while (response?.kind === 'ask') response = await story.ask('respond', { prompt: response.prompt, typed, plan });
  if (response?.kind !== 'search') return response;
  const notes = prompt.control === 'canvas' && prompt.only === undefined ? noteChoices(canvas, at, typed) : [];
  return { ...response, choices: [...response.choices, ...notes], prompt, typed };
}

/** A card that is being made or changed: what is known of it so far, and what fits its next field. */
export function SearchCard({ search }: { readonly search: OpenSearch }): JSX.Element {
  const canvas = useCanvas();
  const [prompts, setPrompts] = useState([search.prompt]);
  const [typed, setTyped] = useState(search.typed ?? '');
  const [found, setFound] = useState<Found>();
  const [pointedAt, setPointedAt] = useState('0');
  const [problem, setProblem] = useState(search.problem);
  const [isBusy, setBusy] = useState(false);
  const [isShort, setShort] = useState(true);
  const flow = useReactFlow();
  const input = useRef<HTMLInputElement>(null);
  const prompt = prompts.at(-1) ?? search.prompt;
  /** Choices are taken in turn, so that someone can type ahead of the answers. */
  const work = useRef({ queue: Promise.resolve(), waiting: 0, prompt, ahead: '' });

  const isOpen = (): boolean => canvas.store.getState().search === search;
  function close(): void {
    if (isOpen()) canvas.store.setState({ search: undefined });
  }

  /** Leaving cancels, but what has been answered or typed so far can be had back. */
  function leave(isMeant: boolean): void {
    if (!isOpen()) return;
    close();
    if (prompts.length === 1 && typed.trim() === '') return;
    const { notices } = canvas.project;
    const id = `unfinished ${typed}`;
    const run = (): void => {
      if (canvas.now.element?.isConnected) notices.dismiss(id);
      canvas.store.setState({ search: { at: search.at, prompt, typed } });
    };
    const actions = [{ label: 'Go on', run }];
    // A few words are a search. More are writing, which a stray click must not lose.
    if (isMeant || typed.trim().split(/\s+/).length <= MOST_WORDS_SEARCHED)
      notices.toast('That was not finished, so nothing has changed.', { actions });
    else notices.show({ id, message: `“${typed}” was not finished, so it is not in the story.`, actions });
  }

  async function take(meaning: Choice['meaning'], text: string): Promise<void> {
    if (typeof meaning === 'function') {
      close();
      return meaning();
    }
    if (meaning.kind === 'refuse') {
      setTyped(text);
      showCircle(canvas, meaning);
      return setProblem(meaning.reason);
    }
    if (meaning.kind === 'ask') {
      work.current.prompt = meaning.prompt;
      return setPrompts((earlier) => [...earlier, meaning.prompt]);
    }
    // The gesture may take the focus at once, which must not count as leaving.
    close();
    const refusal = await attempt(canvas, meaning, {
      ...search,
      typed: work.current.ahead + (input.current?.value ?? ''),
    });
    if (refusal !== undefined)
      canvas.store.setState({ search: { ...search, prompt: work.current.prompt, typed: text, problem: refusal } });
  }

  /** With no `choice` it is the best match for what has been typed. */
  function choose(choice?: Choice): void {
    const [own, text] = [work.current, typed];
    setTyped('');
    setProblem(undefined);
    setBusy(true);
    const earlier = own.waiting++ > 0;
    if (earlier) own.ahead += `${text}\n`;
    own.queue = own.queue.then(async () => {
      if (!isOpen()) return;
      if (earlier) own.ahead = own.ahead.slice(text.length + 1);
      const answer = choice ? undefined : await find(canvas, search, own.prompt, text);
      const best = choice ?? (answer?.kind === 'search' ? answer.choices[0] : undefined);
      await take(
        best?.meaning ?? { kind: 'refuse', reason: text ? 'Nothing fits that.' : 'Type something first.' },
        text,
      );
      setBusy(--own.waiting > 0);
    });
  }

  const onAnswer = useEffectEvent((answer: Found | Meaning | undefined) => {
    if (answer?.kind === 'search') {
      setFound(answer);
      if (answer.choices.length > 1 || answer.sentence || answer.lines) setShort(false);
      return setPointedAt('0');
    }
    close();
    if (answer) void carryOut(canvas, answer, search).then(() => restoreFocus(canvas, search.opener));
  });
  useEffect(() => {
    let isCurrent = true;
    void canvas.project.drafts
      .flush()
      .then(() => find(canvas, search, prompt, typed))
      .then((answer) => isCurrent && onAnswer(answer));
    return () => void (isCurrent = false);
  }, [canvas, search, prompt, typed]);

  function onKeyDown(event: KeyboardEvent): void {
    const isShown = found?.prompt === prompt && found.typed === typed && work.current.waiting === 0;
    if (isCommitKey(event) || (event.key === 'Tab' && !event.shiftKey))
      choose(isShown ? found.choices[Number(pointedAt)] : undefined);
    else if (event.key === 'Escape') {
      leave(true);
      search.opener?.focus({ preventScroll: true });
      requestAnimationFrame(() => restoreFocus(canvas));
    } else if (event.key === 'Backspace' && typed === '' && prompts.length > 1) {
      work.current.prompt = prompts.at(-2) ?? search.prompt;
      setPrompts(prompts.slice(0, -1));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const box = canvas.now.element?.getBoundingClientRect() ?? new DOMRect();
  const left = Math.max(EDGE, Math.min(search.at.x - box.x, box.width - WIDTH - EDGE));
  const top = Math.max(EDGE, Math.min(search.at.y - box.y, box.height - (isShort ? SHORT_HEIGHT : MOST_HEIGHT) - EDGE));
  // The card that asked makes way, so that what it has been given so far stays in sight.
  const rise = found && isShort && !search.from && search.opener?.closest('.card') ? search.at.y - box.y - top : 0;
  useLayoutEffect(() => {
    const now = flow.getViewport();
    if (rise > 0) void flow.setViewport({ ...now, y: now.y - rise });
  }, [flow, rise]);
  const start = search.from && { x: search.from.x - box.x, y: search.from.y - box.y };
  return (
    <>
      {start && (
        <svg className="search-wire" aria-hidden>
          <path d={`M${start.x} ${start.y}C${start.x + 30} ${start.y} ${left - 30} ${top + 17} ${left} ${top + 17}`} />
        </svg>
      )}
      <Command
        className={`search-card nokey tone-${found?.tone ?? 'neutral'}`}
        style={{
          left,
          top,
          width: WIDTH,
          maxHeight: Math.min(MOST_HEIGHT, box.height - top - EDGE),
          opacity: found ? 1 : 0,
        }}
        label={found?.question ?? 'Search'}
        aria-busy={isBusy}
        shouldFilter={false}
        vimBindings={false}
        value={pointedAt}
        onValueChange={setPointedAt}
        onKeyDown={onKeyDown}
        onMouseDown={(event) => event.target === input.current || event.preventDefault()}
      >
        <strong>{found?.title}&nbsp;</strong>
        {found?.sentence && <p>{found.sentence}</p>}
        {found?.lines && (
          <ul className="search-lines">
            {found.lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        )}
        <Command.Input
          ref={input}
          autoFocus
          placeholder={found?.question}
          value={typed}
          onValueChange={(text) => {
            setTyped(text);
            setProblem(undefined);
          }}
          onBlur={() => document.hasFocus() && leave(false)}
        />
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <Command.List>
          {found?.choices.map((choice, at) => (
            <Command.Item
              key={at}
              value={String(at)}
              className={choice.isNew ? 'choice new' : 'choice'}
              onSelect={() => choose(choice)}
            >
              <span>{choice.label}</span>
              {choice.detail && <small>{choice.detail}</small>}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </>
  );
}
