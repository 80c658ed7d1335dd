/** A costly test runs on fewer seeds, samples or dialects unless `THOROUGH` is set, as it is in CI. */
export const sized = <T>(usual: T, thorough: T) => (process.env.THOROUGH ? thorough : usual);

export const firstOrAll = <T>(cases: readonly T[]) => sized(cases.slice(0, 1), cases);

/** How many random cases a test tries. `FUZZ_RUNS` asks for a longer run. */
export const fuzzRuns = (usual: number, thorough = usual) => Number(process.env.FUZZ_RUNS ?? sized(usual, thorough));

export const fuzzSeed = (usual = 0) => Number(process.env.FUZZ_SEED ?? usual);
