import { structuredPatch } from 'diff';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { type Sources, textOf } from '../../engine/compiler/text/sources';
import { counted, series } from '../../engine/compiler/text/wording';
import {
  type FileChange,
  type History as VersionList,
  loadHistory,
  type Preview,
  previewVersion,
  restoreVersion,
  type VersionRecord,
} from '../../src/studio/projects/versions';
import { useProject } from '../studio/context';
import { Together, useIsShared } from '../studio/together';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, Tabs } from '../ui/parts';
import './files.css';

const MOST_CHANGED_LINES = 4000;

const CHANGES = {
  added: <Chip tone="success">comes back</Chip>,
  removed: <Chip tone="danger">is removed</Chip>,
  changed: <Chip tone="warning">changes</Chip>,
} satisfies Record<FileChange['change'], JSX.Element>;
const HOLDS: Partial<Record<FileChange['kind'], string>> = {
  sidecar: 'card positions and settings',
  tests: 'tests',
  translation: 'a translation',
};

const VERBS = { removed: 'removes', added: 'brings back', changed: 'changes' } satisfies Record<
  FileChange['change'],
  string
>;

/** A long list scrolls, so this says all that it holds. */
function tally(changes: readonly FileChange[]): string {
  const parts = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const { length } = changes.filter(({ change }) => change === kind);
    return length > 0 ? `${verb} ${counted(length, 'file')}` : [];
  });
  return `Restoring ${series(parts, 'and')}.`;
}

function ChangedFiles({ changes }: Pick<Preview, 'changes'>): JSX.Element {
  return (
    <ul className="lines changed-files" tabIndex={0} aria-label="Files that restoring would change">
      {changes.map(({ path, kind, change }) => (
        <li key={path}>
          <span className="truncate mono">{path}</span>
          <span className="grow muted">{HOLDS[kind]}</span>
          {CHANGES[change]}
        </li>
      ))}
    </ul>
  );
}

function DiffLine({ line }: { readonly line: string }): JSX.Element {
  if (line.startsWith('+')) return <ins className="tone-success">{line}</ins>;
  if (line.startsWith('-')) return <del className="tone-danger">{line}</del>;
  return <>{`${line}\n`}</>;
}

/** What restoring `then` would do to the text as it is now. */
function Difference({ then }: { readonly then: Sources }): JSX.Element {
  const now = useStore(useProject().document, ({ sources }) => sources);
  const lines = [...new Set([...now.files.keys(), ...then.files.keys()])].flatMap((file) => {
    const hunks = structuredPatch(file, file, textOf(now, file), textOf(then, file), '', '', {
      context: 2,
      maxEditLength: MOST_CHANGED_LINES,
    })?.hunks;
    return hunks
      ? hunks.flatMap(({ oldStart, lines: changed }) => [`${file}, line ${oldStart}`, ...changed])
      : [`${file} differs in too many lines to list.`];
  });
  return (
    <pre className="listing version-text" tabIndex={0} aria-label="What restoring would change">
      {lines.length === 0
        ? 'The story’s text is the same as now.'
        : lines.map((line, at) => <DiffLine key={at} line={line} />)}
    </pre>
  );
}

function Versions(): JSX.Element {
  const project = useProject();
  const [list, setList] = useState<VersionList>();
  const [shown, setShown] = useState<{ version: VersionRecord; preview?: Preview; problem?: string }>();
  const choose = (version: VersionRecord): void =>
    void previewVersion(project, version).then(
      (preview) => setShown({ version, preview }),
      ({ message }: Error) => setShown({ version, problem: message }),
    );
  useEffect(() => void loadHistory(project).then(setList), [project]);
  return (
    <>
      <div className="history">
        <ul className="lines">
          {list?.versions.map((version) => (
            <li key={version.id}>
              <button
                type="button"
                className="grow"
                aria-current={shown?.version === version}
                onClick={() => choose(version)}
              >
                {shown?.version === version ? <strong>{version.label}</strong> : version.label}
                <br />
                <span className="muted">{new Date(version.time).toLocaleString()}</span>
              </button>
              {version.kind === 'named' && <Chip tone="world">named</Chip>}
            </li>
          ))}
        </ul>
        <div className="stack">
          {!shown && <p className="muted">Choose a version to see how it differs.</p>}
          {shown?.problem && (
            <p className="problem" role="alert">
              {shown.problem}
            </p>
          )}
          {shown?.preview?.changes.length === 0 && <p className="muted">Every file is the same as now.</p>}
          {shown?.preview && shown.preview.changes.length > 0 && (
            <>
              <strong>{tally(shown.preview.changes)}</strong>
              <ChangedFiles changes={shown.preview.changes} />
              <Difference then={shown.preview.sources} />
              <footer>
                <Button
                  look="primary"
                  disabled={project.edits.isReadOnly()}
                  onClick={() => {
                    project.dialogs.close();
                    void restoreVersion(project, shown.version);
                  }}
                >
                  Restore this version
                </Button>
              </footer>
            </>
          )}
        </div>
      </div>
      {!!list?.unreadable && (
        <p className="problem">{list.unreadable} more could not be read, and have been left as they are.</p>
      )}
    </>
  );
}

const ABOUT = {
  versions: 'Versions are kept as you work, and before a file or much text goes. Restoring keeps what you have now.',
  authors: 'The team’s server keeps each change with its author. Putting one back is a step that Undo takes back.',
};

export default function History(): JSX.Element {
  const [{ dialogs }, isShared] = [useProject(), useIsShared()];
  const [page, setPage] = useState<keyof typeof ABOUT>(isShared ? 'authors' : 'versions');
  return (
    <Dialog title="History" about={ABOUT[page]} wide onClose={dialogs.close}>
      {isShared && (
        <div className="row">
          <Tabs
            label="Kind of history"
            items={[
              ['authors', 'Who changed what'],
              ['versions', 'Versions in this browser'],
            ]}
            value={page}
            onChange={setPage}
          />
        </div>
      )}
      {page === 'authors' ? <Together part="authors" /> : <Versions />}
    </Dialog>
  );
}
