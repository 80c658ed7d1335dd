import type { Command } from 'commander';
import { counted } from '../../../engine/compiler/text/wording';
import type { Problem } from '../../../engine';
import { readStory } from '../disk';
import { formatProblem, print, printJson, warn } from '../terminal';

function tally(diagnostics: readonly Problem[]): string {
  return (['error', 'warning', 'hint'] as const)
    .map((kind) => counted(diagnostics.filter(({ severity }) => severity === kind).length, kind))
    .join(', ');
}

function check(path: string, { json }: { readonly json?: true }): void {
  const { story, diagnostics, pathOf } = readStory(path, { hints: true });
  if (json) {
    // One long line with many mistakes would be printed once for each.
    const shown = diagnostics.map(({ source: _source, ...problem }) => ({ ...problem, file: pathOf(problem.file) }));
    printJson({ diagnostics: shown });
  } else {
    for (const problem of diagnostics) print(formatProblem(problem, pathOf));
    warn(tally(diagnostics));
  }
  process.exitCode = story ? 0 : 1;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('List a story’s errors, warnings and hints')
    .argument('<story>', 'a .story file')
    .option('--json', 'print JSON')
    .action(check);
}
