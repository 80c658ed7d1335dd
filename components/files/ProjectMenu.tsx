import { ChevronDown } from 'lucide-react';
import type { JSX } from 'react';
import { useStore } from 'zustand';
import { isOneFile } from '../../src/studio/projects/downloads';
import { hasOutsideCopy } from '../../src/studio/projects/saving';
import { useCommands } from '../studio/commands';
import { useProject, useSummary } from '../studio/context';
import { useIsShared } from '../studio/together';
import { Menu } from '../ui/Menu';
import { Button } from '../ui/parts';

/** A bar that is short of room drops the second part whole. */
const SAVED_HERE = (
  <span className="whole-parts">
    <span>✓ Saved</span> <span>in this browser</span>
  </span>
);

/** The project's name, its menu, and whether it is saved. */
export function ProjectMenu(): JSX.Element {
  const [{ document, saving, folder }, commands] = [useProject(), useCommands()];
  const title = useSummary(({ listing }) => listing.title);
  const saveState = useStore(saving);
  const { name, status } = saveState;
  const { link, isCurrent } = useStore(folder);
  // What the menu offers to download depends on what the project holds.
  useStore(document, isOneFile);
  const isShared = useIsShared();
  const savedUnlinked = isShared ? '✓ Saved' : SAVED_HERE;
  const text = {
    saving: 'Saving…',
    failed: 'Not saved',
    unstored: 'Not stored',
    saved: link && isCurrent ? `✓ Saved to ${link.handle.name}` : savedUnlinked,
  }[status];
  const whereabouts =
    status === 'saved' && hasOutsideCopy(saveState)
      ? 'A copy of this work exists outside the browser.'
      : 'The latest work is only in this browser, which may clear its storage. Download it, or save it to a folder.';
  const hasRefused = useStore(useProject().drafts.refusal);
  return (
    <>
      <Menu groups={['Project', 'Keep', 'Download'].map((group) => commands(group))}>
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
        className={`truncate ${hasRefused || status === 'failed' || status === 'unstored' ? 'problem' : 'muted'}`}
        title={link || isShared ? undefined : whereabouts}
      >
        {hasRefused && status === 'saved' ? 'A text is not saved' : text}
      </span>
    </>
  );
}
