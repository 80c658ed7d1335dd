import { Command } from 'cmdk';
import { type JSX, type KeyboardEvent, useState } from 'react';
import type { Body } from '../../engine/language/form';
import { FORM_IDS, type FormId, FORMS } from '../../engine/language/forms';
import { useProject, useSummary } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { whyNot } from './why-not';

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
  /** What they would stand in. */
  readonly body: Body | undefined;
  /** Waits for the whole list, while that is on its way. */
  readonly coming: (() => Promise<readonly FormId[]>) | undefined;
  readonly onChoose: (form: FormId) => void;
}

const MOST_BARRED = 4;

/** The forms whose labels match but that cannot go here, each with its reason. */
function useBarred(forms: readonly FormId[], body: Body | undefined, search: string): [label: string, why: string][] {
  const dialect = useSummary((summary) => summary.dialect);
  const typed = search.trim().toLowerCase();
  if (typed === '') return [];
  const offered = new Set(forms.map((form) => FORMS[form].label));
  const barred = new Map<string, string>();
  for (const form of fitting(FORM_IDS, typed)) {
    const { label } = FORMS[form];
    const isWanted = ` ${label.toLowerCase()}`.includes(` ${typed}`) && !offered.has(label) && !barred.has(label);
    const why = isWanted ? whyNot(form, dialect, body) : undefined;
    if (why) barred.set(label, why);
  }
  return [...barred].slice(0, MOST_BARRED);
}

export function FormChooser({ forms, body, coming, onChoose }: Props): JSX.Element {
  const { dialogs } = useProject();
  const [search, setSearch] = useState('');
  const [pointedAt, setPointedAt] = useState<string>();
  const shown = fitting(forms, search);
  const barred = useBarred(forms, body, coming ? '' : search);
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
          {!coming && barred.length === 0 && <Command.Empty>Nothing matches.</Command.Empty>}
          {shown.map((form) => (
            <Command.Item key={form} value={form} className="option" onSelect={() => onChoose(form)}>
              <span>{FORMS[form].label}</span>
              <span className="muted truncate">{FORMS[form].help}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
      <div role="status" className="stack">
        {barred.map(([label, why]) => (
          <p key={label} className="muted">
            <strong>{label}</strong> cannot go here. {why}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
