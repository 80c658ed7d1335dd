import { mix } from '../runtime/state/chance';

/** A simulated player's own chance, apart from the story's. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to 1. */
  roll(): number {
    return mix(mix(this.seed) + Math.imul(++this.rolls, 0x9e3779b1)) / 2 ** 32;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.roll() * items.length)];
  }
}
