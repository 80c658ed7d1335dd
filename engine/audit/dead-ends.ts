import { equals, heldBy, within } from '../causes/facts';
import { finished } from '../causes/reach/reach';
import { commandInWords, nameOf, spacedKey } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import { capitalize } from '../compiler/text/names';
import { quote } from '../compiler/text/wording';
import type { Game, Thing, World } from '../runtime/game';
import { FLAG_WORDS } from '../runtime/rules/conditions';
import type { Slot } from '../runtime/state/slots';
import type { Link } from './because/link';
import { withNames } from './because/names';
import { checkOf } from './check';
import { canWinFrom, isDead, slipsAlong } from './fates';
import type { Turn } from './lists';
import { rulesByName } from './rule-names';
import type { FirstDead } from './searches';
import type { Space } from './space';
import { playPath, type Replay } from './witness';

export interface DeadEnd {
  /** Names what was lost. It is the same after unrelated edits, so that an author can mark it as meant. */
  readonly key: string;
  readonly message: string;
  /** The statement that did the damage, or else what was lost. */
  readonly site: Site | undefined;
  readonly because: readonly Link[];
  readonly commands: readonly string[];
}

/** The most that are listed, and the most ways into each that are tried before it is given up. */
const [MOST_DEAD_ENDS, MOST_TRIES] = [12, 60];
/** What a state counts for among those tries, where it takes a search to show that the one before it can be won. */
const UNSURE_TRIES = 10;
const MOST_EXAMINED = 20_000;

const SEARCHED = 'Every way on from there was searched, and none wins.';

/** Whether a world that was really played agrees with a searched state in all that the search keeps. */
function isSameState({ keySlots, slice, table }: Space, state: number, world: World): boolean {
  return keySlots.every((slot) => {
    const most = (slice.relevant.bounds.get(slot) ?? Infinity) + 1;
    return (
      slot === world.game.turn || Math.min(world.get(slot), most) === Math.min(table.valueOf(state, slot) ?? NaN, most)
    );
  });
}

/** Of what a turn changed, the likeliest to have lost the game comes first. Bookkeeping is left out. */
function blameOf({ slots, things, program }: Game, slot: Slot, value: number): number {
  const { kind, holds } = slots.describe(slot);
  const thing = things[slot];
  if (thing && slot === program.player) return 4;
  if (thing) return thing.kind === 'person' || value === program.player ? 5 : 0;
  if (kind === 'state' || kind === 'counter' || kind === 'field') return 1;
  if (kind === 'machine' || (holds === 'flag' && kind !== 'score')) return kind === 'worn' ? 6 : 2;
  return kind === 'fired' ? 3 : 7;
}

const itOrThem = ({ traits, name }: Thing): string => (traits.plural || /[^s]s$/.test(name) ? 'them' : 'it');

function lossInWords(world: World, slot: Slot): string {
  const { game } = world;
  const { kind, holds, entity, name } = game.slots.describe(slot);
  const [thing, value] = [game.things[entity ?? -1], world.get(slot)];
  const who = thing ? nameOf(game, thing) : 'the story';
  if (thing && kind === 'place') {
    const holder = game.things[value];
    if (thing.id === world.player) return `the player is in ${holder ? nameOf(game, holder) : 'no room'}`;
    if (value === world.player) return `the player has ${who}`;
    return holder?.kind === 'room' ? `${who} is left in ${nameOf(game, holder)}` : `nothing returns ${who}`;
  }
  if (kind === 'counter' || kind === 'field')
    return `${quote(spacedKey(name.replace(/^.*\.(counter|field) /, '')))} has changed`;
  if (kind === 'machine' && typeof holds === 'object') return `${name.replace(/\.state$/, '')} is at “${holds[value]}”`;
  if (typeof holds === 'object' && kind === 'state') return `${who} is ${holds[value]}`;
  if (kind === 'fired') return 'a rule that runs once is spent';
  const word = [...FLAG_WORDS].find(([, [flag, is]]) => flag === kind && is === value)?.[0];
  return holds === 'flag' && thing ? `${who} is ${word ?? `${value ? '' : 'not '}${kind}`}` : 'the moment has passed';
}

/** The distinct ways in which a player can be left with the story running, and no win to be had. */
export class DeadEnds {
  private readonly found = new Map<string, DeadEnd>();
  private readonly tries = new Map<string, number>();
  private readonly examined = new WeakMap<Space, Set<number>>();

  get all(): DeadEnd[] {
    const byCause = new Map<string, DeadEnd>();
    for (const deadEnd of [...this.found.values()].sort((a, b) => a.commands.length - b.commands.length)) {
      const [loss, ...why] = deadEnd.because;
      // What only a search could show has no more cause than its loss.
      const cause = [why.at(-1)?.message === SEARCHED ? loss : [], why]
        .flat()
        .map((link) => link?.message)
        .join();
      if (!byCause.has(cause)) byCause.set(cause, deadEnd);
    }
    return [...byCause.values()];
  }

  get isFull(): boolean {
    return this.found.size >= MOST_DEAD_ENDS;
  }

  /** For when a fuller search takes over, or the seed changes. */
  clear(): void {
    this.found.clear();
    this.tries.clear();
  }

