import { InvalidArgumentError } from 'commander';
import { fstatSync, writeFileSync } from 'node:fs';
import type { Problem } from '../../engine';
import { CONTROL_CHARACTER } from '../../engine/compiler/text/controls';
import { Failure, reasonOf } from './failure';

const LONGEST_EXCERPT = 160;

/** An author's text with nothing left in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replace(CONTROL_CHARACTER, '\ufffd');
}

export function outputFailure(error: unknown): Failure {
  return new Failure(`Cannot write to standard output: ${reasonOf(error)}.`, 2);
}

/** A file or a pipe gets the exact `bytes`, and a terminal gets the text with nothing in it to obey. */
export function writeStandardOutput(text: string, bytes: Uint8Array | string = text): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(stdout.isTTY ? plain(text) : bytes);
  try {
    // Node's own stream takes a short write to a file, as on a full disk, for a whole one.
    writeFileSync(stdout.fd, bytes);
  } catch (error) {
    throw outputFailure(error);
  }
}

export function print(text: string): void {
  writeStandardOutput(`${plain(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

export function printJson(value: unknown): void {
  writeStandardOutput(
    `${JSON.stringify(value).replace(CONTROL_CHARACTER, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`,
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}

/** As `file:line:column`, with its line and a caret. `pathOf` gives a file's path as the user would type it. */
export function formatProblem(problem: Problem, pathOf: (file: string) => string): string {
  const { file, line, column, length, source, severity, code, message, fix } = problem;
  const from = Math.max(0, column - 1 - LONGEST_EXCERPT / 2);
  const excerpt = source.slice(from, from + LONGEST_EXCERPT).replaceAll('\t', ' ');
  const indent = column - 1 - from;
  const caret = ' '.repeat(indent) + '^'.repeat(Math.max(1, Math.min(length, excerpt.length - indent)));
  const lines = [`${pathOf(file)}:${line}:${column}: ${severity}: ${message} [${code}]`, excerpt, caret];
  if (fix) lines.push(`Fix: ${fix}`);
  return lines.join('\n  ');
}

export function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 86_400))
    throw new InvalidArgumentError('Give a number of seconds above 0, up to a day.');
  return Number(text);
}
