import type { Command } from 'commander';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { series } from '../../../engine/compiler/text/wording';
import { CAUSES, runTests } from '../../../engine/playtest/testing';
import { internalsOf } from '../../../engine/library/story';
import { readTree, type TestTree } from '../../../engine/playtest/tree';
import { readTreeFolder } from '../../../engine/playtest/tree-folder';
import { kindOf } from '../../storage/paths';
import { type TestedStory, testedStoryOf, testsAmong, testsNamedFor, testsPathFor } from '../../storage/test-files';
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

/** The tests that the studio would run. Where stories share a folder, only a name can say whose they are. */
function testsBeside(path: string, story: TestedStory): string {
  const folder = dirname(path);
  const names = readdirSync(folder);
  const tests = testsAmong(names.map((name) => (name.endsWith('.tests') ? `${name}/` : name)));
  const isOnlyStory = names.every((name) => name === story.main || kindOf(name) !== 'story');
  const found = testsNamedFor(tests, story) ?? (isOnlyStory ? tests[0] : undefined);
  if (found !== undefined) return join(folder, found);
  const others = tests.length > 0 ? ` The folder has ${series(tests, 'and')}, and other stories.` : '';
  throw new Failure(
    `There is no ${testsPathFor(story)} beside the story.${others} Record a test in the studio, or name the file.`,
    2,
  );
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
      const tests = given ?? testsBeside(path, testedStoryOf(compilation));
      const { lines, cards, failed } = runTests(program, compilation.sources, readTests(tests));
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
