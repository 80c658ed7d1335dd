import type { Turn } from '../audit/lists';
import { spell } from '../audit/witness';
import type { Program } from '../compiler/program/program';
import { createNarrator, SILENT } from '../runtime/events';
import { ENDINGS, World } from '../runtime/game';
import { loadGame } from '../runtime/load';
import { Session } from '../runtime/session';
import { open, perform } from '../runtime/turn';
import { Dice } from './dice';
import { Explorer } from './explorer';
import { createGuided, type GuideStep } from './guided';
import { type Progress, ProgressWatch } from './progress';
import { Repertoire } from './repertoire';
import { Senses } from './senses';
import type { PlayerKind } from './settings';
import { createWanderer, type Player } from './wanderer';

/** All that decides how a run goes, besides its seed. It is plain data, for workers. */
export interface Setup {
  readonly program: Program;
  readonly player: PlayerKind;
  readonly turns: number;
  readonly stray: number;
  readonly guide: readonly GuideStep[];
  readonly capabilities?: readonly string[] | undefined;
}

export interface SimulatedRun extends Progress {
  /** Of both the story's chance and the player's. */
  readonly seed: number;
  /** The turns that were taken in each room, by its id. */
  readonly rooms: ReadonlyMap<number, number>;
}

const PLAYERS: Readonly<Record<PlayerKind, (senses: Senses, dice: Dice, setup: Setup) => Player>> = {
  wanderer: createWanderer,
  explorer: (senses, dice) => new Explorer(senses, dice),
  guided: (senses, dice, { guide, stray }) => createGuided(senses, dice, guide, stray),
};

/** Plays a story on the real engine. Each run depends on its seed alone, so runs can be shared out in any way. */
export class Simulation {
  private readonly repertoire: Repertoire;

  constructor(private readonly setup: Setup) {
    this.repertoire = new Repertoire(loadGame(setup.program, { capabilities: setup.capabilities }));
  }

  run(seed: number, onTurn?: (turn: Turn, room: number) => void): SimulatedRun {
    const { repertoire, setup } = this;
    const world = new World(repertoire.game, seed);
    const [senses, watch, rooms] = [new Senses(repertoire, world), new ProgressWatch(world), new Map<number, number>()];
    const player = PLAYERS[setup.player](senses, new Dice(seed), setup);
    const opening = createNarrator();
    open(world, opening);
    senses.look(opening.events);
    watch.note(0);
    let turns = 0;
    while (turns < setup.turns && !world.is(world.game.ending)) {
      const { turn, isNew } = player.choose();
      const narrator = isNew && senses.wantsText ? createNarrator() : SILENT;
      world.journal.length = 0;
      const succeeded = perform(world, turn, narrator);
      if (world.is(world.game.ending) && ENDINGS[world.get(world.game.ending) - 1] !== 'win' && player.takesBack?.()) {
        world.rollBack(0);
        continue;
      }
      rooms.set(senses.room.id, (rooms.get(senses.room.id) ?? 0) + 1);
      onTurn?.(turn, senses.room.id);
      senses.look(narrator.events);
      watch.note(++turns);
      player.learn?.(succeeded);
    }
    return { ...watch.after(turns), seed, rooms };
  }

  /** A run as it would be typed. It stops short at a command that no words could tell from another. */
  commandsOf(seed: number): { readonly commands: string[]; readonly score: number; readonly isWhole: boolean } {
    const [{ game }, turns] = [this.repertoire, [] as Turn[]];
    const { gains } = this.run(seed, (turn) => turns.push(turn));
    const session = new Session(game, { seed });
    session.start();
    const commands: string[] = [];
    for (const turn of turns) {
      const text = session.isOver ? undefined : spell(session.world, turn);
      if (text === undefined) break;
      commands.push(text);
      session.send(text);
    }
    const score = session.world.get(game.score);
    const isWhole = commands.length === turns.length && score === totalOf(game.program, gains);
    return { commands, score, isWhole };
  }
}

export const totalOf = ({ scores }: Program, gains: Progress['gains']): number =>
  gains.reduce((sum, [, score]) => sum + (scores[score]?.worth ?? 0), 0);
