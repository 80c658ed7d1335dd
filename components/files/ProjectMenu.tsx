import { ChevronDown } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useDocument } from '../../src/studio/document';
import { isOneFile } from '../../src/studio/projects/contents';
import { useFolder } from '../../src/studio/projects/folder-state';
import { useProject } from '../../src/studio/projects/project';
import { useSaving } from '../../src/studio/projects/saving';
import type { Slot } from '../shell/contributions';
import { menuOf } from '../shell/TopBar';
import { Menu } from '../ui/Menu';
import { Button } from '../ui/parts';
import { takeFiles } from './files.commands';

function ProjectMenu(): JSX.Element {
  const [title, { name }, { status, hasOutsideCopy }, folder] = [
    useDocument(({ compilation }) => compilation.model.draft.about.title),
    useProject(),
    useSaving(),
    useFolder(),
  ];
  // What the menu offers to download depends on what the project holds.
  useDocument(isOneFile);
  const text = {
    saving: 'Saving…',
    failed: 'Not saved',
    unstored: 'Not stored',
    saved: folder.isCurrent ? `✓ Saved to ${folder.name}` : '✓ Saved in this browser',
  }[status];
  const whereabouts =
    hasOutsideCopy && status === 'saved'
      ? 'A copy of this work exists outside the browser.'
      : 'The latest work is only in this browser, which may clear its storage. Download it, or save it to a folder.';
  return (
    <>
      <Menu groups={['Project', 'Keep', 'Download'].map(menuOf)}>
        <Button
          look="quiet"
          aria-label={`Project: ${name ?? title}`}
          style={{ flex: '0 1 auto', minWidth: 0, color: 'var(--ink)' }}
        >
          <span className="truncate">{name ?? title}</span>
          <ChevronDown size={14} aria-hidden style={{ flex: 'none' }} />
        </Button>
      </Menu>
      <span
        data-save={status}
        className={`truncate ${status === 'failed' || status === 'unstored' ? 'problem' : 'muted'}`}
        title={folder.name ? undefined : whereabouts}
      >
        {text}
      </span>
    </>
  );
}

function DropTarget(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          setOver(type === 'dragover');
          if (type === 'drop') takeFiles([...event.dataTransfer.files], 'dropped');
        },
        { signal: listening.signal, capture: true },
      );
    }
    return () => listening.abort();
  }, []);
  return isOver ? (
    <div className="drop-hint">Drop a story or zip to open it, or sounds and images to add them</div>
  ) : null;
}

export default [
  { id: 'The project menu', place: 'project', Component: ProjectMenu },
  { id: 'The drop target', place: 'overlay', Component: DropTarget },
] satisfies Slot[];
