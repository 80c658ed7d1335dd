import type { Site } from '../../compiler/program/ids';
import { capitalize, spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { World } from '../../runtime/game';
import type { Slot } from '../../runtime/state/slots';
import {
  any,
  type Atom,
  atomOf,
  either,
  FALSE,
  type Formula,
  later,
  lazy,
  noted,
  require,
  type Script,
  set,
  type Variable,
} from './logic';

/** A range of at most this many numbers has a value for each. */
const MOST_EXACT = 12;

interface Band {
  readonly atom: Atom;
  readonly least: number;
  readonly most: number;
}

/** A number, as the ranges that the story's comparisons cut it into. They are fixed when first asked for. */
export class Counter {
  private readonly variable: Variable;
  private readonly start: number;
  /** The numbers at which a range begins. */
  private readonly cuts = new Set<number>();
  /** How far it can ever rise, and fall. */
  private readonly travel = { up: 0, down: 0 };
  private known: Band[] | undefined;
  private readonly called: string;
  private readonly site: Site | undefined;

  constructor(
    world: World,
    slot: Slot,
    private readonly min: number,
    private readonly max: number,
  ) {
    const { name, site } = world.game.slots.describe(slot);
    this.called = quote(spacedKey(name.replace(/^.*\.(counter|field) /, '')));
    [this.start, this.site] = [world.get(slot), site];
    const words = (value: number): ReturnType<Variable['words']> => ({
      comes: `${capitalize(this.called)} comes to ${value}`,
      never: `Nothing brings ${this.called} to ${value}.`,
      site,
    });
    this.variable = { atoms: new Map(), isLasting: false, words };
  }

  private clamped(value: number): number {
    return Math.max(this.min, Math.min(this.max, value));
  }

  private get bands(): readonly Band[] {
    if (this.known) return this.known;
    const least = Math.min(this.start, this.clamped(this.start - this.travel.down));
    const most = Math.max(this.start, this.clamped(this.start + this.travel.up));
    const cuts = most - least < MOST_EXACT ? Array.from({ length: most - least }, (_, at) => least + at + 1) : [];
    const inside = [...cuts, ...this.cuts, this.start, this.start + 1].filter((cut) => least < cut && cut <= most);
    const starts = [...new Set([least, ...inside])].sort((a, b) => a - b);
    return (this.known = starts.map((from, at) => ({
      atom: atomOf(this.variable, from),
      least: from,
      most: (starts[at + 1] ?? most + 1) - 1,
    })));
  }

  private meeting(least: number, most: number): Band[] {
    return this.bands.filter((band) => band.least <= most && least <= band.most);
  }

  get starting(): Atom[] {
    return this.meeting(this.start, this.start).map(({ atom }) => atom);
  }

  test(least: number, most: number, wanted: boolean): Formula {
    for (const cut of [least, most + 1]) if (Number.isFinite(cut)) this.cuts.add(cut);
    return lazy(() => {
      const fitting = wanted
        ? this.meeting(least, most)
        : this.bands.filter((band) => band.least < least || band.most > most);
      if (fitting.length > 0) return any(fitting.map(({ atom }) => atom));
      return noted(FALSE, () => ({ says: this.boundsInWords(least), site: this.site }));
    });
  }

  private boundsInWords(wanted: number): string {
    const [lowest = 0, highest = 0] = [this.bands[0]?.least, this.bands.at(-1)?.most];
    if (lowest === highest) return `Nothing changes ${this.called}, which stays at ${lowest}.`;
    if (wanted <= highest) return `${this.called} never goes below ${lowest}.`;
    const reason = highest === this.max ? 'its upper bound' : 'all that the rules which raise it can add';
    return `${this.called} never goes above ${highest}, which is ${reason}.`;
  }

  /** `isOnce` where the statement can never run again. */
  add(amount: number, isOnce: boolean, site: Site): Script {
    if (amount !== 0) this.travel[amount > 0 ? 'up' : 'down'] += isOnce ? Math.abs(amount) : Infinity;
    return later(() =>
      either(
        this.bands.map(({ atom, least, most }) => {
          const reached = this.meeting(this.clamped(least + amount), this.clamped(most + amount));
          const ways = reached.map((band) => (band.atom === atom ? [] : set(band.atom, site)));
          return [...require(atom), ...(ways.length > 0 ? either(ways) : [])];
        }),
      ),
    );
  }

  /** With no `value`, any. */
  become(value: number | undefined, site: Site | undefined): Script {
    Object.assign(this.travel, { up: Infinity, down: Infinity });
    const exact = value === undefined ? undefined : this.clamped(value);
    if (exact !== undefined) this.cuts.add(exact).add(exact + 1);
    return later(() => either(this.meeting(exact ?? -Infinity, exact ?? Infinity).map(({ atom }) => set(atom, site))));
  }
}
