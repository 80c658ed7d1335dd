import { type ComponentProps, type JSX, useEffect, useReducer, useState } from 'react';
import { talking } from '../../engine/actions/talking';
import { labelsFor } from '../../engine/commands/gloss';
import { completeCommand } from '../../engine/commands/suggest';
import { menuFor, subjectMenu } from '../../engine/commands/touch';
import { isSecret } from '../../engine/commands/touch-secrets';
import { barsFor } from '../../engine/rewards/stars';
import { inScope, playerOf } from '../../engine/runtime/scope';
import { shownStatus } from '../../engine/runtime/status';
import { type PageKey, pageSays } from '../../engine/wordings/page';
import { rewardSays } from '../../engine/wordings/rewards';
import { CommandLine } from '../play/CommandLine';
import { createSpeaker } from '../play/media';
import { Rewards } from '../rewards/Rewards';
import { Button } from '../ui/Button';
import type { Host, Run, Start } from './host';
import { Log } from './Log';
import { type Choice, MenuSheet } from './MenuSheet';
import { TouchAids } from './TouchAids';

interface Props {
  readonly host: Host;
  readonly run: Run;
  readonly start: Start;
  readonly onLeave: () => void;
}

const GHOST_STEP_MS = 700;

/** It holds the text, so that a key does not draw the transcript again. */
function Prompt(props: Omit<ComponentProps<typeof CommandLine>, 'line'>): JSX.Element {
  return <CommandLine {...props} line={useState('')} />;
}

export function Playing({ host, run: { playthrough, hinter, ghost }, start, onLeave }: Props): JSX.Element {
  const { program, plan, presentation } = host.publication;
  const { locale } = program;
  const says = (key: PageKey): string => pageSays(locale, key);
  const { entries, result, session, media, read } = playthrough;
  const { world, isOver } = session;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [menu, setMenu] = useState<Choice>();
  const [speaker] = useState(() => createSpeaker(host.locate));
  const [last, isMuted, isTouchable, reader] = [entries.at(-1), host.isMuted(), !ghost && !isOver, { world, read }];

  const send = (input: string, isOffered = true): void => {
    playthrough.send(input, isOffered);
    const entry = entries.at(-1);
    if (entry?.hint)
      void hinter?.()
        .catch(() => ({ text: says('no-hint') }))
        .then((hint) => {
          entry.hint = hint;
          redraw();
        });
    redraw();
  };
  useEffect(() => (isMuted ? speaker() : speaker(media.scene, last?.events)), [speaker, media, last, isMuted]);
  useEffect(() => () => speaker(), [speaker]);
  useEffect(() => {
    const next = ghost?.commands[entries.length - 1];
    const timer = next === undefined ? undefined : setTimeout(send, GHOST_STEP_MS, next);
    return () => clearTimeout(timer);
  });
  // What had the focus may have gone with the turn. On a touch screen the prompt would bring up a keyboard.
  useEffect(() => {
    if (!document.activeElement?.matches('main :enabled, main [tabindex]') && matchMedia('(pointer: fine)').matches)
      document.getElementById('play-command')?.focus();
  }, [last]);

  const { room, score, maxScore, rank } = shownStatus(world);
  const choices = world.game.cast?.choices(world).map(({ text }) => text);
  const suggestions = ['go on'].filter((words) => world.game.cast?.understand(world, words));
  const canTap = presentation.touch.names && isTouchable;
  const greeted = last?.commands?.findLast(({ action }) => action === talking.name)?.noun;
  const listener = canTap && !choices?.length && inScope(world, playerOf(world)).find(({ id }) => id === greeted);
  const subjects = listener ? subjectMenu(reader, listener) : undefined;
  const startingAgain: Choice = {
    title: says('sure'),
    offers: [
      [says('keep'), () => undefined],
      [says('yes'), () => start('new')],
    ],
  };
  const commands: readonly PageKey[] = host.refusesSaves ? ['help'] : ['save', 'restore', 'help'];
  const gameMenu: Choice = {
    title: program.about.title,
    offers: [
      ...(ghost ? [] : commands).map((command) => [says(command), command] as const),
      [says('transcript'), () => host.download(' transcript.txt', playthrough.transcript())],
      [
        says('playthrough'),
        () => host.download('.playthrough.json', JSON.stringify(playthrough.recording)),
        says('about-playthrough'),
      ],
      [says('start-again'), () => (host.canResume() ? startingAgain : start('new'))],
      [says('title'), onLeave],
    ],
  };
  const toggleSound = (): void => {
    host.setMuted(!isMuted);
    redraw();
  };
  return (
    <main className="playing">
      <header className="row">
        <div className="grow">
          <h1 className="prose truncate">{room}</h1>
          {program.ranks && (
            <p className="muted truncate">
              <bdi dir="ltr">
                {score} / {maxScore}
              </bdi>{' '}
              {rank}
            </p>
          )}
        </div>
        {hinter && isTouchable && (
          <Button look="quiet" onClick={() => last?.hint !== 'awaited' && send('hint')}>
            {says('hint')}
          </Button>
        )}
        {!ghost && (
          <Button look="quiet" onClick={() => send('undo')}>
            {says('undo')}
          </Button>
        )}
        {program.assets.some(({ kind }) => kind !== 'image') && (
          <Button look="quiet" onClick={toggleSound}>
            {says(isMuted ? 'unmute' : 'mute')}
          </Button>
        )}
        <Button onClick={() => setMenu(gameMenu)}>{says('menu')}</Button>
      </header>
      {host.isForgetful() && <p role="status">{says('forgetful')}</p>}
      <Log
        playthrough={playthrough}
        locate={host.locate}
        send={send}
        sequel={subjects && <Button onClick={() => setMenu(subjects)}>{subjects.title}</Button>}
        onName={canTap ? (thing) => setMenu(menuFor(reader, thing)) : undefined}
      />
      {result && (
        <Rewards
          bars={barsFor(plan.bars, result.scores)}
          plan={plan}
          result={result}
          best={host.best()}
          locale={locale}
          isShown={ghost !== undefined}
          isHinted={playthrough.isHinted}
          onAgain={() => start('new')}
          onGhost={({ commands }, which) => start('ghost', { commands, which })}
        />
      )}
      {isTouchable && <TouchAids reader={reader} aids={presentation.touch} send={send} open={setMenu} />}
      {ghost ? (
        <div className="command-line row">
          <p className="grow" role="status">
            {rewardSays(locale, result ? 'played' : 'playing', { route: ghost.which })}
          </p>
          {!result && (
            <>
              <Button onClick={() => ghost.commands.slice(entries.length - 1).forEach((input) => send(input))}>
                {rewardSays(locale, 'skip')}
              </Button>
              <Button onClick={() => start('new')}>{rewardSays(locale, 'stop')}</Button>
            </>
          )}
        </div>
      ) : (
        <Prompt
          history={() => entries.flatMap(({ input }) => input ?? [])}
          suggestions={suggestions}
          labels={locale && labelsFor(world, suggestions)}
          locale={locale}
          choices={choices}
          complete={(typed) =>
            completeCommand(world, typed).filter((input) => /\s/.test(typed) || !isSecret(reader, input))
          }
          onSend={send}
        />
      )}
      {menu && <MenuSheet first={menu} locale={locale} send={send} onClose={() => setMenu(undefined)} />}
    </main>
  );
}
