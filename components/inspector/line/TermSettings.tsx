import type { JSX } from 'react';
import { capitalize } from '../../../engine/compiler/text/names';
import type { Setting, TermSettings as Term } from '../../../engine/inspector/line-settings';
import { KINDS } from '../../../engine/language/words';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { LineEditor } from '../../forms/LineEditor';
import { useProject } from '../../studio/context';
import { Button } from '../../ui/parts';
import type { PickerProps } from '../../ui/Picker';
import { TextField } from '../../ui/TextField';
import { useReveal } from '../parts/reveal';

const THING_KINDS = KINDS.filter((kind) => kind !== 'room' && kind !== 'region');

/** A field for each setting that a trait or kind has. */
export function TermSettings(props: Plain<Term> & { readonly term: NodeRef }): JSX.Element {
  const [{ story }, reveal] = [useProject(), useReveal()];
  const { term, help, settings, conditional, definition } = props;
  function optionsFor({ type, words }: Setting): PickerProps['options'] | undefined {
    if (type === 'entity') return () => story.ask('entityOptions', { kinds: THING_KINDS });
    return words.length > 0 ? () => words.map((value) => ({ value })) : undefined;
  }
  return (
    <>
      {help && <p className="muted">{help}</p>}
      {settings.map((setting) => (
        <TextField
          key={setting.key}
          label={capitalize(setting.key)}
          placeholder={setting.type === 'rooms' ? 'Rooms, parted by commas' : 'Not set'}
          value={setting.value}
          creates={setting.type === 'entity' ? 'thing' : undefined}
          options={optionsFor(setting)}
          onCommit={(text) => story.attempt({ gesture: 'setTermSetting', term, key: setting.key, text })}
        />
      ))}
      {conditional && <LineEditor line={conditional} hidden={['trait', 'settings']} />}
      {definition && (
        <div>
          <Button look="small" onClick={() => reveal(definition)}>
            Open the trait
          </Button>
        </div>
      )}
    </>
  );
}
