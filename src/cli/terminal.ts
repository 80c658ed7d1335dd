import { InvalidArgumentError } from 'commander';
import { fstatSync, writeFileSync } from 'node:fs';
import type { Compilation } from '../../engine/compiler/compilation';
import { CONTROL_CHARACTER } from '../../engine/compiler/text/controls';
import type { Diagnostic } from '../../engine/compiler/text/diagnostic';
import { lineEnd, lineLocator, lineStart } from '../../engine/compiler/text/lines';
import { textOf } from '../../engine/compiler/text/sources';
import type { Span } from '../../engine/compiler/text/span';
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

export function locator({ sources }: Compilation): (span: Span) => { line: number; column: number } {
  const locators = new Map([...sources.files].map(([file, text]) => [file, lineLocator(text)]));
  return ({ file, start }) => locators.get(file)!(start);
}

/** Each as `file:line:column`, with its line and a caret. `pathOf` gives a file's path as the user would type it. */
export function formatDiagnostics(
  story: Compilation,
  diagnostics: readonly Diagnostic[],
  pathOf: (file: string) => string,
): string[] {
  const locate = locator(story);
  return diagnostics.map(({ span, severity, code, message, fix }) => {
    const { line, column } = locate(span);
    const text = textOf(story.sources, span.file);
    const from = Math.max(lineStart(text, span.start), span.start - LONGEST_EXCERPT / 2);
    const excerpt = text.slice(from, Math.min(lineEnd(text, span.start), from + LONGEST_EXCERPT)).replaceAll('\t', ' ');
    const caret =
      ' '.repeat(span.start - from) + '^'.repeat(Math.max(1, Math.min(span.end, from + excerpt.length) - span.start));
    return `${pathOf(span.file)}:${line}:${column}: ${severity}: ${message} [${code}]\n  ${excerpt}\n  ${caret}${fix ? `\n  Fix: ${fix.title}` : ''}`;
  });
}
