import { type JSX, useState } from 'react';
import { menuFor, nameOf, plainVerbs } from '../../engine/commands/touch';
import { noticedThings, type Reader } from '../../engine/commands/touch-names';
import { isSecret } from '../../engine/commands/touch-secrets';
import { hasWay, otherWays } from '../../engine/commands/touch-ways';
import type { Presentation } from '../../engine/export/presentation';
import { STOCK_DIRECTIONS } from '../../engine/language/words';
import type { Thing } from '../../engine/runtime/game';
import { isWithin, playerOf } from '../../engine/runtime/scope';
import { arcsOf } from '../../engine/runtime/status';
import { Goals } from '../play/Goals';
import { Button } from '../ui/Button';
import type { Choice } from './MenuSheet';
import { RoomMap } from './RoomMap';

interface Props {
  readonly reader: Reader;
  readonly aids: Presentation['touch'];
  readonly send: (input: string) => void;
  readonly open: (menu: Choice) => void;
}

/** A narrow screen shows one panel at a time, and a wide one all. */
export function TouchAids({ reader, aids, send, open }: Props): JSX.Element | null {
  const { world } = reader;
  const [chosen, choose] = useState(0);
  const isCarried = (thing: Thing): boolean => isWithin(world, thing, playerOf(world));
  const things = (wantsCarried: boolean): JSX.Element[] =>
    noticedThings(reader)
      .filter((thing) => isCarried(thing) === wantsCarried)
      .map((thing) => (
        <Button key={thing.id} onClick={() => open(menuFor(reader, thing))}>
          {nameOf(world, thing)}
        </Button>
      ));
  const command = (input: string): JSX.Element => (
    <Button key={input} onClick={() => send(input)}>
      {input}
    </Button>
  );
  const compass = [
    <div key="" className="compass">
      {STOCK_DIRECTIONS.map(([direction, short]) => (
        // Every point can be tried, since a story may answer a way that is not there.
        <Button
          key={direction}
          look={hasWay(world, direction) ? 'primary' : 'quiet'}
          aria-label={hasWay(world, direction) ? direction : `${direction}, no way seen`}
          style={{ gridArea: direction }}
          onClick={() => send(direction)}
        >
          {/th|st/.test(direction) ? short.toUpperCase() : direction}
        </Button>
      ))}
      {command('look')}
    </div>,
    ...otherWays(world)
      .filter((input) => !isSecret(reader, input))
      .map(command),
  ];
  const panels = (
    [
      ['Go', aids.compass && compass],
      ['Here', aids.names && things(false)],
      ['Carrying', aids.inventory && things(true)],
      ['Goals', aids.steps && world.game.arcs.length > 0 && <Goals key="" arcs={arcsOf(world)} />],
      ['Map', aids.map && <RoomMap key="" world={world} send={send} />],
    ] as const
  ).filter(([, content]) => content);
  return panels.length === 0 ? null : (
    <aside aria-label="Touch controls">
      <div className="row tabs">
        {panels.map(([name], at) => (
          <Button key={name} look="quiet" aria-pressed={at === chosen} onClick={() => choose(at)}>
            {name}
          </Button>
        ))}
        {aids.names && <Button onClick={() => open(plainVerbs(reader))}>Do…</Button>}
      </div>
      {panels.map(([name, content], at) => (
        <section key={name} className={at === chosen ? 'chosen' : ''} aria-label={name} tabIndex={0}>
          {content}
        </section>
      ))}
    </aside>
  );
}
