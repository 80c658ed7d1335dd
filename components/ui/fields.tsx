import { Popover } from 'radix-ui';
import { type JSX, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { isRefusal, type Outcome } from '../../engine/editing/gesture';
import type { Option } from '../../engine/editing/options';
import { holdDraft } from '../../src/store/drafts';
import { Marked } from './parts';

/** Returning a refusal keeps what was typed, and shows the reason. */
export type Commit<T = string> = (value: T) => Outcome | boolean | void;

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onCommit: Commit;
  readonly placeholder?: string;
  /** The label is for screen readers only. */
  readonly bare?: boolean;
  /** Commits on every key, for a form that is only submitted later. */
  readonly live?: boolean;
  readonly autoFocus?: boolean;
}

/** Prose is written into the story this often while it is typed, which keeps it within a second of being saved. */
const PROSE_INTERVAL_MS = 500;

function useDraft({ value, onCommit, live }: FieldProps): {
  text: string;
  problem?: string;
  type: (text: string) => void;
  commit: (text?: string, keep?: boolean) => void;
  drop: () => void;
} {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const pending = useRef<string>(undefined);
  const latest = useRef(onCommit);
  useEffect(() => void (latest.current = onCommit));
  const commit = (text = pending.current, keep = false): void => {
    pending.current = undefined;
    const outcome = text === undefined ? undefined : latest.current(text);
    const refused = typeof outcome === 'object' && isRefusal(outcome) ? outcome.refused : undefined;
    if (text !== undefined) setProblem(refused);
    if (!keep && (text === undefined ? !problem : !refused)) setDraft(undefined);
  };
  const flush = useRef(commit);
  useEffect(() => void (flush.current = commit));
  useEffect(() => holdDraft(() => flush.current()), []);
  return {
    text: draft ?? value,
    problem,
    commit,
    type: (text) => {
      setDraft((pending.current = text));
      if (live) commit(text, true);
    },
    drop: () => {
      setDraft((pending.current = undefined));
      setProblem(undefined);
    },
  };
}

export function Labelled({
  id,
  label,
  bare,
  problem,
  children,
}: {
  readonly id: string;
  readonly label: string;
  readonly bare?: boolean;
  readonly problem?: string;
  readonly children: ReactNode;
}): JSX.Element {
  return (
    <div className="labelled">
      <label htmlFor={id} className={bare ? 'visually-hidden' : 'label'}>
        {label}
      </label>
      {children}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function ProseField(props: FieldProps): JSX.Element {
  const { text, problem, type, commit } = useDraft(props);
  const id = useId();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const onType = (typed: string): void => {
    type(typed);

    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      // Half a marker would be written as text, and an empty field would take its line away.
      const now = (document.getElementById(id) as HTMLTextAreaElement | null)?.value ?? '';
      if (now.trim() === '' || /\{[^}]*$/.test(now)) return;
      commit(undefined, true);
    }, PROSE_INTERVAL_MS);
  };
  return (
    <Labelled id={id} {...props} problem={problem}>
      <div className="prose-field">
        <div className="input" aria-hidden>
          <Marked text={`${text} `} />
        </div>
        <textarea
          id={id}
          className="input"
          value={text}
          placeholder={props.placeholder}
          aria-invalid={!!problem}
          onChange={(event) => onType(event.target.value)}
          onBlur={() => commit()}
        />
      </div>
    </Labelled>
  );
}

const MOST_OPTIONS = 80;

interface TextFieldProps extends FieldProps {
  readonly options?: () => readonly Option[];
  /** What a name that is not among the options would create. */
  readonly creates?: string;
  readonly numeric?: boolean;
  /** It empties after each entry, as for adding to a list. */
  readonly entry?: boolean;
}

/** A line of text, with a list to pick from where `options` are given. */
export function TextField(props: TextFieldProps): JSX.Element {
  const { options, creates, numeric, entry, value, live } = props;
  const { text, problem, type, commit, drop } = useDraft(props);
  const [filter, setFilter] = useState<string>();
  const [active, setActive] = useState(-1);
  const id = useId();
  const typed = filter?.trim().toLowerCase() ?? '';
  const matching =
    filter === undefined || !options ? [] : options().filter((option) => option.value.toLowerCase().includes(typed));
  const isKnown = matching.some((option) => option.value.toLowerCase() === typed);
  const shown: readonly Option[] = [
    ...matching.slice(0, MOST_OPTIONS),
    ...(creates && typed && !isKnown ? [{ value: filter!.trim(), detail: `New ${creates}` }] : []),
  ];
  const pick = (picked?: string): void => {
    commit(picked);
    setFilter(undefined);
    setActive(-1);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (!live || shown[active])) {
      event.preventDefault();
      pick(shown[active]?.value);
    } else if (event.key === 'Escape' && !live) drop();
    else if (options && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      setFilter(filter ?? '');
      setActive(
        Math.max(
          0,
          Math.min(filter === undefined ? 0 : shown.length - 1, active + (event.key === 'ArrowDown' ? 1 : -1)),
        ),
      );
    }
  };
  const combobox = options && {
    role: 'combobox',
    'aria-autocomplete': 'list' as const,
    'aria-expanded': shown.length > 0,
    'aria-controls': shown.length > 0 ? `${id}-list` : undefined,
    'aria-activedescendant': shown[active] && `${id}-${active}`,
    onClick: () => setFilter(text === value ? '' : text),
  };
  return (
    <Labelled id={id} {...props} problem={problem}>
      <Popover.Root open={shown.length > 0} onOpenChange={() => setFilter(undefined)}>
        <Popover.Anchor asChild>
          <input
            id={id}
            className="input"
            value={text}
            placeholder={props.placeholder}
            autoFocus={props.autoFocus}
            autoComplete="off"
            spellCheck={false}
            inputMode={numeric ? 'numeric' : undefined}
            aria-invalid={!!problem}
            {...combobox}
            onKeyDown={onKeyDown}
            onChange={(event) => {
              type(event.target.value);
              setFilter(event.target.value);
              setActive(-1);
            }}
            onBlur={() => (entry && !text.trim() ? (drop(), setFilter(undefined)) : pick())}
          />
        </Popover.Anchor>
        <Popover.Portal>
          <Popover.Content
            asChild
            align="start"
            sideOffset={3}
            onOpenAutoFocus={(event) => event.preventDefault()}
            onCloseAutoFocus={(event) => event.preventDefault()}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <ul
              id={`${id}-list`}
              role="listbox"
              aria-label={`Choices for ${props.label}`}
              className="popup"
              style={{ width: 'max(var(--radix-popover-trigger-width), 260px)' }}
              onMouseDown={(event) => event.preventDefault()}
              onWheel={(event) => event.stopPropagation()}
            >
              {shown.map((option, at) => (
                <li
                  key={`${option.value}${at}`}
                  id={`${id}-${at}`}
                  role="option"
                  className="option"
                  aria-selected={at === active}
                  ref={(item) => void (at === active && item?.scrollIntoView({ block: 'nearest' }))}
                  onClick={() => pick(option.value)}
                  onMouseMove={() => setActive(at)}
                >
                  <span className="truncate">{option.value}</span>
                  {option.detail && <span className="muted truncate">{option.detail}</span>}
                </li>
              ))}
            </ul>
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </Labelled>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChange: (value: string) => unknown;
  readonly bare?: boolean;
}

export function Select({ label, value, options, onChange, bare }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} label={label} bare={bare}>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => unknown;
}): JSX.Element {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
