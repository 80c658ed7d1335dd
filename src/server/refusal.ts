import type { RefusalKind } from '../team/protocol';

/** Its message is for the person at the other end. A socket's reason may be 123 bytes at most. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(kind: RefusalKind, message: string): never {
  throw new Refusal(kind, message);
}

export const NO_SUCH_LINK = 'This link has been revoked, or is not one of this server’s.';
export const NO_SUCH_PROJECT = 'This project has been taken off the server.';

/** The log has the cause. It may name hosts and paths, which are not for everyone with a link. */
export function asRefusal(error: unknown, log: (line: string) => void): Refusal {
  if (error instanceof Refusal) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  log(`The database failed: ${message || code}`);
  const isFull = /no space left|file too large|quota exceeded/i.test(message ?? '');
  return new Refusal('unavailable', isFull ? 'The server’s disk is full.' : 'The server cannot use its database.');
}
