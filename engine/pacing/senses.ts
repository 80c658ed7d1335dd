import type { TurnEvent } from '../runtime/events';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import type { Move, Repertoire } from './repertoire';

/** What is round a simulated player, and what it has read. Every move that it is offered comes through here. */
export class Senses {
  room: Thing;
  /** What is in sight, but for the room and the player. */
  near: Thing[] = [];
  held: Thing[] = [];
  private unread: readonly string[];

  constructor(
    readonly repertoire: Repertoire,
    readonly world: World,
  ) {
    this.room = here(world);
    this.unread = repertoire.words;
  }

  /** Text is slow to make, and only of use while it could teach a word. */
  get wantsText(): boolean {
    return this.unread.length > 0;
  }

  get isOnFoot(): boolean {
    return this.world.get(this.world.player) === this.room.id;
  }

  look(events: readonly TurnEvent[]): void {
    const { world } = this;
    for (const event of events) {
      if (event.kind !== 'text') continue;
      const text = event.text.toLowerCase();
      if (this.unread.some((word) => text.includes(word)))
        this.unread = this.unread.filter((word) => !text.includes(word));
    }
    const player = playerOf(world);
    this.room = here(world);
    this.near = inScope(world, player).filter((thing) => thing.kind !== 'room' && thing !== player);
    this.held = this.near.filter(({ id }) => world.get(id) === player.id);
  }

  sees(id: number | undefined): boolean {
    return (
      id === undefined || id === this.world.player || id === this.room.id || this.near.some((one) => one.id === id)
    );
  }

  allows({ command, word, isSensible }: Move): boolean {
    if (word !== undefined && this.unread.includes(word)) return false;
    return this.sees(command.second) && (isSensible?.(this.world) ?? true);
  }

  get ways(): readonly Move[] {
    return this.isOnFoot ? this.repertoire.waysFrom(this.room) : this.repertoire.waysOut;
  }
}
