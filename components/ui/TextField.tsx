import { Popover } from 'radix-ui';
import { type JSX, type KeyboardEvent, useId, useState } from 'react';
import type { Option } from '../../engine/editing/options';
import { type FieldProps, useDraft } from './draft';
import { Labelled } from './fields';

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
        <Popover.Portal container={shown.length > 0 ? document.getElementById(id)?.closest('main') : undefined}>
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
