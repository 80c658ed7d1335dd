import type { Game, World } from '../runtime/game';
import { textOf, type TurnEvent } from '../runtime/events';
import type { Sources } from '../compiler/text/sources';
import { checkCard, type Miss, recordAssertions } from './claims';
import { Party, type PartyReply } from './party';
import { sitesOf } from './run';
import type { Assertions, TestCard, TestTree } from './tree';

export interface CardFailure {
  readonly card: TestCard;
  /** The commands up to and including the card's. */
  readonly commands: readonly string[];
  readonly misses: readonly Miss[];
  readonly said: string;
  /** The card as it would be recorded now. */
  readonly accepted: TestCard;
}

export interface LineResult {
  readonly name: string;
  /** Its first card that no other line has. */
  readonly first: TestCard;
  readonly commands: readonly string[];
  readonly failures: readonly CardFailure[];
}

export interface TestReport {
  readonly lines: readonly LineResult[];
  readonly cards: number;
  readonly failed: number;
  /** The sites of everything that some test runs or says. */
  readonly reached: ReadonlySet<number>;
}

function recordCard(world: World, events: readonly TurnEvent[], card: TestCard): TestCard {
  const ending = events.find((event) => event.kind === 'ending');
  const { exact: _exact, oneOf: _oneOf, ...others }: Assertions = card.assertions ?? {};
  return {
    ...card,
    assertions: { ...others, ...recordAssertions(world, events) },
    ...(card.ending !== undefined && { ending: ending?.phrase ?? ending?.ending }),
  };
}

/** Accepting a difference keeps the claims that still hold, and drops those that do not. */
function accept(card: TestCard, events: readonly TurnEvent[], world: World, sources: Sources): TestCard {
  const recorded = recordCard(world, events, card);
  const assertions = { ...recorded.assertions };
  for (const kind of ['notContains', 'states', 'events', 'channels'] as const) {
    const claims: unknown[] | undefined = assertions[kind];
    if (claims)
      Object.assign(assertions, {
        [kind]: claims.filter(
          (claim) =>
            checkCard({ type: card.type, assertions: { [kind]: [claim] } }, events, world, sources).length === 0,
        ),
      });
  }
  return { ...recorded, assertions };
}

/** The cards that record a run of commands. */
export function recordLine(game: Game, seed: number, commands: readonly string[]): TestCard[] {
  const party = new Party(game, { seed });
  const record = ({ events }: PartyReply, card: TestCard): TestCard => recordCard(party.host.world, events, card);
  const opening = record(party.start(), { type: 'boot' });
  const title: TestCard = {
    type: 'opening',
    assertions: { channels: [{ id: 'info.title', is: game.program.about.title }] },
  };
  return [title, opening, ...commands.map((command) => record(party.send(command), { type: 'turn', command }))];
}

/** Runs every line of a tree. It pauses after each card, so that a caller can share the thread. */
export function* runTestsByCard(game: Game, sources: Sources, tree: TestTree): Generator<void, TestReport> {
  const lines: LineResult[] = [];
  const reached = new Set<number>();
  let [cards, failed] = [0, 0];
  const waiting = [{ before: [] as string[], line: tree.cards }];
  for (const { before, line } of waiting) {
    const [first] = line;
    if (!first) continue;
    const party = new Party(game, { seed: tree.seed, explains: true });
    const opening = party.start().events;
    for (const command of before) yield void party.send(command);
    const commands = [...before];
    const failures: CardFailure[] = [];
    for (const card of line) {
      const command = card.type === 'turn' ? card.command : undefined;
      if (command !== undefined) commands.push(command);
      const reply = command === undefined ? { events: opening, seat: 1 } : party.send(command);
      const world = party.worldOf(reply.seat);
      const misses = checkCard(card, reply.events, world, sources);
      for (const site of sitesOf(reply.events)) reached.add(site);
      cards++;
      if (misses.length > 0) failed++;
      if (misses.length > 0)
        failures.push({
          card,
          commands: [...commands],
          misses,
          said: textOf(reply.events),
          accepted: accept(card, reply.events, world, sources),
        });
      for (const branch of card.branches ?? []) waiting.push({ before: [...commands], line: branch.cards });
      yield;
    }
    lines.push({
      name: lines.length === 0 ? 'Main line' : `After ${before.length} commands: ${first.command}`,
      first,
      commands,
      failures,
    });
  }
  return { lines, cards, failed, reached };
}

export function runTests(game: Game, sources: Sources, tree: TestTree): TestReport {
  const run = runTestsByCard(game, sources, tree);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

export const CAUSES: Readonly<Record<Miss['cause'], string>> = {
  story: '',
  stock: 'This looks like Sharpee’s stock wording: Fretboard words its own replies differently.',
  dice: 'This depends on Sharpee’s dice, which fall differently here.',
};
