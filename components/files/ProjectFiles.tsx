import { Download, RefreshCw, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import { toKey } from '../../engine/compiler/text/names';
import type { Refusal } from '../../engine/editing/gesture';
import type { Project } from '../../src/studio/project';
import { acceptedMedia, addFiles, type Addition, removeFile, replaceFile } from '../../src/studio/projects/adding';
import { downloadFile } from '../../src/studio/export';
import { translationNote } from '../../src/studio/script-languages';
import { askName } from '../shell/ask-name';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Dialog } from '../ui/Dialog';
import { Button, IconButton } from '../ui/parts';
import { ClashQuestion } from './ClashQuestion';
import { FileFacts } from './FileFacts';
import { pickFiles } from './pick';
import { replaceSources } from '../../src/studio/replacing';
import './files.css';

async function addChordFile(project: Project, name: string): Promise<Refusal | undefined> {
  const { document, story } = project;
  const { sources } = document.getState();
  const stem = toKey(name.replace(/\.chord$/, ''));
  const path = `${stem}.chord`;
  if (stem === '' || document.contents().files.has(path)) return { refused: 'Choose a name that no other file has.' };
  // The file and its import are one step of undo.
  const merge = `add ${path}`;
  const files = new Map(sources.files).set(path, `## ${name.trim()}\n`);
  replaceSources(project, { ...sources, files }, { label: 'Add a file', merge });
  await story.perform({ gesture: 'addLine', spec: { form: 'import', holes: { path: stem } } }, { merge });
  return undefined;
}

function askChordFile(project: Project): void {
  askName(project, {
    title: 'New .chord file',
    about: 'It is imported into the story, and edits like the rest.',
    verb: 'Add',
    onSubmit: (name) => addChordFile(project, name),
  });
}

function removeText(project: Project, path: string): void {
  const { sources } = project.document.getState();
  const files = new Map([...sources.files].filter(([other]) => other !== path));
  replaceSources(project, { ...sources, files }, { label: 'Delete a file' });
}

function DownloadButton({ path }: { readonly path: string }): JSX.Element {
  const project = useProject();
  return <IconButton icon={Download} label={`Download ${path}`} onClick={() => downloadFile(project, path)} />;
}

export default function ProjectFiles(): JSX.Element {
  const project = useProject();
  const { sources, others, sidecarPath } = useStore(project.document);
  const used = useQuery('fileUses', undefined)?.texts;
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [clashes, setClashes] = useState<readonly Addition[]>([]);
  const packed = project.document.contents().files;
  const sizeOf = (path: string): number => packed.get(path)?.length ?? 0;
  const roleOf = (path: string): string | undefined => {
    if (path === sources.main) return 'the story';
    return used && (used.includes(path) ? 'imported' : 'not imported');
  };
  const add = async (picked: readonly File[]): Promise<void> => {
    const added = await addFiles(project, picked);
    setProblems(added.problems);
    setClashes(added.clashes);
  };
  const replace = (path: string): void =>
    pickFiles(([picked]) => picked && void replaceFile(project, path, picked).then(setProblems), {
      accept: path.slice(path.lastIndexOf('.')),
      multiple: false,
    });
  return (
    <Dialog title="Files in this project" onClose={project.dialogs.close}>
      <div className="row">
        <Button
          look="primary"
          onClick={() =>
            pickFiles((picked) => void add(picked), { accept: `${acceptedMedia('sound', 'image')},.chord,.json` })
          }
        >
          Add sounds or images
        </Button>
        <Button onClick={() => askChordFile(project)}>New .chord file</Button>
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
            {used && !used.includes(path) && (
              <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => removeText(project, path)} />
            )}
          </li>
        ))}
        {packed.has(sidecarPath) && (
          <li>
            <FileFacts path={sidecarPath} size={sizeOf(sidecarPath)} note="positions and settings" />
            <DownloadButton path={sidecarPath} />
          </li>
        )}
        {[...others].map(([path, bytes]) => (
          <li key={path}>
            <FileFacts path={path} size={bytes.length} note={translationNote(others, path)} />
            {sources.media?.has(path) && (
              <IconButton icon={RefreshCw} label={`Replace ${path}`} onClick={() => replace(path)} />
            )}
            <DownloadButton path={path} />
            <IconButton icon={Trash2} label={`Delete ${path}`} onClick={() => removeFile(project, path)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
