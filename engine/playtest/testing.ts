import type { Program } from '../compiler/program/program';
import type { Sources } from '../compiler/text/sources';
import { counted } from '../compiler/text/wording';
import { CLIENT_CAPABILITIES } from '../language/words';
import { textOf, type TurnEvent } from '../runtime/events';
import type { Game, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { checkCard, type Miss, recordAssertions } from './claims';
import { Party, type PartyReply } from './party';
import { loadForPlay } from './replayer';
import { sitesOf } from './run';
import type { Assertions, TestCard, TestTree } from './tree';
import { asRecorded } from './tree-dialects';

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
export function recordLine(program: Program, seed: number, commands: readonly string[]): TestCard[] {
  const party = new Party(loadForPlay(program), { seed });
  const record = ({ events, seat }: PartyReply, card: TestCard): TestCard =>
    recordCard(party.worldOf(seat), events, card);
  const opening = record(party.start(), { type: 'boot' });
  const title: TestCard = {
    type: 'opening',
    assertions: { channels: [{ id: 'info.title', is: program.about.title }] },
  };
  return [title, opening, ...commands.map((command) => record(party.send(command), { type: 'turn', command }))];
}

/**
 * Checks cards as another client would see them, playing on from one to the next. Sharpee and the first Fretboard
 * recorded on one with no sound or images, or in a browser with everything, so a card of theirs that holds there passes.
 */
function otherClientCheck(
  load: () => Game,
  sources: Sources,
  seed: number,
): (card: TestCard, commands: readonly string[]) => boolean {
  let party: Party | undefined;
  let reply: PartyReply | undefined;
  let played = 0;
  return (card, commands) => {
    party ??= new Party(load(), { seed });
    reply ??= party.start();
    for (const command of commands.slice(played)) reply = party.send(command);
    played = commands.length;
    return checkCard(card, reply.events, party.worldOf(reply.seat), sources).length === 0;
  };
}

/** Runs every line of a tree, as the play pane would play it. It pauses after each card, so that a caller can share the thread. */
export function* runTestsByCard(
  story: Program,
  sources: Sources,
  tree: TestTree,
  onCard?: (events: readonly TurnEvent[]) => void,
): Generator<void, TestReport> {
  const program = asRecorded(story, tree);
  const game = loadForPlay(program);
  const otherClients = [[], CLIENT_CAPABILITIES].map((capabilities) => {
    let loaded: Game | undefined;
    return (): Game => (loaded ??= loadGame(program, { capabilities }));
  });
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
    const elsewhere = otherClients.map((load) => otherClientCheck(load, sources, tree.seed));
    for (const card of line) {
      const command = card.type === 'turn' ? card.command : undefined;
      if (command !== undefined) commands.push(command);
      const reply = command === undefined ? { events: opening, seat: 1 } : party.send(command);
      const world = party.worldOf(reply.seat);
      const misses = checkCard(card, reply.events, world, sources);
      for (const site of sitesOf(reply.events)) reached.add(site);
      onCard?.(reply.events);
      cards++;
      if (misses.length > 0 && (card.assertions?.fretboard || !elsewhere.some((holds) => holds(card, commands))))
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
    failed += failures.length;
    lines.push({
      name:
        lines.length === 0
          ? 'Main line'
          : `${before.length > 0 ? `After ${counted(before.length, 'command')}` : 'From the start'}: ${first.command}`,
      first,
      commands,
      failures,
    });
  }
  return { lines, cards, failed, reached };
}

export function runTests(program: Program, sources: Sources, tree: TestTree): TestReport {
  const run = runTestsByCard(program, sources, tree);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

export const CAUSES: Readonly<Record<Miss['cause'], string>> = {
  story: '',
  stock: 'Unless you removed this text, it is Sharpee’s stock wording: Fretboard words its own replies differently.',
  dice: 'This depends on Sharpee’s dice, which fall differently here.',
};
