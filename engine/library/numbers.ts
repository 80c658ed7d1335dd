export const LEAST_SEED: number = -(2 ** 31);
export const GREATEST_SEED: number = 2 ** 32 - 1;

/** Callers in plain JavaScript have no type checker, and a wrong number would otherwise play on in silence. */
export function checkWholeNumber(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`\`${name}\` must be a whole number from ${least} to ${most}, and is ${String(value)}.`);
}
