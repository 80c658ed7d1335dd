import './samples.css';
import { type JSX, useId } from 'react';
import { capitalize } from '../../engine/compiler/text/names';
import { openProject } from '../../src/studio/projects/library';
import { type ListedProject, nameOf, openSample } from '../../src/studio/projects/project-list';
import { sampleMain } from '../../src/studio/projects/samples';
import { useStudio } from '../studio/context';
import { Button, Chip } from '../ui/parts';
import { GALLERY, type GalleryEntry } from './gallery';

const COVERS = import.meta.glob<string>('../../samples/*/cover.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

interface CardsProps {
  /** Four in a row, without what each shows. */
  readonly isCompact?: boolean;
  /** The designer's projects, latest first. A sample offers the first that began as it. */
  readonly projects?: readonly ListedProject[];
}

function SampleCard({ entry, isCompact, projects }: CardsProps & { readonly entry: GalleryEntry }): JSX.Element {
  const { id, title, about, view, tone, shows } = entry;
  const [studio, descriptionId] = [useStudio(), useId()];
  const copy = projects?.find(({ main, trashed }) => main === sampleMain(id) && !trashed);
  const openFresh = (): void => {
    studio.dialogs.close();
    void openSample(studio, id, view);
  };
  const openCopy = (copyId: string): void => {
    studio.dialogs.close();
    if (studio.getState().project?.id !== copyId) void openProject(studio, copyId);
  };
  return (
    <li>
      <button type="button" className="sample" aria-label={title} aria-describedby={descriptionId} onClick={openFresh}>
        <img src={COVERS[`../../samples/${id}/cover.svg`]} alt="" />
        <strong>{title}</strong>
        <span id={descriptionId} className="sample-words">
          <span className="muted">{about}</span>{' '}
          {!isCompact && (
            <span className="sample-shows">
              <Chip tone={tone}>{capitalize(view)}</Chip> <span>{shows}</span>
            </span>
          )}
        </span>
      </button>
      {copy && (
        <Button look="small" aria-label={`Go to your copy, ${nameOf(copy)}`} onClick={() => openCopy(copy.id)}>
          Go to your copy
        </Button>
      )}
    </li>
  );
}

export function SampleCards(props: CardsProps): JSX.Element {
  return (
    <ul className={`samples${props.isCompact ? ' compact' : ''}`}>
      {GALLERY.map((entry) => (
        <SampleCard key={entry.id} entry={entry} {...props} />
      ))}
    </ul>
  );
}
