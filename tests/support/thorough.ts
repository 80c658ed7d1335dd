/** A costly test runs on fewer seeds, samples or dialects unless `THOROUGH` is set, as it is in CI. */
export const sized = <T>(usual: T, thorough: T) => (process.env.THOROUGH ? thorough : usual);

export const firstOrAll = <T>(cases: readonly T[]) => sized(cases.slice(0, 1), cases);
