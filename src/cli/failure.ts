/** Ends the command with a message on standard error. 1 is a story or test that fails, and 2 a wrong call or file. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2,
  ) {
    super(message);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be larger than is allowed',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links lead round in a circle',
  EPIPE: 'its reader stopped reading',
  EBADF: 'it is not open for writing',
  ENOTDIR: 'part of that path is not a folder',
};

export function reasonOf(error: unknown): string {
  return (
    REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? (error instanceof Error ? error.message : String(error))
  );
}
