import { structuredPatch } from 'diff';
import { type JSX, useEffect, useState } from 'react';
import { type Sources, textOf } from '../../engine/text/sources';
import { useDocument } from '../../src/store/document';
import {
  type History as Past,
  restoreVersion,
  type VersionRecord,
  versions,
  versionSources,
} from '../../src/store/projects/past';
import { closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button, Chip } from '../ui/parts';

const MOST_CHANGED_LINES = 4000;

/** What restoring `then` would do to the text as it is now. */
function Difference({ then }: { readonly then: Sources }): JSX.Element {
  const now = useDocument(({ sources }) => sources);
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
    <pre className="listing" tabIndex={0} aria-label="What restoring would change">
      {lines.length === 0
        ? 'Its text is the same as now.'
        : lines.map((line, at) =>
            line.startsWith('+') ? (
              <ins key={at} className="tone-success">
                {line}
              </ins>
            ) : line.startsWith('-') ? (
              <del key={at} className="tone-danger">
                {line}
              </del>
            ) : (
              `${line}\n`
            ),
          )}
    </pre>
  );
}

export default function History(): JSX.Element {
  const [past, setPast] = useState<Past>();
  const [shown, setShown] = useState<{ version: VersionRecord; sources: Sources }>();
  useEffect(() => void versions().then(setPast), []);
  return (
    <Dialog
      title="History"
      about="Versions are kept as you work, and before anything large goes. Restoring keeps what you have now."
      wide
      onClose={closeDialog}
    >
      <div className="row" style={{ alignItems: 'flex-start', gap: 16 }}>
        <ul className="lines" style={{ flex: '0 0 280px', maxHeight: '52vh', overflow: 'auto' }}>
          {past?.versions.map((version) => (
            <li key={version.id}>
              <button
                type="button"
                className="grow"
                aria-current={shown?.version === version}
                onClick={() =>
                  void versionSources(version).then((sources) => sources && setShown({ version, sources }))
                }
              >
                {shown?.version === version ? <strong>{version.label}</strong> : version.label}
                <br />
                <span className="muted">{new Date(version.time).toLocaleString()}</span>
              </button>
              {version.kind === 'named' && <Chip tone="world">named</Chip>}
            </li>
          ))}
        </ul>
        <div className="stack grow">
          {shown ? (
            <>
              <Difference then={shown.sources} />
              <footer>
                <Button look="primary" onClick={() => (closeDialog(), void restoreVersion(shown.version))}>
                  Restore this version
                </Button>
              </footer>
            </>
          ) : (
            <p className="muted">Choose a version to see how it differs.</p>
          )}
        </div>
      </div>
      {!!past?.unreadable && (
        <p className="problem">{past.unreadable} more could not be read, and have been left as they are.</p>
      )}
    </Dialog>
  );
}
