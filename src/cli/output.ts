import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { isatty } from 'node:tty';
import type { StoryOnDisk } from './disk';
import { Failure, reasonOf } from './failure';
import { plain, warn, writeStandardOutput } from './terminal';

export interface Output {
  readonly path: string;
  readonly text: string;
  /** The text as it is to be stored, where that is not plain UTF-8. */
  readonly bytes?: Uint8Array;
}

function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot write ${path}: ${reasonOf(error)}.`, 2);
  }
}

function isSameFile(one: Stats, other: Stats): boolean {
  return one.dev === other.dev && one.ino === other.ino && one.ino !== 0;
}

export function leadToSameFile(path: string, other: string): boolean {
  const [a, b] = [path, other].map((each) => statSync(each, { throwIfNoEntry: false }));
  return a !== undefined && b !== undefined && isSameFile(a, b);
}

/** Whatever is at the path now. It refuses a folder, a read-only file, and any file that the story is made of. */
export function checkOutput(path: string, { inputs, find }: StoryOnDisk, isOneOfSeveral = false): Stats | undefined {
  return writing(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return undefined;
    const ownFiles = [...inputs].flatMap((file) => find(file) ?? []);
    if (ownFiles.some((file) => isSameFile(statSync(file), existing)))
      throw new Failure(
        isOneOfSeveral
          ? `${path} is part of the story itself. Imported files are written beside the main one, so name a file in another folder.`
          : `${path} is the story itself. Name another file to write.`,
        2,
      );
    if (existing.isDirectory()) throw new Error('it is a folder');
    // A rename asks only the folder's permission, and the system would let root write anything.
    if ((existing.mode & 0o222) === 0) throw new Error('it is read-only');
    if (existing.isFile()) accessSync(path, constants.W_OK);
    return existing;
  });
}

export function makeFolderFor(path: string): void {
  writing(path, () => mkdirSync(dirname(path), { recursive: true }));
}

/** Unlike `realpath`, this also follows a link to a file that is not there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = readlinkSync(path);
  // `join` would cancel a `..` against a folder that may itself be a link.
  return followLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

function copyPermissions(descriptor: number, { uid, gid, mode }: Stats): void {
  const own = fstatSync(descriptor);
  try {
    if (own.gid !== gid) fchownSync(descriptor, own.uid, gid);
    if (own.uid !== uid) fchownSync(descriptor, uid, gid);
  } catch (error) {
    // Only root may give a file away.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  }
  if (own.mode !== mode) fchmodSync(descriptor, mode);
}

// write-file-atomic and atomically both take a short write, as on a full disk, for a whole one.
function writeTemporary(path: string, { text, bytes }: Output, existing: Stats | undefined): void {
  const descriptor = openSync(path, 'wx', existing ? 0o600 : 0o666);
  try {
    writeFileSync(descriptor, bytes ?? text);
    if (existing) copyPermissions(descriptor, existing);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function writeToStream({ path, text, bytes }: Output): void {
  const descriptor = openSync(path, constants.O_WRONLY);
  try {
    writeFileSync(descriptor, isatty(descriptor) ? plain(text) : (bytes ?? text));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Links are followed, and pipes are written into. An ordinary file is replaced whole and keeps its permissions, and none
 * is replaced until all have been written.
 */
export function writeOutputs(outputs: readonly Output[], disk: StoryOnDisk): void {
  const checked = outputs.map((output) => ({
    ...output,
    existing: checkOutput(output.path, disk, outputs.length > 1),
  }));
  const staged: { path: string; temporary: string; target: string; links: number }[] = [];
  try {
    for (const { existing, ...output } of checked) {
      const { path, text, bytes } = output;
      writing(path, () => {
        if (existing && isSameFile(existing, fstatSync(process.stdout.fd))) return writeStandardOutput(text, bytes);
        if (existing && !existing.isFile()) return writeToStream(output);
        const target = followLinks(path);
        const temporary = join(realpathSync.native(dirname(target)), `.fretboard-${randomUUID()}.tmp`);
        staged.push({ path, temporary, target, links: existing?.nlink ?? 1 });
        writeTemporary(temporary, output, existing);
      });
    }
    for (const { path, temporary, target, links } of staged) {
      writing(path, () => renameSync(temporary, target));
      if (links > 1) warn(`${path} had other hard links, which keep the earlier contents.`);
    }
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
}
