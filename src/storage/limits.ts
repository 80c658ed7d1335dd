import { FileError } from './format';

export const MB: number = 1024 * 1024;

export interface Limits {
  readonly bytes: number;
  readonly files: number;
}

export const PROJECT_LIMITS: Limits = { bytes: 200 * MB, files: 5000 };
export const BACKUP_LIMITS: Limits = { bytes: 1024 * MB, files: 60_000 };

export function describeSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  if (bytes < MB) return `${Math.round(bytes / 1024)} KB`;
  return `${Number((bytes / MB).toFixed(1)).toLocaleString('en')} MB`;
}

/** Throws if files of these sizes, which `what` holds, are more than `limits` allow. */
export function checkLimits(what: string, sizes: readonly number[], limits: Limits = PROJECT_LIMITS): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes > limits.bytes) {
    throw new FileError(`${what} comes to ${describeSize(bytes)}, and the limit is ${describeSize(limits.bytes)}.`);
  }
  if (sizes.length > limits.files) {
    throw new FileError(`${what} holds ${sizes.length} files, and the limit is ${limits.files}.`);
  }
}
