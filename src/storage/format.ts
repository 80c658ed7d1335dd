import * as v from 'valibot';

/** Something stored, whose every copy carries a `version`. */
export interface Format<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  /** The one at index N turns version N + 1 into version N + 2, so adding one raises the version. */
  readonly migrations: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
}

export interface Unreadable {
  readonly fault: 'newer' | 'damaged';
  /** Completes a sentence that begins with the thing's name. */
  readonly reason: string;
}

export type Reading<T> = { readonly value: T; readonly fault?: undefined } | Unreadable;

/** An error whose message is written for the designer. */
export class FileError extends Error {}

/** Something stored is not as it was written. */
export class DamagedError extends FileError {}

/** Takes a sentence about one part that failed, so that the rest can go on. */
export type Report = (problem: string) => void;

export function refuse(problem: string): never {
  throw new FileError(problem);
}

export function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}

export function stamp<T extends object>(format: Format<T>, value: T): T & { version: number } {
  return { version: versionOf(format), ...value };
}

export function damaged(detail: string): Unreadable {
  return { fault: 'damaged', reason: `is damaged: ${detail}` };
}

const Versioned = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function read<T>(format: Format<T>, stored: unknown): Reading<T> {
  if (!v.is(Versioned, stored)) return damaged('it has no whole number as its “version”');
  const { version } = stored;
  if (version > versionOf(format)) {
    const versions = `its format is version ${version}, and this one reads up to ${versionOf(format)}`;
    return { fault: 'newer', reason: `was written by a newer Fretboard: ${versions}` };
  }
  const older = format.migrations.slice(version - 1);
  const result = v.safeParse(
    format.schema,
    older.reduce<Record<string, unknown>>((record, migrate) => migrate(record), stored),
  );
  if (result.success) return { value: result.output };
  const [issue] = result.issues;
  const part = `“${v.getDotPath(issue) ?? 'its content'}”`;
  if (issue.input === undefined) return damaged(`it lacks ${part}`);
  return damaged(`${part} should be ${issue.expected}, and is ${issue.received}`);
}

export function readJson<T>(format: Format<T>, text: string): Reading<T> {
  if (text.trim() === '') return damaged('it is empty');
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    return damaged(`it is cut short, or is not JSON (${messageOf(error)})`);
  }
  return read(format, stored);
}

/** The value, or an error that names `what` could not be read. */
export function required<T>(reading: Reading<T>, what: string): T {
  if (!reading.fault) return reading.value;
  const message = `${what} ${reading.reason}. It has been left as it is.`;
  throw reading.fault === 'damaged' ? new DamagedError(message) : new FileError(message);
}

/** A sentence for the designer about anything that reading or writing may throw. */
export function explain(error: unknown): string {
  if (error instanceof FileError) return error.message;
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'QuotaExceededError') return 'Storage is full.';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'The browser refused access.';
  if (name === 'NotFoundError') return 'A file or folder is no longer there.';
  return `The browser says: ${message || name}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
