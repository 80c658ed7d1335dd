import { type JSX, useState } from 'react';
import type { Dialect } from '../../engine/language/dialect';
import type { Answers } from '../../engine/export/conversion';
import { isRefused, type Target, TARGETS } from '../../engine/export/targets';
import { textOf } from '../../engine/compiler/text/sources';
import { convertProject } from '../../src/studio/converting';
import { useStory } from '../../src/studio/document';
import { describeDownload, downloadAsWritten, downloadExport } from '../../src/studio/export';
import { toast } from '../../src/studio/notices';
import { closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';
import { TextField } from '../ui/TextField';
import { Report, Verdict } from './Report';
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

export default function Export(): JSX.Element {
  const story = useStory();
  const { dialect } = story.model;
  const [target, setTarget] = useState<Target | undefined>(firstChoiceFor(dialect));
  const [answers, setAnswers] = useState<Answers>({});
  const { converted, failure, isWorking } = useConversion(story, target, answers);
  const shown = target ? converted?.story : story;
  const canDownload = !target || (converted !== undefined && !isWorking && !isRefused(converted));
  const parcel = canDownload ? describeDownload(converted?.story, target) : undefined;
  const convertInPlace = (to: Target): void => {
    closeDialog();
    convertProject(to, answers).catch((error: Error) => toast(`The project was not converted: ${error.message}`));
  };
  return (
    <Dialog
      wide
      title="Export"
      about={`This story is written in Chord ${dialect}. Exporting does not change it.`}
      onClose={closeDialog}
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
          {target && !story.program && (
            <Verdict tone="danger" title="A story with errors cannot be converted">
              Mend what Problems lists, or take it as written.
            </Verdict>
          )}
          {failure && (
            <Verdict tone="danger" title="The export failed">
              {failure}
            </Verdict>
          )}
          {isWorking && !converted && (
            <p className="muted" role="status">
              Checking the story against Sharpee’s rules…
            </p>
          )}
          {target && converted && (
            <Report converted={converted} target={target} story={story}>
              {converted.questions.map(({ key, ask, answer }) => (
                <TextField
                  key={key}
                  label={ask}
                  value={answer}
                  onCommit={(given) => setAnswers({ ...answers, [key]: given })}
                />
              ))}
            </Report>
          )}
          {parcel?.hasTests && (
            <Verdict tone="warning" title="The tests may fail in Sharpee">
              They expect Fretboard’s stock replies, which Sharpee words differently. Record those turns again there.
            </Verdict>
          )}
          {parcel && parcel.paths.length > 1 && (
            <details>
              <summary>The {parcel.paths.length} files in the zip</summary>
              <ul className="export-paths mono" aria-label="Files in the zip">
                {parcel.paths.map((path) => (
                  <li key={path}>{path}</li>
                ))}
              </ul>
            </details>
          )}
        </div>
        <pre tabIndex={0} role="region" aria-label="Exported source">
          {shown && textOf(shown.sources)}
        </pre>
      </div>
      <footer>
        <p className="export-files muted">{parcel && `You get ${parcel.name}`}</p>
        {target && target !== dialect && (
          <Button
            disabled={!converted}
            title="Rewrites the project itself, and keeps its arcs"
            onClick={() => convertInPlace(target)}
          >
            Convert this project
          </Button>
        )}
        <Button
          look="primary"
          disabled={!canDownload}
          onClick={converted && target ? () => downloadExport(converted.story, target) : downloadAsWritten}
        >
          {target ? `Download Chord ${target}` : 'Download as written'}
        </Button>
      </footer>
    </Dialog>
  );
}
