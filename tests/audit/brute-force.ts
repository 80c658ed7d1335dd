import { slotContent, STOCK_ACTIONS } from '../../engine/actions';
import { wordsOf } from '../../engine/commands/lexicon';
import { understand } from '../../engine/commands/understand';
import type { Program } from '../../engine/compiler/program/program';
import { remembering } from '../../engine/compiler/text/remembering';
import { readPattern } from '../../engine/language/grammar';
import { DIRECTIONS } from '../../engine/language/words';
import type { Command } from '../../engine/runtime/command';
import { SILENT } from '../../engine/runtime/events';
import { type Game, type Thing, World } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import { here, inScope, playerOf } from '../../engine/runtime/scope';
import { open, perform } from '../../engine/runtime/turn';

/** Every state that typing reaches. It shares nothing with the audit or its causes: only the parser and the engine. */

/** Past this, no story here waits for a turn. */
const LAST_TURN = 8;

interface Typed {
  readonly turn: readonly Command[];
  /** The line with a gap for its first noun. */
  readonly shape: string;
  readonly noun: string | undefined;
}

const keyingOf = remembering(({ slots, turn, endingSite, program }: Game) => {
  const waits = /"(at-turn|turn-come)"/.test(JSON.stringify(program));
  const counted = slots.descriptors.flatMap(({ role }, slot) => (role === 'world' || slot === endingSite ? slot : []));
  return (world: World) =>
    String.fromCharCode(
      ...counted.map((slot) => world.get(slot) + 1),
      waits ? Math.min(world.get(turn), LAST_TURN) + 1 : 0,
    );
});

export const keyOf = (world: World) => keyingOf(world.game)(world);

/** Types every grammar line of every action, with every thing in scope. A line is parsed once for each place of the player's. */
function typist({ program }: Game) {
  const patterns = [
    ...STOCK_ACTIONS.flatMap(({ grammar, isOutOfWorld }) => (isOutOfWorld ? [] : grammar)),
    ...program.actions.flatMap(({ grammar }) => grammar.patterns.map(({ text }) => text)),
  ].map((pattern) => readPattern(pattern).filter(({ optional }) => !optional));
  const parse = (world: World, line: string) => {
    const reading = understand(world, wordsOf(line));
    return 'commands' in reading ? reading.commands.map(({ verb: _verb, ...command }) => command) : [];
  };
  const parsed = new Map<string, { key: string; turn: Command[] }>();
  function parseOnce(world: World, text: string, id: string) {
    if (!parsed.has(id)) {
      const turn = parse(world, text);
      parsed.set(id, { key: JSON.stringify(turn), turn });
    }
    return parsed.get(id)!;
  }
  const byScope = new Map<string, Typed[]>();
  function linesFor(world: World, scope: readonly Thing[]) {
    const names = scope.map(({ id, name }) => (id === world.player ? 'me' : name.toLowerCase()));
    const words = [
      'xyzzy',
      ...program.entities.flatMap(({ vehicle }) => vehicle?.calls.map((id) => program.entities[id]!.name) ?? []),
      ...names,
      ...scope.flatMap(({ states, topics }) => [...states, ...topics.flatMap(({ spellings }) => spellings)]),
    ];
    const choices = { thing: names, direction: DIRECTIONS, text: words };
    const isFree = here(world).id === world.get(world.player);
    const distinct = new Map<string, Typed>();
    for (const parts of patterns) {
      const first = parts.findIndex(({ slot }) => slot && slotContent(slot) === 'thing');
      let lines: string[][] = [[]];
      for (const {
        slot,
        words: [word],
      } of parts)
        lines = lines.flatMap((line) => (slot ? choices[slotContent(slot)] : [word!]).map((next) => [...line, next]));
      for (const line of lines) {
        // Only a door, a topic's thing and where the player stands can change what words mean.
        const text = line.join(' ');
        const id = `${isFree} ${parts.some(({ slot }) => slot === 'topic') && names} ${/gate|out|exit|leave/.test(text) && here(world).id} ${text}`;
        const { key, turn } = parseOnce(world, text, id);
        if (turn.length > 0 && !distinct.has(key))
          distinct.set(key, { turn, noun: line[first], shape: line.with(first, '_').join(' ') });
      }
    }
    return [...distinct.values()];
  }
  return {
    singles(world: World) {
      const scope = inScope(world, playerOf(world));
      const key = `${world.player} ${world.get(world.player)} ${scope.map(({ id }) => id).sort()}`;
      if (!byScope.has(key)) byScope.set(key, linesFor(world, scope));
      return byScope.get(key)!;
    },
    /** “all”, and each pair of nouns, for the lines that did something. */
    lists(world: World, effective: readonly Typed[]) {
      const nouns = new Map<string, string[]>();
      for (const { shape, noun } of effective) if (noun) nouns.set(shape, [...(nouns.get(shape) ?? []), noun]);
      return [...nouns]
        .flatMap(([shape, some]) => {
          const pairs = some.flatMap((one) =>
            some.flatMap((other) => (one === other ? [] : shape.replace('_', `${one} and ${other}`))),
          );
          return [
            ...pairs.map((line) => parseOnce(world, line, line).turn),
            ...(pairs.length > 0 ? [parse(world, shape.replace('_', 'all'))] : []),
          ];
        })
        .filter(({ length }) => length > 1);
    },
  };
}

