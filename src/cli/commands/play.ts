import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { Party, type PartyReply } from '../../../engine/playtest/party';
import { textOf } from '../../../engine/runtime/events';
import { loadGame } from '../../../engine/runtime/load';
import { arcsOf, statusOf, thingStatuses } from '../../../engine/runtime/status';
import { MOST_SEATS } from '../../../engine/steps/kinds';
import { programOf, readStory } from '../disk';
import { locator, print, printJson, warn, wholeNumber } from '../terminal';

interface Options {
  readonly seed: number;
  readonly seats: number;
  readonly json?: true;
  readonly things: boolean;
}

function jsonLine(party: Party, command: string | null, reply: PartyReply, withThings: boolean): object {
  const { world } = party.sessions[reply.seat - 1] ?? party.host;
  const { room, score, maxScore, rank, ending, turn } = statusOf(world);
  const arcs = arcsOf(party.host.world).map(({ arc, chapter, steps }) => [
    arc.name,
    {
      chapter: chapter?.key ?? null,
      steps: Object.fromEntries(steps.map(({ key, met, got, want, lacking }) => [key, { met, got, want, lacking }])),
    },
  ]);
  return {
    command,
    text: textOf(reply.events),
    room,
    score,
    maxScore,
    rank,
    ending,
    turn,
    seat: reply.seat,
    ...(withThings && { things: Object.fromEntries(thingStatuses(world)) }),
    arcs: Object.fromEntries(arcs),
  };
}

function wrap(text: string): string {
  const width = Math.min(process.stdout.columns ?? Infinity, 88) - 1;
  return process.stdout.isTTY ? text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n') : text;
}

async function play(path: string, { seed, seats, json, things }: Options): Promise<void> {
  const disk = readStory(path);
  const party = new Party(loadGame(programOf(disk)), { seed });
  const isTyped = process.stdin.isTTY && !json;
  const show = (command: string | null, reply: PartyReply): void => {
    for (const event of reply.events) {
      if (event.kind !== 'fault') continue;
      const places = [event.site, ...event.rules]
        .flatMap((site) => disk.story.model.sites[site]?.head ?? [])
        .map((head) => `${disk.pathOf(head.file)}:${locator(disk.story)(head).line}`);
      warn(`${[...new Set(places)].join(', ')}: ${event.message}`);
    }
    if (json) return printJson(jsonLine(party, command, reply, things));
    if (command !== null && !isTyped) print(`> ${command}`);
    print(`${wrap(textOf(reply.events))}\n`);
    const { ending, score, maxScore } = statusOf((party.sessions[reply.seat - 1] ?? party.host).world);
    if (reply.events.some(({ kind }) => kind === 'ending'))
      print(
        `*** ${ending === 'win' ? 'You have won' : ending === 'lose' ? 'You have lost' : 'You have died'}${maxScore > 0 ? `, with ${score} of ${maxScore} points` : ''} ***\n`,
      );
  };
  // At a terminal the player may still undo or restart after an ending.
  const isDone = (): boolean =>
    party.host.hasQuit || (!isTyped && party.sessions.every((session) => session?.isOver ?? true));
  show(null, party.start(seats));
  if (isDone()) return;
  const lines = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    crlfDelay: Infinity,
  });
  if (isTyped) lines.prompt();
  for await (const line of lines) {
    if (line.trim() !== '') show(line.trim(), party.send(line));
    if (isDone()) break;
    if (isTyped) lines.prompt();
  }
  lines.close();
  process.stdin.destroy();
}

export default function register(program: Command): void {
  program
    .command('play')
    .description('Play a story, from the keyboard or from commands on standard input')
    .argument('<story>', 'a .story file')
    .option('--seed <n>', 'the seed for chance', wholeNumber(-(2 ** 31), 2 ** 32 - 1), 1)
    .option('--seats <n>', 'how many play; “@2 take log” is seat 2’s command', wholeNumber(1, MOST_SEATS), 1)
    .option('--json', 'print a line of JSON for each turn')
    .option('--no-things', 'leave “things” out of the JSON')
    .action(play);
}
