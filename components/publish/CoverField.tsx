import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import { mediaKindOf } from '../../engine/language/media-types';
import { acceptedMedia, addFiles, type Addition } from '../../src/studio/projects/adding';
import { ClashQuestion } from '../files/ClashQuestion';
import { pickFiles } from '../files/pick';
import { useProject } from '../studio/context';
import { Select } from '../ui/fields';
import { Button } from '../ui/parts';

interface Props {
  readonly cover: string | undefined;
  readonly onChange: (cover: string | undefined) => void;
}

export function CoverField({ cover, onChange }: Props): JSX.Element {
  const project = useProject();
  const files = useStore(project.document, ({ others }) => others);
  const [clashes, setClashes] = useState<readonly Addition[]>([]);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const images = [...files.keys()].filter((path) => mediaKindOf(path) === 'image');
  const options = [['', 'None'] as const, ...images.map((path) => [path, path] as const)];
  if (cover && !images.includes(cover)) options.push([cover, project.media.read(cover) ? cover : `${cover} (missing)`]);
  const choose = ([path]: readonly string[]): void => {
    setClashes([]);
    if (path !== undefined) onChange(path);
  };
  const add = async ([file]: readonly File[]): Promise<void> => {
    if (!file) return;
    if (mediaKindOf(file.name) !== 'image') return setProblems([`“${file.name}” is not an image. It was not added.`]);
    const added = await addFiles(project, [file]);
    choose(added.paths);
    setProblems(added.problems);
    setClashes(added.clashes);
  };
  return (
    <div className="stack">
      <div className="row publish-cover">
        <div className="grow">
          <Select
            label="Cover"
            value={cover ?? ''}
            options={options}
            onChange={(path) => onChange(path || undefined)}
          />
        </div>
        <Button
          onClick={() => pickFiles((picked) => void add(picked), { accept: acceptedMedia('image'), multiple: false })}
        >
          Add an image
        </Button>
      </div>
      {problems.map((problem) => (
        <p key={problem} className="problem" role="alert">
          {problem}
        </p>
      ))}
      {clashes.length > 0 && <ClashQuestion clashes={clashes} onDone={choose} />}
    </div>
  );
}
