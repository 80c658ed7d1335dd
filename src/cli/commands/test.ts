import type { Command } from 'commander';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CAUSES, runTests } from '../../../engine/playtest/testing';
import { internalsOf } from '../../../engine/library/story';
import { readTree, readTreeFolder, type TestTree } from '../../../engine/playtest/tree';
import { loadGame } from '../../../engine/runtime/load';
import { readBytes, readStory, validStory } from '../disk';
import { Failure } from '../failure';
import { print, printJson } from '../terminal';

function readTests(path: string): TestTree {
  const text = (file: string): string => new TextDecoder().decode(readBytes(file));
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const reading = isFolder
    ? readTreeFolder(
        new Map(
          readdirSync(path)
            .filter((name) => name.endsWith('.json'))
            .map((name) => [name, text(join(path, name))]),
        ),
      )
    : readTree(text(path));
  if ('problem' in reading) throw new Failure(`${path} ${reading.problem}.`, 2);
  return reading.tree;
}

export function addTest(cli: Command): void {
  cli
    .command('test')
    .description('Run a story’s recorded tests')
    .argument('<story>', 'a .story file')
    .argument('[tests]', 'a .tests.json file or .tests folder; by default the one beside the story')
    .option('--json', 'print JSON')
    .action((path: string, given: string | undefined, { json }: { json?: true }) => {
      const { compilation, program } = internalsOf(validStory(readStory(path)));
      const game = loadGame(program);
      const stems = [basename(game.program.about.id ?? ''), basename(path).replace(/\.story$/, '')].filter(Boolean);
      const tests =
        given ??
        stems
          .flatMap((stem) => [`${stem}.tests.json`, `${stem}.tests`])
          .map((name) => join(dirname(path), name))
          .find(existsSync);
      if (!tests)
        throw new Failure(
          `There is no ${stems[0]}.tests.json beside the story. Record a test in the studio, or name the file.`,
          2,
        );
      const { lines, cards, failed } = runTests(game, compilation.sources, readTests(tests));
      process.exitCode = failed > 0 ? 1 : 0;
      if (json)
        return printJson({
          cards,
          passed: cards - failed,
          failed,
          lines: lines.map(({ name, commands, failures }) => ({
            name,
            commands,
            failures: failures.map(({ card, commands: before, misses, said }) => ({
              command: card.command ?? null,
              turn: before.length,
              said,
              misses,
            })),
          })),
        });
      for (const { name, failures } of lines) {
        print(`${failures.length > 0 ? '✗' : '✓'} ${name}`);
        for (const { card, commands, misses, said } of failures)
          print(
            [
              `  ${commands.length}. ${card.command ?? '(the opening)'}`,
              ...misses.map(({ message, cause }) => `    ${message} ${CAUSES[cause]}`.trimEnd()),
              `    It says: ${said.replace(/\s+/g, ' ')}`,
            ].join('\n'),
          );
      }
      print(`${cards - failed} of ${cards} cards pass.`);
    });
}
