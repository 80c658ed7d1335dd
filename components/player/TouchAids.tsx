import { type JSX, useState } from 'react';
import { glossOf } from '../../engine/commands/gloss';
import { labelOf, menuFor, plainVerbs } from '../../engine/commands/touch';
import { noticedThings, type Reader } from '../../engine/commands/touch-names';
import { isSecret } from '../../engine/commands/touch-secrets';
import { hasWay, otherWays } from '../../engine/commands/touch-ways';
import type { Presentation } from '../../engine/export/presentation';
import { type Direction, DIRECTIONS } from '../../engine/language/words';
import type { Thing } from '../../engine/runtime/game';
import { isWithin, playerOf } from '../../engine/runtime/scope';
import { arcsOf } from '../../engine/runtime/status';
import { compassLabel, pageSays } from '../../engine/wordings/page';
import { wordIn } from '../../engine/wordings/wording';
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
  const { locale } = world.game.program;
  const [chosen, choose] = useState(0);
  const isCarried = (thing: Thing): boolean => isWithin(world, thing, playerOf(world));
  const things = (wantsCarried: boolean): JSX.Element[] =>
    noticedThings(reader)
      .filter((thing) => isCarried(thing) === wantsCarried)
      .map((thing) => (
        <Button key={thing.id} onClick={() => open(menuFor(reader, thing))}>
          {labelOf(world, thing)}
        </Button>
      ));
  const command = (input: string): JSX.Element => (
    <Button key={input} onClick={() => send(input)}>
      {glossOf(world, input) ?? input}
    </Button>
  );
  const describe = (way: Direction): string => {
    const direction = wordIn(locale, 'direction', way);
    return hasWay(world, way) ? direction : pageSays(locale, 'no-way', { direction });
  };
  const compass = [
    <div key="" className="compass">
      {DIRECTIONS.map((direction) => (
        // Every point can be tried, since a story may answer a way that is not there.
        <Button
          key={direction}
          look={hasWay(world, direction) ? 'primary' : 'quiet'}
          aria-label={describe(direction)}
          style={{ gridArea: direction }}
          onClick={() => send(direction)}
        >
          {compassLabel(locale, direction)}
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
      ['go', aids.compass && compass],
      ['here', aids.names && things(false)],
      ['carrying', aids.inventory && things(true)],
      [
        'goals',
        aids.steps && world.game.arcs.length > 0 && <Goals key="" arcs={arcsOf(world)} noteOn={world.remote?.noteOn} />,
      ],
      ['map', aids.map && <RoomMap key="" world={world} send={send} />],
    ] as const
  ).filter(([, content]) => content);
  return panels.length === 0 ? null : (
    <aside aria-label={pageSays(locale, 'touch')}>
      <div className="row tabs">
        {panels.map(([name], at) => (
          <Button key={name} look="quiet" aria-pressed={at === chosen} onClick={() => choose(at)}>
            {pageSays(locale, name)}
          </Button>
        ))}
        {aids.names && <Button onClick={() => open(plainVerbs(reader))}>{pageSays(locale, 'do')}…</Button>}
      </div>
      {panels.map(([name, content], at) => (
        <section
          key={name}
          className={at === chosen ? 'chosen' : ''}
          aria-label={pageSays(locale, name)}
          data-empty={pageSays(locale, 'nothing')}
          tabIndex={0}
        >
          {content}
        </section>
      ))}
    </aside>
  );
}
