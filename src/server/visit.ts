import type { Connection } from '@hocuspocus/server';
import type { Role } from '../team/roles';
import type { Link } from './links';

/** One socket, whose link has been checked, on one document. */
export interface Visit {
  readonly link: Link;
  readonly project: string;
  readonly connection: Connection;
  /** Closes it, with the reason that an error gives. */
  readonly fail: (error: unknown) => void;
}

/** What a kind of document does with a visitor's messages. Each may throw a `Refusal`, which ends the visit. */
export interface Visitor {
  /** `isWhole` where the update is all that the page has and the server lacks. */
  update(update: Uint8Array, isWhole: boolean): void;
  message(message: unknown): void;
}

/** A document is named `<kind>/<project>`. Hocuspocus itself takes no change from a socket. */
export interface DocumentKind {
  /** The least that a link must be to open one. */
  readonly role: Role;
  /** Its pages send only small messages, and the server alone says who is present. */
  readonly isHosted?: boolean;
  welcome(visit: Visit): Visitor;
}
