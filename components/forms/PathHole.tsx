import { FilePlus } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { MediaKind } from '../../engine/language/media-types';
import type { Option } from '../../engine/editing/options';
import { type FormId, FORMS } from '../../engine/language/forms';
import { acceptedMedia, addFiles, type Addition } from '../../src/studio/projects/adding';
import { completePath, type NamedKind, pathsToName, spellPath } from '../../src/studio/projects/named-paths';
import { ClashQuestion } from '../files/ClashQuestion';
import { pickFiles } from '../files/pick';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import type { Commit } from '../ui/draft';
import { Button, IconButton } from '../ui/parts';
import { TextField } from '../ui/TextField';
import type { HoleProps } from './plain-holes';

/** What sort of file a form names, if it is one that a project holds. */
function kindNamedBy(form: FormId): NamedKind | undefined {
  if (form === 'import') return 'chord';
  const declares = FORMS[form].holes.name?.declares;
  if (declares === 'sound' || declares === 'music') return 'sound';
  return declares === 'image' ? 'image' : undefined;
}

interface DoubtProps {
  readonly kind: MediaKind;
  readonly path: string;
  readonly onChoose: (path: string) => void;
}

function Doubt({ kind, path, onChoose }: DoubtProps): JSX.Element | null {
  const project = useProject();
  const fault = useQuery('pathFault', { kind, path });
  if (!fault) return null;
  const { problem, meant } = fault;
  return (
    <p className="muted" role="status">
      {problem}{' '}
      {meant !== undefined && (
        <Button look="small" onClick={() => onChoose(meant)}>
          Did you mean “{spellPath(project, meant)}”?
        </Button>
      )}
    </p>
  );
}

/** A path, with the project's own files to choose from. */
export function PathHole({ form, label, value, set, live }: HoleProps & { readonly form: FormId }): JSX.Element {
  const project = useProject();
  const { toast } = project.notices;
  const kind = kindNamedBy(form);
  const options = kind && ((): Option[] => pathsToName(project, kind).map((path) => ({ value: path })));
  const [clashes, setClashes] = useState<readonly Addition[]>([]);
  const name = ([path]: readonly string[]): void => {
    setClashes([]);
    if (path !== undefined && spellPath(project, path) !== value) set(spellPath(project, path));
  };
  const add = async (wanted: MediaKind, [file]: readonly File[]): Promise<void> => {
    if (!file) return;
    const fault = await project.story.ask('pathFault', { kind: wanted, path: file.name });
    if (fault?.code === 'wrong-media') return toast(`${fault.problem} It was not added.`, { tone: 'danger' });
    const added = await addFiles(project, [file]);
    for (const problem of added.problems) toast(problem, { tone: 'danger' });
    name(added.paths);
    setClashes(added.clashes);
  };
  const commit: Commit = (text) => {
    const path = kind ? completePath(project, kind, text.trim()) : text.trim();
    set(path || undefined);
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
            accepts={() => true}
            onCommit={commit}
          />
        </div>
        {(kind === 'sound' || kind === 'image') && (
          <IconButton
            icon={FilePlus}
            look=""
            label="Add a file"
            onClick={() =>
              pickFiles((picked) => void add(kind, picked), { accept: acceptedMedia(kind), multiple: false })
            }
          />
        )}
      </div>
      {kind && kind !== 'chord' && value && (
        <Doubt kind={kind} path={String(value)} onChoose={(path) => name([path])} />
      )}
      {clashes.length > 0 && <ClashQuestion clashes={clashes} onDone={name} />}
    </>
  );
}
