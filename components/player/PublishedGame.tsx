import '../ui/tokens.css';
import '../play/transcript.css';
import './themes.css';
import './player.css';
import './touch.css';
import { type JSX, useState } from 'react';
import type { Host, Run, Start } from './host';
import { Playing } from './Playing';
import { TitleScreen } from './TitleScreen';

export function PublishedGame({ host }: { readonly host: Host }): JSX.Element {
  const [run, setRun] = useState<Run>();
  const start: Start = (how, ghost) => setRun({ ...host.start(how), ghost, key: (run?.key ?? 0) + 1 });
  return run ? (
    <Playing key={run.key} host={host} run={run} start={start} onLeave={() => setRun(undefined)} />
  ) : (
    <TitleScreen host={host} start={start} />
  );
}
