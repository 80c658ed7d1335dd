import { FilePlus } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { Option } from '../../engine/editing/options';
import { type FormId, FORMS } from '../../engine/language/forms';
import { toast } from '../../src/studio/notices';
import { acceptedMedia, addFiles, type Addition } from '../../src/studio/projects/adding';
import { type NamedKind, pathsToName, spellPath } from '../../src/studio/projects/named-paths';
import { ClashQuestion } from '../files/ClashQuestion';
import { pickFiles } from '../files/pick';
import { IconButton } from '../ui/parts';
import { TextField } from '../ui/TextField';
import type { HoleProps } from './plain-holes';

/** What sort of file a form names, if it is one that a project holds. */
function kindNamedBy(form: FormId): NamedKind | undefined {
  if (form === 'import') return 'chord';
  const declares = FORMS[form].holes.name?.declares;
  if (declares === 'sound' || declares === 'music') return 'sound';
  return declares === 'image' ? 'image' : undefined;
}

/** A path, with the project's own files to choose from. */
export function PathHole({ form, label, value, set, live }: HoleProps & { readonly form: FormId }): JSX.Element {
  const kind = kindNamedBy(form);
  const options = kind && ((): Option[] => pathsToName(kind).map((path) => ({ value: path })));
  const [clashes, setClashes] = useState<readonly Addition[]>([]);
  const name = ([path]: readonly string[]): void => {
    setClashes([]);
    if (path !== undefined && spellPath(path) !== value) set(spellPath(path));
  };
  const add = async (picked: readonly File[]): Promise<void> => {
    const added = await addFiles(picked);
    for (const problem of added.problems) toast(problem, { tone: 'danger' });
    name(added.paths);
    setClashes(added.clashes);
  };
  return (
    <>
      <div className="row" style={{ alignItems: 'flex-end' }}>
        <div className="grow">
          <TextField
            label={label}
            live={live}
            value={String(value ?? '')}
            options={options}
            onCommit={(text) => set(text.trim() || undefined)}
          />
        </div>
        {(kind === 'sound' || kind === 'image') && (
          <IconButton
            icon={FilePlus}
            look=""
            label="Add a file"
            onClick={() => pickFiles((picked) => void add(picked), { accept: acceptedMedia(kind), multiple: false })}
          />
        )}
      </div>
      {clashes.length > 0 && <ClashQuestion clashes={clashes} onDone={name} />}
    </>
  );
}
