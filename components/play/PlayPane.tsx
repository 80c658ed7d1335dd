import './play.css';
import { FlaskConical, LogOut, RotateCcw, UserPlus } from 'lucide-react';
import { type JSX, Suspense, useState } from 'react';
import { completeCommand, suggestCommands } from '../../engine/commands/suggest';
import { statusOf } from '../../engine/runtime/status';
import { useDocument } from '../../src/studio/document';
import { addSeat, rewind, send, type SoundPlay, stopReplay, usePlay, worldOf } from '../../src/studio/play';
import { mediaUrl } from '../../src/studio/projects/files';
import { keepAsTest } from '../../src/studio/tests';
import { showTab } from '../../src/studio/workspace';
import { lazyComponent } from '../ui/lazy';
import { Button, Empty, IconButton, Tabs } from '../ui/parts';
import { CommandLine } from './CommandLine';
import { Ledger } from './details/Ledger';
import { Ladder } from './Ladder';
import { useSounds } from './media';
import { Transcript } from './Transcript';

const PaneRewards = lazyComponent(() => import('../rewards/PaneRewards'));
const DETAILS = {
  Ledger,
  Arc: lazyComponent(() => import('./details/ArcDetails')),
  State: lazyComponent(() => import('./details/State')),
  Why: lazyComponent(() => import('./details/Why')),
  Branches: lazyComponent(() => import('./details/BranchList')),
};

function Header({ play }: { readonly play: SoundPlay }): JSX.Element {
  const { room, turn, score, maxScore, rank } = statusOf(worldOf(play)!);
  const { ranks } = play.story.program;
  const seats = play.run.party.sessions.flatMap((session, at) =>
    session ? [[at + 1, at === 0 ? 'Seat 1 (host)' : `Seat ${at + 1}`] as const] : [],
  );

  return (
    <div className="play-header stack">
      <div className="row">
        <strong className="truncate">{room}</strong>
        <span className="muted grow" style={{ whiteSpace: 'nowrap' }}>
          turn {turn}
        </span>
        <IconButton icon={RotateCcw} label="Restart" onClick={() => rewind(0)} />
        <IconButton icon={FlaskConical} label="Keep this play as a test" onClick={() => keepAsTest()} />
        <IconButton icon={UserPlus} label="Add a seat" onClick={addSeat} />
      </div>
      {ranks && <Ladder rungs={ranks.rungs} score={score} most={maxScore} rank={rank} />}
      {seats.length > 1 && (
        <div className="row seats">
          <Tabs label="Seats" items={seats} value={play.seat} onChange={(seat) => usePlay.setState({ seat })} />
          {play.seat > 1 && (
            <IconButton icon={LogOut} label={`Seat ${play.seat} leaves`} onClick={() => send(`@${play.seat} /leave`)} />
          )}
        </div>
      )}
    </div>
  );
}

export default function PlayPane(): JSX.Element {
  const play = usePlay();
  const isBehind = useDocument(({ compilation }) => !compilation.program);
  const [detail, setDetail] = useState<keyof typeof DETAILS>('Ledger');
  useSounds(play.isLive ? play.turns.findLast(({ seat }) => seat === play.seat)?.events : undefined, mediaUrl);
  const world = worldOf(play);
  if (!world || !play.story)
    return (
      <Empty title="Not playable yet" action={<Button onClick={() => showTab('problems')}>Show the problems</Button>}>
        The story has errors. It plays as soon as they are mended.
      </Empty>
    );
  const Detail = DETAILS[detail];
  const { ending } = statusOf(world);
  return (
    <>
      <Header play={play as SoundPlay} />
      {isBehind && (
        <div className="notice row tone-warning" role="status">
          <span className="grow">The text has errors, so this is the last story that had none.</span>
          <Button look="small" onClick={() => showTab('problems')}>
            Show
          </Button>
        </div>
      )}
      {play.isReplaying && (
        <div className="notice row tone-neutral replaying">
          <span className="grow">Replaying your commands…</span>
          <Button look="small" onClick={stopReplay}>
            Stop
          </Button>
        </div>
      )}
      <Transcript>
        <Suspense>{ending && <PaneRewards play={play as SoundPlay} />}</Suspense>
      </Transcript>
      <CommandLine
        history={() => play.turns.flatMap(({ input, seat }) => (seat === play.seat && input) || [])}
        suggestions={ending ? ['undo', 'restart'] : suggestCommands(world, 8)}
        complete={(typed) => completeCommand(world, typed)}
        onSend={send}
      />
      <div className="play-details stack">
        <Tabs
          label="Play details"
          items={Object.keys(DETAILS).map((name) => [name as keyof typeof DETAILS, name])}
          value={detail}
          onChange={setDetail}
        />
        <Suspense>
          <Detail play={play as SoundPlay} />
        </Suspense>
      </div>
    </>
  );
}
