import { type JSX, useEffect, useState } from 'react';
import { type Library, loadLibrary } from '../../src/studio/projects/project-list';
import { useStudio } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { SampleCards } from './SampleCards';

export default function Samples(): JSX.Element {
  const studio = useStudio();
  const [library, setLibrary] = useState<Library>();
  useEffect(() => void loadLibrary(studio).then(setLibrary), [studio]);
  return (
    <Dialog
      title="Samples"
      about="Small games to play and take apart. Each opens as a new project of your own."
      wide
      onClose={studio.dialogs.close}
    >
      <SampleCards projects={library?.projects} />
    </Dialog>
  );
}
