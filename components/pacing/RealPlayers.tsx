import { Play, X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../engine/compiler/text/wording';
import type { Recording } from '../../engine/rewards/recording';
import type { Answer } from '../../engine/service/protocol';
import { removeFile } from '../../src/studio/projects/adding';
import { inputsIn, type KeptRecording, recordingsIn } from '../../src/studio/recordings';
import { takeFiles } from '../files/commands';
import { pickFiles } from '../files/pick';
import { useProject, useStudio } from '../studio/context';
import { useQuery } from '../studio/query';
import { Select } from '../ui/fields';
import { Button, IconButton } from '../ui/parts';

type Miss = NonNullable<Answer<'realPlayers'>>['misses'][number];

function MissRow({ miss, recording }: { readonly miss: Miss; readonly recording: Recording | undefined }): JSX.Element {
  const { story, play, history } = useProject();
  const { input, count, players, reply, room, at, fixes } = miss;
  const [chosen, setChosen] = useState<string>();
  const fix = fixes.find(({ label }) => label === chosen) ?? fixes[0];
  const mend = async (): Promise<void> => {
    if (fix && (await story.perform({ gesture: 'together', intents: fix.intents })))
      history.toast(`For “${input}”: ${fix.label}.`, 'success');
  };
  return (
    <li className="miss">
      <strong className="count">{count}×</strong>
      <span className="grow">
        <span className="mono typed">{input}</span>{' '}
        <span className="muted">
          {room}, {counted(players, 'player')}. {reply}
        </span>
      </span>
      <span className="row fixes">
        {fix && (
          <Select
            bare
            label={`A fix for ${input}`}
            value={fix.label}
            options={fixes.map(({ label }) => [label, label])}
            onChange={setChosen}
          />
        )}
        {fix && (
          <Button look="small" onClick={() => void mend()}>
            Fix
          </Button>
        )}
        {recording && at && (
          <IconButton
            icon={Play}
            label={`Play to ${input}`}
            onClick={() => play.playThrough(inputsIn(recording, at[1] + 1), recording.seed)}
          />
        )}
      </span>
    </li>
  );
}

function factsOf(
  { recording, problem }: KeptRecording,
  differsAt: number | undefined,
  firstTurn: number,
): string | undefined {
  if (!recording) return problem;
  const { turn = 0, score = 0 } = recording.commands.at(-1) ?? {};
  const differs = differsAt !== undefined && `the story now scores otherwise from turn ${differsAt + firstTurn}`;
  return [
    counted(turn, 'turn'),
    counted(score, 'point'),
    recording.isPartial ? 'goes on from an earlier save, so it cannot be drawn or played' : differs,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The playthroughs that players have handed in, and what the story did not understand in them. */
export function RealPlayers({ firstTurn }: { readonly firstTurn: number }): JSX.Element {
  const [studio, project] = [useStudio(), useProject()];
  const kept = recordingsIn(useStore(project.document, ({ others }) => others));
  const recordings = kept.flatMap(({ recording }) => recording ?? []);
  const { misses = [], differsAt = [], leftOut = 0 } = useQuery('realPlayers', { recordings }) ?? {};
  return (
    <section className="finding real-players tone-phrase" aria-label="Real players">
      <h3 className="row">
        <span className="grow">{kept.length > 0 ? counted(kept.length, 'real player') : 'Real players'}</span>
        <Button
          look="small"
          onClick={() => pickFiles((picked) => takeFiles(studio, picked, 'dropped'), { accept: '.json' })}
        >
          Add playthroughs
        </Button>
      </h3>
      {kept.length === 0 && (
        <p className="muted">
          In a published game, Playthrough saves what the player has typed as a small file. Drop those files here.
        </p>
      )}
      <ul>
        {kept.map((one) => {
          const { path, name, recording } = one;
          return (
            <li key={path} className="row">
              <span className="grow">
                <strong>{name}</strong>{' '}
                <span className={recording ? 'muted' : 'problem'}>
                  {factsOf(one, recording && differsAt[recordings.indexOf(recording)], firstTurn)}
                </span>
              </span>
              {recording && !recording.isPartial && (
                <IconButton
                  icon={Play}
                  label={`Play ${name}`}
                  onClick={() => project.play.playThrough(inputsIn(recording), recording.seed)}
                />
              )}
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => removeFile(project, path)} />
            </li>
          );
        })}
      </ul>
      {recordings.length > 0 && (
        <h4>
          {misses.length > 0 ? 'Not understood, commonest first' : 'The story now understands all that they typed.'}
        </h4>
      )}
      <ul aria-label="Commands that were not understood">
        {misses.map((miss) => (
          <MissRow key={miss.input} miss={miss} recording={recordings[miss.at?.[0] ?? -1]} />
        ))}
      </ul>
      {leftOut > 0 && <p className="muted">And {leftOut} rarer ones.</p>}
    </section>
  );
}
