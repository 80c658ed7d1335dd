import { createStore, type StoreApi } from 'zustand';
import { messageOf } from '../../storage/format';
import { PARTY_LIMITS, presentIn, type SeatListing, type Standing, type Turn } from '../../team/party';
import { allows } from '../../team/roles';
import { teamApi } from './api';
import { type Attempt, keepTrying } from './attempts';
import type { Membership } from './membership';
import { type Line, openLine } from './party-line';

export type { Standing, Turn };

export interface WatchedSeat extends SeatListing {
  readonly isPresent: boolean;
  readonly turns: readonly Turn[];
}

export interface WatchState {
  /** Nothing until the server has answered. */
  readonly seats: readonly WatchedSeat[] | undefined;
  /** Why what is shown is not live. */
  readonly trouble: string | undefined;
  /** The story has changed since the party began. */
  readonly isBehind: boolean;
}

export interface PartyWatch extends Omit<StoreApi<WatchState>, 'setState'> {
  readonly canRestart: boolean;
  /** On the story as the server has stored it. Gives the reason if it was not done. */
  startAfresh(): Promise<string | undefined>;
  /** Looks again at whether the story has changed. */
  compare(): void;
}

const NOT_CONNECTED = 'The party’s server is not connected.';

export function watchParty(membership: Membership, signal: AbortSignal): PartyWatch {
  const { project } = membership;
  const store = createStore<WatchState>(() => ({ seats: undefined, trouble: undefined, isBehind: false }));
  let line: Line | undefined;
  let shownRound: string | undefined;
  const asking: ((reason: string | undefined) => void)[] = [];
  const compare = (): void =>
    void teamApi(membership, signal)
      .isPartyBehind(project)
      .then(
        (isBehind) => store.setState({ isBehind }),
        () => undefined,
      );

  async function refresh(attempt: Attempt): Promise<void> {
    const api = teamApi(membership, attempt.signal);
    const { round, seats: listed } = await api.seating(project);
    const earlier = round === shownRound ? store.getState().seats : undefined;
    const present = presentIn(line?.states() ?? [], round);
    const seats = await Promise.all(
      listed.map(async (seat): Promise<WatchedSeat> => {
        const known = earlier?.find(({ id }) => id === seat.id)?.turns ?? [];
        const from = (known.at(-1)?.line ?? -1) + 1;
        const turns =
          from < seat.lines
            ? [...known, ...(await api.turns(project, seat.id, from))].slice(-PARTY_LIMITS.turns)
            : known;
        return { ...seat, turns, isPresent: present.some((one) => one.seat === seat.seat) };
      }),
    );
    attempt.signal.throwIfAborted();
    attempt.succeed();
    if (round !== shownRound) compare();
    shownRound = round;
    store.setState({ seats, trouble: undefined });
  }

  async function connect(attempt: Attempt): Promise<void> {
    let [isFetching, isDue] = [false, false];
    async function fetchAll(): Promise<void> {
      isDue = true;
      if (isFetching) return;
      for (isFetching = true; isDue;) {
        isDue = false;
        await refresh(attempt).catch(attempt.end);
      }
      isFetching = false;
    }
    line = openLine(attempt, {
      ...membership,
      greeting: { kind: 'watch' },
      onReady: () => void fetchAll(),
      onPresence: () => void fetchAll(),
      onMessage(message) {
        if (message.kind === 'answer') asking.shift()?.(message.reason);
        else if (message.kind === 'round') void fetchAll();
      },
    });
  }

  keepTrying(signal, connect, (error) => {
    line = undefined;
    store.setState({ trouble: messageOf(error) });
    for (const answer of asking.splice(0)) answer(NOT_CONNECTED);
  });

  return {
    ...store,
    canRestart: allows(membership.role, 'edit'),
    compare,
    startAfresh: () =>
      new Promise((resolve) => {
        if (!line) return resolve(NOT_CONNECTED);
        asking.push(resolve);
        line.send({ kind: 'afresh' });
      }),
  };
}