  /** `firsts` are dead states that one turn leads to from a state that is not known to be dead. */
  *take(space: Space, firsts: readonly FirstDead[], seed: number): Generator<void, void> {
    const examined = this.examined.get(space) ?? new Set();
    this.examined.set(space, examined);
    const fresh = firsts.filter(({ state }) => !examined.has(state)).slice(0, MOST_EXAMINED);
    const shortestFirst = fresh
      .map((first) => ({ ...first, depth: space.depthOf(first.state) }))
      .sort((a, b) => a.depth - b.depth);
    for (const { state, isSure } of shortestFirst) {
      if (!this.wants(space, state, isSure ? 1 : UNSURE_TRIES)) continue;
      if (!isSure && !(yield* canWinFrom(space, space.parents.at(state)))) continue;
      examined.add(state);
      this.add(space, state, seed);
      yield;
    }
  }

  /** Tries each way to lose something along a win. */
  *probe(space: Space, win: readonly Turn[], seed: number): Generator<void, void> {
    const probed = new Set<string>();
    for (const state of slipsAlong(space, win)) {
      const key = this.keyAt(space, state);
      if (probed.has(key) || this.found.has(key) || this.isFull) continue;
      probed.add(key);
      if ((yield* isDead(space, state)) && !this.found.has(key)) this.add(space, state, seed);
    }
  }

  /** Whether every cause among some dead states has been listed. */
  tellsOf(space: Space, firsts: readonly FirstDead[]): boolean {
    return firsts.every(({ state }) => this.found.has(this.keyAt(space, state)));
  }

  private keyAt(space: Space, state: number): string {
    const { slots, things, program } = space.slice.game;
    const slot = this.lostIn(space, state);
    const room = slot === program.player ? things[space.table.valueOf(state, slot) ?? -1] : undefined;
    return slots.describe(slot).name + (room ? ` ${room.name}` : '');
  }

  private wants(space: Space, state: number, cost: number): boolean {
    const key = this.keyAt(space, state);
    const tries = this.tries.get(key) ?? 0;
    if (this.found.has(key) || tries + cost > (cost > 1 ? MOST_TRIES / 2 : MOST_TRIES) || this.isFull) return false;
    this.tries.set(key, tries + cost);
    return true;
  }

  private add(space: Space, state: number, seed: number): void {
    const { game } = space.slice;
    const [key, path] = [this.keyAt(space, state), space.pathTo(state)];
    const played = playPath(game, seed, path, (world) => !world.is(game.ending) && isSameState(space, state, world));
    if (played)
      this.found.set(key, {
        key,
        ...this.explain(space, this.lostIn(space, state), path, played),
        commands: played.commands,
      });
  }

  private lostIn({ keySlots, table, parents, slice: { game } }: Space, state: number): Slot {
    const parent = parents.at(state);
    const changed = keySlots.filter(
      (slot) => parent >= 0 && table.valueOf(state, slot) !== table.valueOf(parent, slot),
    );
    const blame = (slot: Slot): number => blameOf(game, slot, table.valueOf(state, slot) ?? 0);
    return changed.sort((a, b) => blame(a) - blame(b))[0] ?? game.turn;
  }

  /** What asks for the thing or the state that was lost, where the check cannot say. */
  private neededBy({ slice: { causes, game, relevant }, world }: Space, slot: Slot, was: number): Link | undefined {
    const thing = game.things[slot];
    const player = world.thing(game.program.player);
    const facts = thing ? [heldBy(thing, player), within(thing, player)] : [equals(slot, was)];
    const wants = ({ needs }: { needs: readonly { polarity: string }[] }): boolean =>
      needs.some(({ polarity }) => polarity !== 'forbids');
    for (const cause of facts.flatMap((fact) => causes.needersOf(fact)).filter(wants)) {
      const doing = cause.kind !== 'stock' && relevant.storyCauses.has(cause) && rulesByName(game).get(cause.rule);
      if (doing)
        return { message: `${capitalize(doing)} needs ${thing ? itOrThem(thing) : 'it as it was'}.`, site: cause.site };
    }
    const user =
      thing &&
      game.things.find(({ traits }) =>
        Object.values(traits).some((use) => ('tool' in use && use.tool === slot) || ('key' in use && use.key === slot)),
      );
    return (
      user &&
      thing && { message: `${capitalize(nameOf(game, user))} needs ${itOrThem(thing)}.`, site: user.entity.site }
    );
  }

  private explain(
    space: Space,
    slot: Slot,
    path: readonly Turn[],
    { world, events }: Replay,
  ): Pick<DeadEnd, 'message' | 'site' | 'because'> {
    const { game, causes } = space.slice;
    const { entity, site: own, initial } = game.slots.describe(slot);
    const damage = events.find(
      (event) =>
        (event.kind === 'move' || event.kind === 'state') && event.entity === entity && event.site !== undefined,
    );
    const site =
      (damage && 'site' in damage ? damage.site : undefined) ?? game.things[entity ?? -1]?.entity.site ?? own;
    const last = path.at(-1)?.[0];
    const after = last ? `After ${commandInWords(game, last)}` : 'With some dice';
    const loss: Link = { message: `${after}, ${lossInWords(world, slot)}.`, site };
    const check = finished(checkOf(causes.invariants, world));
    const searched = { message: SEARCHED, site };
    const needed = this.neededBy(space, slot, initial);
    const why = check?.rulesOut('win') ? check.because('win') : [...(needed ? [needed] : []), searched];
    const need = check?.rulesOut('win')
      ? (why.findLast(({ message }) => message.includes(' needs ')) ?? why[0])
      : (needed ?? searched);
    return {
      message: `${loss.message} ${need === searched ? 'The game can no longer be won.' : need?.message}`,
      site,
      because: withNames(game, [loss, ...why]),
    };
  }
}
