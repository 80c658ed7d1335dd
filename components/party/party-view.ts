import type { Peer } from '../../engine/playtest/remote-party';
import type { Host, Run } from '../player/host';

/** What a play link's page shows of the party. */
export interface PartyView {
  readonly name: string;
  readonly seat: number | undefined;
  /** Everyone who is present, this player too. Nobody, while there is no connection. */
  readonly peers: readonly Peer[];
  /** Why there is no connection. The page keeps trying, unless it is shut out. */
  readonly trouble: string | undefined;
  readonly isShutOut: boolean;
  /** The player's earlier world has gone, because the party has started afresh. */
  readonly isAfresh: boolean;
}

/** The player's own game, once they have a seat. */
export interface Table {
  readonly host: Host;
  readonly run: Run;
}

export interface PartyActions {
  join(name: string): void;
  takeOverAsHost(): void;
  startAgain(): void;
}

export const nameOf = ({ name, seat }: Pick<Peer, 'name' | 'seat'>): string => name || `Seat ${seat}`;
