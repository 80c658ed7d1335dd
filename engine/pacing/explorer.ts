import { PICKING_UP } from '../actions';
import { IDLING } from '../audit/moves';
import type { Thing } from '../runtime/game';
import type { Dice } from './dice';
import { KnownMap } from './known-map';
import { IDLE, INVITING, type Move, PLAUSIBLE } from './repertoire';
import { riding } from './riding';
import type { Senses } from './senses';
import { anyMove, type Player } from './wanderer';

/** An obstacle is worth another try before a guess is, but after whatever is inviting and new. */
const RETRY = (INVITING + PLAUSIBLE) / 2;
/** How often it walks on from a room that still has something inviting. */
const RESTLESS = 0.15;
/** How often it takes back a command that loses at once, and how many such it tries on one turn. */
const [UNDOING, MOST_UNDOS] = [0.9, 4];
/** A count that goes on rising stops being news. */
const MOST_COUNTED = 15;

/** What was left to try in a room, when the explorer was last there. */
interface Leftovers {
  appeal: number;
  /** The best appeal of trying a new thing on something there, and how many things it had found by then. */
  target: number;
  finds: number;
  /** How much it had discovered when it last tried an obstacle there. */
  obstacle: number;
}

/** Prefers what it has not tried, and returns to obstacles when it has something new. */
export class Explorer implements Player {
  private readonly map = new KnownMap();
  /** For each move, how much it had discovered when it was tried. Infinity for one that is not worth another try. */
  private readonly tried = new Map<Move, number>();
  private readonly leftovers = new Map<Thing, Leftovers>();
  private readonly found = new Set<Thing>();
  private readonly changes = new Set<number>();
  private discoveries = 0;
  private undos = 0;
  private last: { readonly move: Move | undefined; readonly room: Thing; readonly held: readonly Thing[] } | undefined;

  constructor(
    private readonly senses: Senses,
    private readonly dice: Dice,
  ) {}

  /** `limit` is the least appeal that it stoops to. */
  choose(limit: number = IDLE): ReturnType<Player['choose']> {
    const { senses, dice } = this;
    const ride = riding(senses, dice);
    if (ride) return this.take(ride === 'wait' ? undefined : ride);
    const { moves, appeal } = this.survey(limit);
    const elsewhere = this.map.stepTowards(senses.room, (room) => this.wantOf(room), Math.min(appeal, limit + 1));
    const walks = moves.filter((move) => senses.ways.includes(move));
    const others =
      walks.length < moves.length && dice.roll() > RESTLESS ? moves.filter((move) => !walks.includes(move)) : moves;
    const onward = elsewhere && (senses.isOnFoot ? elsewhere : senses.ways[0]);
    return this.take(onward ?? dice.pick(others) ?? (limit < IDLE ? undefined : anyMove(senses, dice)));
  }

  /** The next step towards a room, by the ways that it knows. */
  stepTo(goal: Thing): Move | undefined {
    const { room, isOnFoot, ways } = this.senses;
    const step = this.map.stepTowards(room, (other) => Number(other !== goal), 1);
    return step && (isOnFoot ? step : ways[0]);
  }

  /** Makes a move its next, whoever chose it. */
  take(move: Move | undefined): ReturnType<Player['choose']> {
    const { room, held } = this.senses;
    this.last = { move, room, held };
    return { turn: move ? [move.command] : IDLING, isNew: move !== undefined && !this.tried.has(move) };
  }

  takesBack(): boolean {
    const { move, room } = this.last ?? {};
    if (!move || !room || ++this.undos > MOST_UNDOS || this.dice.roll() >= UNDOING) return false;
    this.tried.set(move, Infinity);
    this.map.note(room, move, undefined);
    return true;
  }

  learn(succeeded: boolean): void {
    const { senses, last, tried, discoveries } = this;
    this.undos = 0;
    const { world, repertoire } = senses;
    if (!last?.move) return;
    const { move, room } = last;
    const isWalk = repertoire.waysFrom(room).includes(move);
    if (isWalk) this.map.note(room, move, senses.room === room ? undefined : senses.room);
    if (succeeded && !isWalk) this.noteChanges();
    for (const thing of senses.held) if (this.found.size < this.found.add(thing).size) this.discoveries++;
    // A reply of the story's own shows that there is more to the thing.
    const wasAnswered = world.game.things[move.command.noun ?? -1]?.rules.has(move.command.action) === true;
    const isObstacle = succeeded
      ? wasAnswered
      : wasAnswered || (move.appeal === INVITING && move.command.second === undefined);
    // What has just made something happen may do so again.
    tried.set(move, isObstacle ? discoveries : Infinity);
    const dropped = last.held.filter((thing) => !senses.held.includes(thing));
    for (const again of dropped.flatMap(repertoire.on))
      if (again.command.action === PICKING_UP.name) tried.delete(again);
  }

  /** Counts what its own command has changed for the first time. */
  private noteChanges(): void {
    const { world } = this.senses;
    const { journal, game } = world;
    for (let at = 0; at < journal.length; at += 2) {
      const slot = journal[at] ?? 0;
      const { role, holds, kind } = game.slots.describe(slot);
      const isPlain = role === 'world' && (holds === 'flag' || kind === 'counter' || typeof holds === 'object');
      const change = slot * 64 + Math.min(Math.abs(world.get(slot)), MOST_COUNTED);
      if (isPlain && this.changes.size < this.changes.add(change).size) this.discoveries++;
    }
  }

  private wantOf(room: Thing): number {
    const left = this.leftovers.get(room);
    if (!left) return INVITING;
    const { appeal, target, finds, obstacle } = left;
    return Math.min(
      appeal,
      finds < this.found.size ? Math.max(target, RETRY) : Infinity,
      obstacle < this.discoveries ? RETRY : Infinity,
    );
  }

  /** The most appealing moves here that are untried, or worth trying again. */
  private survey(limit: number): { moves: Move[]; appeal: number } {
    const { senses, tried, discoveries } = this;
    const { repertoire, near, held, room } = senses;
    const left: Leftovers = { appeal: Infinity, target: Infinity, finds: this.found.size, obstacle: Infinity };
    const best = { moves: [] as Move[], appeal: Infinity };
    const consider = (moves: readonly Move[], isOfRoom: boolean): void => {
      for (const move of moves) {
        const when = tried.get(move);
        const appeal = when === undefined ? move.appeal : RETRY;
        const bound = Math.min(
          limit,
          isOfRoom && when !== undefined ? Infinity : Math.max(best.appeal, isOfRoom ? left.appeal : 0),
        );
        if (when === Infinity || appeal > bound || !senses.allows(move)) continue;
        if (isOfRoom && when !== undefined) left.obstacle = Math.min(left.obstacle, when);
        if (when !== undefined && when >= discoveries) continue;
        if (isOfRoom) left.appeal = Math.min(left.appeal, appeal);
        if (appeal < best.appeal) Object.assign(best, { moves: [], appeal });
        if (appeal === best.appeal) best.moves.push(move);
      }
    };
    consider(senses.ways, true);
    for (const thing of near) {
      const isOfRoom = !held.includes(thing);
      consider(repertoire.on(thing), isOfRoom);
      const { appeal } = repertoire.asTarget(thing);
      if (isOfRoom) left.target = Math.min(left.target, appeal);
      if (appeal > Math.min(limit, Math.max(best.appeal, left.appeal))) continue;
      const pairs = repertoire.between(thing);
      for (const tool of held) if (tool !== thing) consider(pairs(tool), isOfRoom);
    }
    consider(repertoire.nounless, false);
    this.leftovers.set(room, left);
    return best;
  }
}
