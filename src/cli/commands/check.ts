import type { Command } from 'commander';
import { problemsOf } from '../../../engine/export/sharpee/hints';
import { readStory } from '../disk';
import { formatDiagnostics, locator, print, printJson, warn } from '../terminal';

export default function register(program: Command): void {
  program
    .command('check')
    .description('List a story’s errors, warnings and hints')
    .argument('<story>', 'a .story file')
    .option('--json', 'print JSON')
    .action((path: string, { json }: { json?: true }) => {
      const { story, pathOf } = readStory(path);
      const diagnostics = problemsOf(story);
      const locate = locator(story);
      if (json)
        printJson({
          diagnostics: diagnostics.map(({ severity, code, message, span, fix }) => ({
            severity,
            code,
            message,
            file: pathOf(span.file),
            ...locate(span),
            fix: fix?.title,
          })),
        });
      else {
        formatDiagnostics(story, diagnostics, pathOf).forEach(print);
        warn(
          (['error', 'warning', 'hint'] as const)
            .map((kind) => {
              const { length } = diagnostics.filter(({ severity }) => severity === kind);
              return `${length} ${kind}${length === 1 ? '' : 's'}`;
            })
            .join(', '),
        );
      }
      process.exitCode = story.program ? 0 : 1;
    });
}
