import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { MOST_SEATS, startGame, type Turn } from '../../../engine';
import { GREATEST_SEED, LEAST_SEED } from '../../../engine/library/numbers';
import { readStory, type StoryOnDisk, validStory } from '../disk';
import { print, printJson, warn, wholeNumber } from '../terminal';

interface Options {
  readonly seed: number;
  readonly seats: number;
  readonly json?: true;
  readonly things: boolean;
}

const ENDINGS = { win: 'You have won', lose: 'You have lost', death: 'You have died' } as const;

function wrap(text: string): string {
  const width = Math.min(process.stdout.columns ?? Infinity, 88) - 1;
  return process.stdout.isTTY ? text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n') : text;
}

function warnOfFaults({ events }: Turn, { pathOf }: StoryOnDisk): void {
  for (const event of events) {
    if (event.kind !== 'fault') continue;
    const places = new Set(event.places.map(({ file, line }) => `${pathOf(file)}:${line}`));
    warn(`${[...places].join(', ')}: ${event.message}`);
  }
}

function printTurn({ text, ending, score, maxScore, events, choices }: Turn): void {
  print(`${wrap(text)}\n`);
  if (choices.length > 0) print(`${choices.map((choice, at) => `  ${at + 1}. ${choice}`).join('\n')}\n`);
  if (ending && events.some(({ kind }) => kind === 'ending'))
    print(`*** ${ENDINGS[ending]}${maxScore > 0 ? `, with ${score} of ${maxScore} points` : ''} ***\n`);
}

async function play(path: string, { seed, seats, json, things }: Options): Promise<void> {
  const disk = readStory(path);
  const game = startGame(validStory(disk), { seed, seats });
  const isTyped = process.stdin.isTTY && !json;
  const show = (turn: Turn): void => {
    warnOfFaults(turn, disk);
    if (json) return printJson(things ? { ...turn, things: game.things(turn.seat) } : turn);
    if (turn.command !== null && !isTyped) print(`> ${turn.command}`);
    printTurn(turn);
  };
  // At a terminal the player may still undo or restart after an ending.
  const isDone = (): boolean => (isTyped ? game.hasQuit : game.isOver);
  show(game.opening);
  if (isDone()) return;
  const lines = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    crlfDelay: Infinity,
  });
  if (isTyped) lines.prompt();
  for await (const line of lines) {
    if (line.trim() !== '') show(game.send(line));
    if (isDone()) break;
    if (isTyped) lines.prompt();
  }
  lines.close();
  process.stdin.destroy();
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('Play a story, from the keyboard or from commands on standard input')
    .argument('<story>', 'a .story file')
    .option('--seed <n>', 'the seed for chance', wholeNumber(LEAST_SEED, GREATEST_SEED), 1)
    .option('--seats <n>', 'how many play; “@2 take log” is seat 2’s command', wholeNumber(1, MOST_SEATS), 1)
    .option('--json', 'print a line of JSON for each turn')
    .option('--no-things', 'leave “things” out of the JSON')
    .action(play);
}
