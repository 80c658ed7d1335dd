import { Download, RefreshCw, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { askName } from '../shell/ask-name';
import { addLine } from '../../engine/editing/lines';
import { toKey } from '../../engine/compiler/text/names';
import { useDocument } from '../../src/studio/document';
import { perform, replaceSources } from '../../src/studio/edit';
import { toastChange, transact } from '../../src/studio/history';
import { acceptedMedia, addFiles, type Addition, replaceFile } from '../../src/studio/projects/adding';
import { currentContents } from '../../src/studio/projects/contents';
import { type Bytes, download, useProject, writeFiles } from '../../src/studio/projects/files';
import { closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button, IconButton } from '../ui/parts';
import { ClashQuestion } from './ClashQuestion';
import { FileFacts } from './FileFacts';
import { pickFiles } from './pick';
import './files.css';

function addChordFile(name: string): { refused: string } | undefined {
  const { sources } = useDocument.getState();
  const stem = toKey(name.replace(/\.chord$/, ''));
  if (stem === '' || sources.files.has(`${stem}.chord`)) return { refused: 'Choose a name that no other file has.' };
  transact('Add a file', () => {
    replaceSources(
      { ...sources, files: new Map([...sources.files, [`${stem}.chord`, `## ${name.trim()}\n`]]) },
      { label: 'Add a file' },
    );
    perform(addLine, { spec: { form: 'import', holes: { path: stem } } });
  });
  return undefined;
}

function askChordFile(): void {
  askName({
    title: 'New .chord file',
    about: 'It is imported into the story, and edits like the rest.',
    verb: 'Add',
    onSubmit: addChordFile,
  });
}

function DownloadButton({ path }: { readonly path: string }): JSX.Element {
  const save = (): void => download(path.slice(path.lastIndexOf('/') + 1), currentContents().files.get(path) ?? '');
  return <IconButton icon={Download} label={`Download ${path}`} onClick={save} />;
}

export default function ProjectFiles(): JSX.Element {
  const [{ sources, compilation }, { files, packing }] = [useDocument(), useProject()];
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [clashes, setClashes] = useState<readonly Addition[]>([]);
  const packed = currentContents().files;
  const sizeOf = (path: string): number => packed.get(path)?.length ?? 0;
  const roleOf = (path: string): string => {
    if (path === sources.main) return 'the story';
    return compilation.model.trees.has(path) ? 'imported' : 'not imported';
  };
  const add = async (picked: readonly File[]): Promise<void> => {
    const added = await addFiles(picked);
    setProblems(added.problems);
    setClashes(added.clashes);
  };
  const replace = (path: string): void =>
    pickFiles(([picked]) => picked && void replaceFile(path, picked).then(setProblems), {
      accept: path.slice(path.lastIndexOf('.')),
      multiple: false,
    });
  const dropText = (path: string): void =>
    replaceSources(
      { ...sources, files: new Map([...sources.files].filter(([other]) => other !== path)) },
      { label: 'Delete a file' },
    );
  const dropOther = (path: string, bytes: Bytes): void => {
    writeFiles([[path, undefined]], 'Delete a file');
    toastChange(`“${path}” was removed.`, {
      actions: [{ label: 'Undo', run: () => writeFiles([[path, bytes]], 'Bring back a file') }],
    });
  };
  return (
    <Dialog title="Files in this project" onClose={closeDialog}>
      <div className="row">
        <Button
          look="primary"
          onClick={() =>
            pickFiles((picked) => void add(picked), { accept: `${acceptedMedia('sound', 'image')},.chord` })
          }
        >
          Add sounds or images
        </Button>
        <Button onClick={askChordFile}>New .chord file</Button>
      </div>
      {problems.map((problem) => (
        <p key={problem} className="problem" role="alert">
          {problem}
        </p>
      ))}
      {clashes.length > 0 && <ClashQuestion clashes={clashes} onDone={() => setClashes([])} />}
      <ul className="lines project-files">
        {[...sources.files.keys()].map((path) => (
          <li key={path}>
            <FileFacts path={path} size={sizeOf(path)} note={roleOf(path)} />
            <DownloadButton path={path} />
            {!compilation.model.trees.has(path) && (
              <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => dropText(path)} />
            )}
          </li>
        ))}
        {packed.has(packing.sidePath) && (
          <li>
            <FileFacts path={packing.sidePath} size={sizeOf(packing.sidePath)} note="positions and settings" />
            <DownloadButton path={packing.sidePath} />
          </li>
        )}
        {[...files].map(([path, bytes]) => (
          <li key={path}>
            <FileFacts path={path} size={bytes.length} />
            {sources.media?.has(path) && (
              <IconButton icon={RefreshCw} label={`Replace ${path}`} onClick={() => replace(path)} />
            )}
            <DownloadButton path={path} />
            <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => dropOther(path, bytes)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
