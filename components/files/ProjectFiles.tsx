import { Download, Trash2 } from 'lucide-react';
import type { JSX } from 'react';
import { addLine } from '../../engine/editing/lines';
import { toKey } from '../../engine/text/names';
import { useDocument } from '../../src/store/document';
import { perform, replaceSources } from '../../src/store/edit';
import { transact } from '../../src/store/history';
import { toast } from '../../src/store/notices';
import { download, removeFile, useProject, writeFile } from '../../src/store/projects/files';
import { askName, closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button, IconButton } from '../ui/parts';
import { pickFiles } from './files.commands';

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

export default function ProjectFiles(): JSX.Element {
  const [{ sources, compilation }, { files }] = [useDocument(), useProject()];
  const dropText = (path: string): void =>
    replaceSources(
      { ...sources, files: new Map([...sources.files].filter(([other]) => other !== path)) },
      { label: 'Delete a file' },
    );
  const dropOther = (path: string, bytes: Parameters<typeof writeFile>[1]): void => {
    removeFile(path);
    toast(`“${path}” was removed.`, { actions: [{ label: 'Undo', run: () => writeFile(path, bytes) }] });
  };
  return (
    <Dialog title="Files in this project" onClose={closeDialog}>
      <ul className="lines">
        {[...sources.files.keys()].map((path) => (
          <li key={path}>
            <span className="grow truncate mono">{path}</span>
            {compilation.model.trees.has(path) ? (
              <span className="muted">{path === sources.main ? 'the story' : 'imported'}</span>
            ) : (
              <>
                <span className="muted">not imported</span>
                <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => dropText(path)} />
              </>
            )}
          </li>
        ))}
        {[...files].map(([path, bytes]) => (
          <li key={path}>
            <span className="grow truncate mono">{path}</span>
            <IconButton
              icon={Download}
              label={`Download ${path}`}
              onClick={() => download(path.split('/').at(-1)!, bytes)}
            />
            <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => dropOther(path, bytes)} />
          </li>
        ))}
      </ul>
      <footer>
        <Button
          onClick={() =>
            askName({
              title: 'New .chord file',
              about: 'It is imported into the story, and edits like the rest.',
              verb: 'Add',
              onSubmit: addChordFile,
            })
          }
        >
          New .chord file
        </Button>
        <Button look="primary" onClick={pickFiles}>
          Add sounds or images
        </Button>
      </footer>
    </Dialog>
  );
}
