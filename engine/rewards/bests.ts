const BESTS_VERSION = 1;

/** Anything that keeps text by key. Either call may throw. */
export interface KeyStore {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export interface Best {
  readonly score: number;
  readonly stars: number;
  /** The keys of the routes found. */
  readonly routes: readonly string[];
}

function isRouteKey(key: unknown): boolean {
  const parts: unknown = JSON.parse(String(key));
  return (
    Array.isArray(parts) &&
    parts.length > 0 &&
    parts.every((part, at) => typeof part === 'string' || (at === 0 && part === null))
  );
}

/** One story's personal best. Where storage refuses, it lasts for the visit. A newer record is never written over. */
export class Bests {
  private remembered: Best | undefined;

  constructor(
    private readonly store: KeyStore,
    private readonly key: string,
  ) {}

  get(): Best | undefined {
    const stored = this.read();
    return stored === 'newer' || !stored ? this.remembered : merge(stored, this.remembered);
  }

  record(run: Best): Best {
    const best = (this.remembered = merge(run, this.get()));
    try {
      if (this.read() !== 'newer') this.store.setItem(this.key, JSON.stringify({ version: BESTS_VERSION, ...best }));
    } catch {
      // The player loses history, never the game.
    }
    return best;
  }

  private read(): Best | 'newer' | undefined {
    try {
      const { version, score, stars, routes } = JSON.parse(this.store.getItem(this.key) ?? '{}') as Partial<Best> & {
        version?: number;
      };
      if (Number(version) > BESTS_VERSION) return 'newer';
      return version === BESTS_VERSION &&
        typeof score === 'number' &&
        stars !== undefined &&
        [0, 1, 2, 3].includes(stars) &&
        Array.isArray(routes) &&
        routes.every(isRouteKey)
        ? { score, stars, routes }
        : undefined;
    } catch {
      return undefined;
    }
  }
}

function merge(one: Best, other: Best | undefined): Best {
  return {
    score: Math.max(one.score, other?.score ?? 0),
    stars: Math.max(one.stars, other?.stars ?? 0),
    routes: [...new Set([...(other?.routes ?? []), ...one.routes])],
  };
}
