import { useCombobox } from 'downshift';
import { Popover } from 'radix-ui';
import { type ChangeEvent, type FocusEvent, type JSX, type KeyboardEvent, useEffect, useId, useState } from 'react';
import { Labelled } from './fields';
import { isCommitKey, isUndoKey, lineInputProps } from './line-input';
import { type PickerProps, usePicking } from './picking';

export type { PickerProps };

/** Downshift would also take Home, End, Enter and Escape, which here belong to the text. */
const LIST_KEYS: ReadonlySet<string> = new Set(['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp']);
const { InputKeyDownArrowDown, InputKeyDownArrowUp, InputKeyDownPageDown, InputKeyDownPageUp } =
  useCombobox.stateChangeTypes;
const MOVES: ReadonlySet<unknown> = new Set([
  InputKeyDownArrowDown,
  InputKeyDownArrowUp,
  InputKeyDownPageDown,
  InputKeyDownPageUp,
]);

const fieldWith = (id: string): HTMLInputElement | null => document.getElementById(id) as HTMLInputElement | null;

/** A line of text that searches a list. Enter or Tab takes the highlighted choice, and leaving cancels. */
export function Picker(props: PickerProps): JSX.Element {
  const { draft, search, choices, isWaiting, open, cancel, pick, settle } = usePicking(props);
  const id = useId();
  // The row that the arrow keys moved to. The pointer only hovers: it may be lying wherever the list opens.
  const [movedTo, setMovedTo] = useState<number>();
  const isOpen = choices.some(({ fit }) => fit !== 'as typed');
  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: [...choices],
    isOpen,
    highlightedIndex: isOpen ? (movedTo ?? (search?.trim() ? 0 : -1)) : -1,
    inputId: id,
    inputValue: search ?? draft.text,
    selectedItem: null,
    itemToString: (option) => option?.value ?? '',
    onStateChange: ({ type, highlightedIndex }) => MOVES.has(type) && setMovedTo(highlightedIndex ?? movedTo ?? 0),
  });
  // A form is not sent while it shows a search in place of its value.
  const isUnsettled = props.live === true && (search !== undefined || isWaiting);
  useEffect(() => fieldWith(id)?.setCustomValidity(isUnsettled ? 'Choose from the list.' : ''), [id, isUnsettled]);
  const isUnsaved = search !== undefined || draft.isUnsaved;
  const submitForm = (): void => void setTimeout(() => fieldWith(id)?.form?.requestSubmit());

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOpen || !LIST_KEYS.has(event.key)) Object.assign(event, { preventDownshiftDefault: true });
    const ending = isCommitKey(event) ? 'Enter' : event.key === 'Tab' && 'Tab';
    const pointedAt = isOpen ? choices[movedTo ?? -1] : undefined;
    if (ending && (pointedAt || search !== undefined)) {
      if (ending === 'Enter') event.preventDefault();
      if (pointedAt) pick(pointedAt.value);
      else settle(ending, props.live && ending === 'Enter' ? submitForm : undefined);
    } else if (event.key === 'Escape' || (isUndoKey(event) && isUnsaved)) {
      if (event.key !== 'Escape') event.preventDefault();
      cancel();
      draft.drop();
    } else if (!isOpen && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      open(search);
      setMovedTo(0);
    }
  };
  const onBlur = ({ relatedTarget }: FocusEvent): void => {
    const isSubmitting = relatedTarget instanceof HTMLButtonElement && relatedTarget.type === 'submit';
    const isAmbiguous = !!search?.trim() && (choices[0]?.fit === 'near' || choices[0]?.fit === 'new');
    if (props.live && isSubmitting && isAmbiguous) return;
    settle('leaving');
  };
  const line = lineInputProps(id, props, { ...draft, text: search ?? draft.text, isUnsaved });
  const input = getInputProps({
    ...line,
    'aria-labelledby': undefined,
    onKeyDown,
    onBlur,
    onClick: () => {
      open(search);
      setMovedTo(undefined);
    },
    onChange: (event: ChangeEvent<HTMLInputElement>) => {
      open(event.target.value);
      setMovedTo(undefined);
    },
  });
  // The list is in the page only while it is open.
  const menu = getMenuProps({ 'aria-label': `Choices for ${props.label}` }, { suppressRefError: true });
  return (
    <Labelled id={id} {...props} problem={draft.problem}>
      <Popover.Root open={isOpen} onOpenChange={cancel}>
        <Popover.Anchor asChild>
          <input {...input} disabled={draft.isReadOnly} />
        </Popover.Anchor>
        <Popover.Portal container={isOpen ? fieldWith(id)?.closest('[role=dialog], main') : undefined}>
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
              {choices.map((option, index) => (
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