/** Nothing if the story has more than `most` states. `onTurn` sees the world after each turn, with that turn's journal. */
export function bruteForce(
  program: Program,
  most: number,
  onTurn?: (world: World, from: string | undefined, to: string) => void,
) {
  const game = loadGame(program);
  const [world, type] = [new World(game), typist(game)];
  const sites = new Set<number>();
  world.onFire = world.onRefuse = (site: number) => void sites.add(site);
  const states = new Map<
    string,
    { depth: number; values: Int32Array; ending: number; score: number; next: Set<string> }
  >();

  /** Does something once for each way that its dice can fall, and gives the states that it ends in. */
  let writes = 0;
  function outcomes(work: () => void, depth: number, from?: string) {
    const [keys, scripts] = [[] as string[], [[] as number[]]];
    for (const script of scripts) {
      let at = 0;
      world.oracle = (sides) => {
        if (at === script.length) {
          for (let side = 1; side < sides; side++) scripts.push([...script, side]);
          script.push(0);
        }
        return script[at++]!;
      };
      work();
      writes += world.journal.length;
      const isSame = from !== undefined && world.journal.length === 2 && from.endsWith('\0');
      const key = isSame ? from : keyOf(world);
      keys.push(key);
      onTurn?.(world, from, key);
      if (!states.has(key)) {
        states.set(key, {
          depth,
          values: world.state.slice(),
          ending: world.get(game.ending),
          score: world.get(game.score),
          next: new Set(),
        });
        const arcs = game.arcs.flatMap(({ arc, chapter }) => (world.get(chapter) > 0 ? arc.chapters[0]!.steps : []));
        const reached = [
          here(world).entity,
          ...program.scores.filter((_, score) => world.is(game.earned[score]!)),
          ...arcs,
        ];
        for (const { site } of reached) sites.add(site);
        if (world.is(game.ending)) sites.add(world.get(game.endingSite));
      }
      world.rollBack(0);
    }
    return keys;
  }

  outcomes(() => open(world, SILENT), 0);
  for (const [key, state] of states) {
    if (states.size > most) return undefined;
    if (state.ending) continue;
    state.values.forEach((value, slot) => world.put(slot, value));
    const play = (turn: readonly Command[]) => {
      writes = 0;
      const keys = outcomes(() => perform(world, turn, SILENT), state.depth + 1, key);
      for (const next of keys) state.next.add(next);
      // What the turn's end takes back was still there for the next noun of a list.
      return `${keys} ${writes}`;
    };
    const idle = play([{ action: 'waiting' }]);
    const effective = type.singles(world).filter(({ turn }) => play(turn) !== idle);
    type.lists(world, effective).forEach(play);
  }
  const all = [...states];
  const winning = new Set(all.flatMap(([key, { ending }]) => (ending === 1 ? key : [])));
  for (let size = -1; size !== winning.size;) {
    size = winning.size;
    for (const [key, { next }] of all) if ([...next].some((to) => winning.has(to))) winning.add(key);
  }
  return {
    /** Of the rooms, scores, steps and endings reached, and the rules that ran or refused. */
    sites,
    fewest: all.find(([, { ending }]) => ending === 1)?.[1].depth,
    best: Math.max(...all.map(([, { score }]) => score)),
    canWinFrom: (key: string) => winning.has(key),
    hasDeadEnd: all.some(([key, { ending }]) => !ending && !winning.has(key)),
  };
}
