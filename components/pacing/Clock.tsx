import type { JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import type { Answer, Args } from '../../engine/service/protocol';
import { useProject } from '../studio/context';
import type { Axes } from './axes';
import { Handle } from './Handle';

type Frame = NonNullable<Answer<'pacingFrame'>>;
type Mark = Frame['clock'][number]['marks'][number];

const [LANE, MIDDLE] = [56, 36];
const LETTER = 6.4;
/** The axis ends where the chart does, and a mark can be dragged this much further. */
const BEYOND = 1.05;

interface Props {
  readonly axes: Axes;
  readonly frame: Frame;
  /** What the frame is the answer to. */
  readonly asked: Args<'pacingFrame'>;
}

interface MarkProps extends Props {
  readonly mark: Mark;
  readonly lane: string;
  /** The pixels that its label has on either side. */
  readonly room: readonly [before: number, after: number];
}

function spareInWords(spare: number): string {
  return spare < 0 ? 'the best run averts it' : `${counted(spare, 'turn')} to spare on the best run`;
}

function MarkView({
  axes: { x, lastTurn, width },
  mark,
  lane,
  asked,
  room: [before, after],
  frame: { best, firstTurn },
}: MarkProps): JSX.Element {
  const { story, notices, selection } = useProject();
  const { label, turn, to, line, slack } = mark;

  async function move(wanted: number): Promise<void> {
    const intents = line && (await story.ask('retiming', { ...asked, line, to: wanted }));
    if (intents && 'refused' in intents) notices.toast(intents.refused, { tone: 'danger' });
    else if (intents?.length) await story.perform({ gesture: 'together', intents }, { keepSelection: true });
    await story.settled();
  }

  const drawn = (value: number, isMoving = false): JSX.Element => {
    const at = x(Math.min(value, lastTurn));
    const when = `turn ${value + firstTurn}`;
    if (to !== undefined)
      return (
        <>
          <foreignObject x={x(turn)} y={MIDDLE - 11} width={Math.max(1, at - x(turn) - 2)} height={22}>
            <div className="span tone-world truncate" title={`${label}, from turn ${turn + firstTurn} to ${when}`}>
              {at - x(turn) > 30 && label}
            </div>
          </foreignObject>
          {slack !== undefined && <circle className="grip" cx={at - 1} cy={MIDDLE} r={5} />}
          {isMoving && (
            <text x={at + 9} y={MIDDLE + 4}>
              {when}
            </text>
          )}
        </>
      );
    const words = isMoving || value > lastTurn ? `${when}: ${label}` : label;
    const isBefore = words.length * LETTER > after && before > after;
    const letters = isMoving ? Infinity : Math.floor((isBefore ? before : after) / LETTER);
    return (
      <g
        className={mark.isDeadline ? 'moment tone-danger' : 'moment tone-rule'}
        transform={`translate(${at} ${MIDDLE})`}
      >
        <title>{`${label}, on ${when}`}</title>
        <circle className={slack === undefined ? 'fixed' : undefined} r={6.5} />
        <text x={isBefore ? -8 : 8} y={-9} textAnchor={isBefore ? 'end' : 'start'}>
          {words.length <= letters ? words : letters > 3 && `${words.slice(0, letters - 1)}…`}
        </text>
        {mark.isDeadline && best && (
          <text x={at > width / 2 ? -8 : 8} y={17} textAnchor={at > width / 2 ? 'end' : 'start'}>
            {spareInWords(value - best.turns)}
          </text>
        )}
      </g>
    );
  };
  const value = to ?? turn;
  return (
    <g onDoubleClick={() => line && selection.reveal(line, 'clock')}>
      {line && slack !== undefined ? (
        <Handle
          label={`${lane}: ${label}`}
          value={value}
          least={value - slack}
          most={Math.max(value, Math.ceil(lastTurn * BEYOND))}
          scale={x}
          onChange={move}
        >
          {drawn}
        </Handle>
      ) : (
        drawn(value)
      )}
    </g>
  );
}

/** What happens by the clock, on the chart's own axis. */
export function Clock({ axes, frame, asked }: Props): JSX.Element {
  const [{ x, width, lastTurn }, { clock, lanesLeftOut }] = [axes, frame];
  const [left = 0, right = 0] = x.range();
  const placed = clock.filter(({ marks }) => marks.length > 0);
  return (
    <section className="clock" aria-label="Clock">
      <h3>Clock</h3>
      {clock.length === 0 && (
        <p className="muted">
          Nothing here runs by the clock. Sequences, timers, patrols and deadlines appear on this axis.
        </p>
      )}
      <svg width={width} height={placed.length * LANE}>
        {placed.map(({ name, marks }, row) => {
          const shown = marks.filter(({ turn, to }) => to === undefined || turn < lastTurn);
          const xOf = (at: number): number | undefined => shown[at] && x(Math.min(lastTurn, shown[at].turn));
          const roomOf = (at: number): MarkProps['room'] => {
            const own = xOf(at) ?? 0;
            // Only the last label may stand before its mark, and it then shares the gap with the one before.
            const gapBefore =
              at === shown.length - 1
                ? own - (xOf(at - 1) ?? left) - (at > 0 ? (shown[at - 1]?.label.length ?? 0) * LETTER + 24 : 0)
                : 0;
            return [gapBefore, (xOf(at + 1) ?? width) - own - 14];
          };
          return (
            <g key={row} transform={`translate(0 ${row * LANE})`} role="group" aria-label={name}>
              <text className="lane-name" x={12} y={shown[0]?.to === undefined ? 12 : 19}>
                {name}
              </text>
              {shown[0]?.to === undefined && <line className="lane" x1={left} x2={right} y1={MIDDLE} y2={MIDDLE} />}
              {shown
                .map((mark, at) => (
                  <MarkView
                    key={at}
                    axes={axes}
                    mark={mark}
                    lane={name}
                    room={roomOf(at)}
                    frame={frame}
                    asked={asked}
                  />
                ))
                .toReversed()}
            </g>
          );
        })}
      </svg>
      {clock.map(({ name, note }, at) => note && <p key={at} className="muted">{`${name}: ${note}.`}</p>)}
      {lanesLeftOut > 0 && <p className="muted">And {lanesLeftOut} more, for which there is no room.</p>}
    </section>
  );
}
