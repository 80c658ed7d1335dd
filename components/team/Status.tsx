import { Cloud, CloudOff, RefreshCw } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../src/studio/project';
import { goOnAlone } from '../../src/studio/team/sharing';
import type { TeamSync } from '../../src/studio/team/sync-state';
import { useIsReadOnly, useProject } from '../studio/context';
import { Chip } from '../ui/parts';
import { People } from './People';

const LOOKS = {
  syncing: { Icon: RefreshCw, text: 'Syncing…', about: 'The team’s server does not have your latest work yet.' },
  synced: { Icon: Cloud, text: 'Synced', about: 'The team’s server has stored all your work.' },
  unsynced: {
    Icon: CloudOff,
    text: 'Not synced',
    about: 'A text that you typed was refused, and is only in its field.',
  },
};
const LOOK_EVERY_MS = 200;
const NOTICE = 'not-synced';

/** Whether there is work that the document, and so the server, cannot have yet. */
function useHasPendingWork({ drafts, story }: Project): boolean {
  const [isPending, setPending] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    const look = (): void =>
      void (life.signal.aborted || setPending(drafts.hasUnsent() || story.pendingIntents().length > 0));
    // Typing starts with an event, but can be dropped without one.
    const timer = setInterval(look, LOOK_EVERY_MS);
    addEventListener('input', look, { signal: life.signal });
    story.onPendingChange(look);
    return () => {
      life.abort();
      clearInterval(timer);
    };
  }, [drafts, story]);
  return isPending;
}

function Badge({ status, reason }: { readonly status: keyof typeof LOOKS; readonly reason?: string }): JSX.Element {
  const { Icon, text, about } = LOOKS[status];
  return (
    <span
      data-sync={status}
      className={`team-status ${status === 'unsynced' ? 'problem' : 'muted'}`}
      title={reason ?? about}
    >
      <Icon size={14} aria-hidden />
      {text}
    </span>
  );
}

function Syncing({ sync }: { readonly sync: TeamSync }): JSX.Element {
  const project = useProject();
  const [status, reason, isCutOff] = [
    useStore(sync, (state) => state.status),
    useStore(sync, (state) => state.reason),
    useStore(sync, (state) => state.isCutOff),
  ];
  const [isPending, hasRefused] = [useHasPendingWork(project), useStore(project.drafts.refusal)];
  const isStored = useStore(project.saving, (state) => state.status !== 'failed' && state.status !== 'unstored');
  useEffect(() => {
    if (status !== 'unsynced') return;
    const safety = isStored ? `Your work is safe in this browser${isCutOff ? '' : ', and will sync when it can'}.` : '';
    project.notices.show({
      id: NOTICE,
      tone: isCutOff ? 'danger' : 'warning',
      fixed: isCutOff,
      message: `Not synced. ${reason ?? ''} ${safety}`,
      actions: [
        isCutOff ? { label: 'Go on alone', run: () => goOnAlone(project) } : { label: 'Try now', run: sync.retry },
      ],
    });
    return () => project.notices.dismiss(NOTICE);
  }, [project, sync, status, reason, isCutOff, isStored]);
  if (status === 'unsynced' || hasRefused) return <Badge status="unsynced" reason={reason} />;
  return <Badge status={status === 'synced' && !isPending ? 'synced' : 'syncing'} />;
}

/** Beside "Saved": whether the team has this work, and who is here. */
export function Status(_: object): JSX.Element {
  const [sync, isReadOnly] = [useStore(useProject().team, (state) => state.sync), useIsReadOnly()];
  return (
    <>
      {sync ? <Syncing sync={sync} /> : <Badge status="syncing" />}
      {isReadOnly && (
        <span className="team-role">
          <Chip tone="rule">Read-only</Chip>
        </span>
      )}
      <People />
    </>
  );
}
