import { useCombobox } from 'downshift';
import { Popover } from 'radix-ui';
import { type ChangeEvent, type JSX, type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import type { Option } from '../../engine/editing/options';
import { useDraft } from './draft';
import { Labelled } from './fields';
import { isCommitKey, lineInputProps, type LineProps } from './line-input';

const MOST_OPTIONS = 80;
/** Downshift would also take Home, End, Enter and Escape, which here belong to the text. */
const LIST_KEYS: ReadonlySet<string> = new Set(['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp']);

export interface PickerProps extends LineProps {
  /** Asked each time the list opens. */
  readonly options: () => readonly Option[] | Promise<readonly Option[] | undefined>;
  /** What a name that is not among the options would create. */
  readonly creates?: string;
}

function fitting(options: readonly Option[], filter: string, creates: string | undefined): Option[] {
  const typed = filter.trim().toLowerCase();
  const matching = options.filter(({ value }) => value.toLowerCase().includes(typed));
  const isNew = creates && typed && !matching.some(({ value }) => value.toLowerCase() === typed);
  return [...matching.slice(0, MOST_OPTIONS), ...(isNew ? [{ value: filter.trim(), detail: `New ${creates}` }] : [])];
}

function useOptions({ options }: PickerProps, isWanted: boolean): readonly Option[] | undefined {
  const [loaded, setLoaded] = useState<readonly Option[]>();
  const load = useEffectEvent(async () => (await options()) ?? []);
  useEffect(() => {
    let isCurrent = isWanted;
    if (isWanted) void load().then((found) => isCurrent && setLoaded(found));
    return () => {
      isCurrent = false;
      setLoaded(undefined);
    };
  }, [isWanted]);
  return loaded;
}

/** A line of text with a list of what fits it. Any text can be committed, whether or not it is listed. */
export function Picker(props: PickerProps): JSX.Element {
  const draft = useDraft(props);
  const id = useId();
  // The list is shut while there is no filter, and its options are then not worked out.
  const [filter, setFilter] = useState<string>();
  const options = useOptions(props, filter !== undefined);
  const shown = filter === undefined || !options ? [] : fitting(options, filter, props.creates);
  const isOpen = shown.length > 0;
  const { highlightedIndex, setHighlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: shown,
    isOpen,
    inputId: id,
    inputValue: draft.text,
    selectedItem: null,
    itemToString: (option) => option?.value ?? '',
  });
  const close = (): void => {
    setFilter(undefined);
    setHighlightedIndex(-1);
  };
  const pick = (picked: string | undefined): void => {
    draft.commit(picked);
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const highlighted = shown[highlightedIndex];
    if (!isOpen || !LIST_KEYS.has(event.key)) Object.assign(event, { preventDownshiftDefault: true });
    if (isCommitKey(event) && (!props.live || highlighted)) {
      event.preventDefault();
      pick(highlighted?.value);
    } else if (event.key === 'Escape' && !props.live) draft.drop();
    else if (!isOpen && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      setFilter(filter ?? '');
      setHighlightedIndex(0);
    }
  };
  const line = lineInputProps(id, props, draft);
  const input = getInputProps({
    ...line,
    'aria-labelledby': undefined,
    onKeyDown,
    onClick: () => setFilter(draft.text === props.value ? '' : draft.text),
    onChange: (event: ChangeEvent<HTMLInputElement>) => {
      line.onChange(event);
      setFilter(event.target.value);
    },
    onBlur: () => {
      line.onBlur();
      close();
    },
  });
  // The list is in the page only while it is open.
  const menu = getMenuProps({ 'aria-label': `Choices for ${props.label}` }, { suppressRefError: true });
  return (
    <Labelled id={id} {...props} problem={draft.problem}>
      <Popover.Root open={isOpen} onOpenChange={close}>
        <Popover.Anchor asChild>
          <input {...input} />
        </Popover.Anchor>
        <Popover.Portal container={isOpen ? document.getElementById(id)?.closest('[role=dialog], main') : undefined}>
          <Popover.Content
            asChild
            align="start"
            sideOffset={3}
            onOpenAutoFocus={(event) => event.preventDefault()}
            onCloseAutoFocus={(event) => event.preventDefault()}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <ul
              {...menu}
              className="popup"
              style={{ width: 'max(var(--radix-popover-trigger-width), 260px)' }}
              onMouseDown={(event) => event.preventDefault()}
              onWheel={(event) => event.stopPropagation()}
            >
              {shown.map((option, index) => (
                <li
                  key={`${option.value}${index}`}
                  className="option"
                  {...getItemProps({ item: option, index, onClick: () => pick(option.value) })}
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
