import { type JSX, useMemo, useState } from 'react';
import type { Answers, Note } from '../../engine/export/conversion';
import { convert, type Target, TARGETS } from '../../engine/export/convert';
import { textOf } from '../../engine/text/sources';
import { useStory } from '../../src/store/document';
import { replaceSources } from '../../src/store/edit';
import { downloadAsWritten, downloadExport } from '../../src/store/export';
import { toast } from '../../src/store/notices';
import { downloadProject } from '../../src/store/projects/saving';
import { closeDialog } from '../shell/dialogs';
import { TextField } from '../ui/TextField';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, Tabs } from '../ui/parts';
import './export.css';

const KINDS = {
  lost: <Chip tone="danger">Not carried over</Chip>,
  differs: <Chip tone="score">Plays differently</Chip>,
  chosen: <Chip tone="neutral">Renamed</Chip>,
} satisfies Record<Note['kind'], JSX.Element>;

const CHOICES = [['own', 'As written'] as const, ...TARGETS.map((id) => [id, `Chord ${id}`] as const)];

export default function Export(): JSX.Element {
  const story = useStory();
  const [target, setTarget] = useState<Target | 'own'>('own');
  const [answers, setAnswers] = useState<Answers>({});
  const result = useMemo(
    () => (target !== 'own' && story.program ? convert(story, target, { answers }) : undefined),
    [story, target, answers],
  );
  const { sources } = result?.story ?? story;
  const convertProject = (to: Target): void => {
    const converted = convert(story, to, { answers, keepArcs: true });
    replaceSources(converted.story.sources, { label: `Convert to Chord ${to}` });
    closeDialog();
    toast(`The project is now in Chord ${to}. Undo takes it back.`);
  };
  return (
    <Dialog wide title="Export" about={`This story is written in Chord ${story.model.dialect}.`} onClose={closeDialog}>
      <Tabs label="Dialect" items={CHOICES} value={target} onChange={setTarget} />
      <div className="export">
        <pre tabIndex={0} role="region" aria-label="Exported source">
          {textOf(sources, sources.main)}
        </pre>
        <div className="stack" tabIndex={0} role="region" aria-label="What changes">
          {target === 'own' && (
            <p>The file exactly as you wrote it, arcs and all. For Sharpee, choose a dialect above.</p>
          )}
          {target !== 'own' && !result && <p role="alert">A story with errors cannot be converted. Mend them first.</p>}
          {result?.questions.map(({ key, ask, answer }) => (
            <TextField
              key={key}
              label={ask}
              value={answer}
              onCommit={(given) => setAnswers({ ...answers, [key]: given })}
            />
          ))}
          {result?.notes.length === 0 && <p>Everything is carried over.</p>}
          {result?.notes.map(({ kind, message }) => (
            <p key={message}>
              {KINDS[kind]} {message}
            </p>
          ))}
        </div>
      </div>
      <footer>
        {target === 'own' ? (
          <Button onClick={downloadProject}>Download the project as a zip</Button>
        ) : (
          <Button disabled={!result || target === story.model.dialect} onClick={() => convertProject(target)}>
            Convert this project
          </Button>
        )}
        <Button
          look="primary"
          disabled={target !== 'own' && !result}
          onClick={result ? () => downloadExport(result.story) : downloadAsWritten}
        >
          Download the source
        </Button>
      </footer>
    </Dialog>
  );
}
