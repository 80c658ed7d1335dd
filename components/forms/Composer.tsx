import { Command } from 'cmdk';
import { type JSX, useState } from 'react';
import type { Outcome } from '../../engine/editing/gesture';
import { addLine, type NewLine } from '../../engine/editing/lines';
import { withStarterBody } from '../../engine/editing/starters';
import { starterHoles } from '../../engine/editing/starters';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { HoleValues, NodeSpec } from '../../engine/compiler/syntax/print';
import { toKey } from '../../engine/compiler/text/names';
import { useStory } from '../../src/studio/document';
import { attempt } from '../../src/studio/edit';
import { FormDialog } from '../shell/FormDialog';
import { closeDialog, openDialog } from '../shell/dialogs';
import { ProseField } from '../ui/ProseField';
import { Dialog } from '../ui/Dialog';
import { HoleFields } from './HoleFields';
import { refusePath } from './path-kinds';

export interface Composition extends Omit<NewLine, 'spec'> {
  /** With several, the designer picks one first. */
  readonly forms: readonly FormId[];
  readonly holes?: HoleValues;
  /** In place of adding the line to `parent`. */
  readonly submit?: (spec: NodeSpec) => Outcome;
}

function Details({
  form,
  holes: given,
  submit,
  parent,
  index,
  after,
}: Composition & { readonly form: FormId }): JSX.Element {
  const { model } = useStory();
  const { label, help, body, holes: specs } = FORMS[form];
  const [holes, setHoles] = useState<HoleValues>({
    ...starterHoles(model, form),
    ...Object.fromEntries(Object.entries(given ?? {}).filter(([name]) => name in specs)),
  });
  const [text, setText] = useState('');
  const key = holes.phrase ?? holes.says;
  const isNewPhrase =
    (specs.phrase ?? specs.says) !== undefined &&
    key !== undefined &&
    ![...model.symbols.values()].some(({ kind, name }) => kind === 'phrase' && name === key);
  const holdsText = body === 'variants' || (body === 'prose' && !specs.phrase);
  const add = (): Outcome => {
    const refusal = refusePath(form, String(holes.path ?? ''));
    if (refusal) return refusal;
    const whole =
      specs.key?.declares && !holes.key && holes.title ? { ...holes, key: toKey(String(holes.title)) } : holes;
    const spec = withStarterBody(model, { form, holes: whole }, holdsText ? text : '');
    return submit
      ? submit(spec)
      : attempt(addLine, {
          parent,
          spec,
          index,
          after,
          texts: isNewPhrase && text.trim() ? new Map([[String(key), text]]) : undefined,
        });
  };
  return (
    <FormDialog title={label} about={help} verb="Add" onSubmit={add}>
      <HoleFields
        live
        model={model}
        at={parent === 'header' ? model.header : parent}
        spec={{ form, holes }}
        onChange={(changed) => setHoles((old) => ({ ...old, ...changed }))}
      />
      {(holdsText || (isNewPhrase && !submit)) && <ProseField live label="Text" value={text} onCommit={setText} />}
    </FormDialog>
  );
}

/** Labels that begin with the search come first, and the shortest of those. */
function rank(label: string, search: string, keywords?: readonly string[]): number {
  const typed = search.toLowerCase();
  if (label.toLowerCase().startsWith(typed)) return 1 / label.length + 0.5;
  return `${label} ${keywords}`.toLowerCase().includes(typed) ? 0.1 : 0;
}

export default function Composer(composition: Composition): JSX.Element {
  const { forms } = composition;
  if (forms.length === 1) return <Details {...composition} form={forms[0]!} />;
  return (
    <Dialog title="What should be added?" onClose={closeDialog}>
      <Command label="What should be added?" filter={rank}>
        <Command.Input className="input" placeholder="Search" />
        <Command.List>
          <Command.Empty>Nothing matches.</Command.Empty>
          {forms.map((form) => (
            <Command.Item
              key={form}
              value={FORMS[form].label}
              keywords={[form, FORMS[form].help]}
              className="option"
              onSelect={() => openDialog(<Details {...composition} form={form} />)}
            >
              <span>{FORMS[form].label}</span>
              <span className="muted truncate">{FORMS[form].help}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
