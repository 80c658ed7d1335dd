import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import type { Dialect } from '../../engine/language/dialect';
import type { Answers } from '../../engine/export/conversion';
import { isRefused, type Target, TARGETS } from '../../engine/export/targets';
import { textOf } from '../../engine/compiler/text/sources';
import { convertProject } from '../../src/studio/converting';
import { describeDownload, downloadAsWritten, downloadExport } from '../../src/studio/export';
import { useProject, useSummary } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { Report, Verdict } from './Report';
import { SourcePreview } from './SourcePreview';
import { useConversion } from './useConversion';
import './export.css';

const PURPOSES: Readonly<Record<Target, string>> = {
  '3.3': 'Runs in Sharpee 5.1',
  '4.2': 'The newest, not tried in Sharpee',
  '4.1': 'Not tried in Sharpee',
};

/** A story that is already past 3.3 would lose much by going back to it. */
function firstChoiceFor(dialect: Dialect): Target {
  return dialect === '3.6' ? '4.2' : dialect;
}

interface ChoicesProps {
  /** None is the story as written. */
  readonly target: Target | undefined;
  readonly onChange: (target: Target | undefined) => void;
}

function Choices({ target, onChange }: ChoicesProps): JSX.Element {
  return (
    <div className="export-choices" role="group" aria-label="What to export">
      {[...TARGETS, undefined].map((choice) => (
        <button key={choice ?? ''} type="button" aria-pressed={choice === target} onClick={() => onChange(choice)}>
          <strong>{choice ? `Chord ${choice}` : 'As written'}</strong>{' '}
          <span>{choice ? PURPOSES[choice] : 'May not run in Sharpee'}</span>
        </button>
      ))}
    </div>
  );
}

export default function Export({ first }: { readonly first?: Target }): JSX.Element {
  const project = useProject();
  const { document, dialogs, notices } = project;
  const { sources } = useStore(document);
  const dialect = useSummary((summary) => summary.dialect);
  const [target, setTarget] = useState<Target | undefined>(first ?? firstChoiceFor(dialect));
  const [answers, setAnswers] = useState<Answers>({});
  const { exported, hasErrors, failure, isWorking } = useConversion(target, answers);
  const ready = exported && !isWorking && !isRefused(exported) ? exported.contents : undefined;
  const contents = target ? ready : document.contents();
  const download = contents && describeDownload(contents, target);
  const convertInPlace = (to: Target): void => {
    dialogs.close();
    convertProject(project, to, answers).catch((error: Error) =>
      notices.toast(`The project was not converted: ${error.message}`),
    );
  };
  return (
    <Dialog
      wide
      title="Export"
      about={`This story is written in Chord ${dialect}. Exporting does not change it.`}
      onClose={dialogs.close}
    >
      <Choices target={target} onChange={setTarget} />
      <div className="export" aria-busy={isWorking}>
        <div className="stack" tabIndex={0} role="region" aria-label="What changes">
          {!target && (
            <Verdict tone="warning" title="Your own copy, which may not run in Sharpee">
              It has every byte as you wrote it, arcs and all, and opens whole in Fretboard. Fretboard takes much that
              Sharpee refuses, so for Sharpee choose a version of Chord.
            </Verdict>
          )}
          {hasErrors && (
            <Verdict tone="danger" title="A story with errors cannot be converted">
              Mend what Problems lists, or take it as written.
            </Verdict>
          )}
          {failure && (
            <Verdict tone="danger" title="The export failed">
              {failure}
            </Verdict>
          )}
          {isWorking && !exported && (
            <p className="muted" role="status">
              Checking the story against Sharpee’s rules…
            </p>
          )}
          {target && exported && (
            <Report report={exported} target={target}>
              {exported.questions.map(({ key, ask, answer }) => (
                <TextField
                  key={key}
                  label={ask}
                  value={answer}
                  onCommit={(given) => setAnswers({ ...answers, [key]: given })}
                />
              ))}
            </Report>
          )}
          {download?.hasTests && (
            <Verdict tone="warning" title="The tests may fail in Sharpee">
              They expect Fretboard’s stock replies, which Sharpee words differently. Record those turns again there.
              Its tests also notice less: an added sentence, or another score or ending, fails a test only here.
            </Verdict>
          )}
          {download && download.paths.length > 1 && (
            <details>
              <summary>The {download.paths.length} files in the zip</summary>
              <ul className="export-paths mono" aria-label="Files in the zip">
                {download.paths.map((path) => (
                  <li key={path}>{path}</li>
                ))}
              </ul>
            </details>
          )}
        </div>
        <SourcePreview text={target ? (exported?.text ?? '') : textOf(sources)} />
      </div>
      <footer>
        <p className="export-files muted">{download && `You get ${download.name}`}</p>
        {target && target !== dialect && (
          <Button
            disabled={!exported}
            title="Rewrites the project itself, and keeps its arcs"
            onClick={() => convertInPlace(target)}
          >
            Convert this project
          </Button>
        )}
        <Button
          look="primary"
          disabled={!contents}
          onClick={() => (contents && target ? downloadExport(project, contents, target) : downloadAsWritten(project))}
        >
          {target ? `Download Chord ${target}` : 'Download as written'}
        </Button>
      </footer>
    </Dialog>
  );
}
