import { Command } from 'cmdk';
import { type JSX, type KeyboardEvent, useState } from 'react';
import { type FormId, FORMS } from '../../engine/language/forms';
import { useProject } from '../studio/context';
import { Dialog } from '../ui/Dialog';

/** Labels that begin with the search come first, and the shortest of those. */
function fitting(forms: readonly FormId[], search: string): readonly FormId[] {
  if (search === '') return forms;
  const typed = search.toLowerCase();
  const labelOf = (form: FormId): string => FORMS[form].label.toLowerCase();
  const best = forms.filter((form) => labelOf(form).startsWith(typed));
  const mentions = (form: FormId): boolean =>
    `${labelOf(form)} ${form} ${FORMS[form].help.toLowerCase()}`.includes(typed);
  return [...new Set([...best.sort((a, b) => labelOf(a).length - labelOf(b).length), ...forms.filter(mentions)])];
}

interface Props {
  readonly forms: readonly FormId[];
  /** Waits for the whole list, while that is on its way. */
  readonly coming: (() => Promise<readonly FormId[]>) | undefined;
  readonly onChoose: (form: FormId) => void;
}

export function FormChooser({ forms, coming, onChoose }: Props): JSX.Element {
  const { dialogs } = useProject();
  const [search, setSearch] = useState('');
  const [pointedAt, setPointedAt] = useState<string>();
  const shown = fitting(forms, search);
  /** Enter means the best match for what was typed, even if the list has not come yet. */
  const chooseAhead = async (event: KeyboardEvent): Promise<void> => {
    if (!coming || event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const [best] = fitting(await coming(), search);
    if (best) onChoose(best);
  };
  return (
    <Dialog title="What should be added?" onClose={dialogs.close}>
      <Command
        label="What should be added?"
        shouldFilter={false}
        value={shown.find((form) => form === pointedAt) ?? shown[0] ?? ''}
        onValueChange={setPointedAt}
        onKeyDown={(event) => void chooseAhead(event)}
      >
        <Command.Input
          className="input"
          placeholder="Search"
          value={search}
          onValueChange={(typed) => {
            setSearch(typed);
            setPointedAt(undefined);
          }}
        />
        <Command.List>
          {!coming && <Command.Empty>Nothing matches.</Command.Empty>}
          {shown.map((form) => (
            <Command.Item key={form} value={form} className="option" onSelect={() => onChoose(form)}>
              <span>{FORMS[form].label}</span>
              <span className="muted truncate">{FORMS[form].help}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
