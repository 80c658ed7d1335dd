import { gotOf, type Kind, MOST_SEATS, type Pool, type Shape, type Step, STEPS_PER_CHAPTER, wantOf } from './kinds';

/** What the game answers. Seat 0 is this machine. */
export interface WorldPort {
  /** A count, a mask, or 1 or 0. */
  value(kind: number, param: number, seat: number): number;
  party?(): boolean;
  present?(seat: number): boolean;
}

export type Fact =
  | { readonly what: 'met'; readonly chapter: number; readonly step: number }
  | { readonly what: 'chapter'; readonly chapter: number };

/** An arc: chapters of steps, each a question about the present state. It never learns what a kind measures. */
export class Steps {
  current = 0;
  /** A bit for each step of the current chapter that has ticked. */
  doneMask = 0;
  private chapters: Step[][] = [];
  private shares: (readonly number[] | undefined)[] = [];
  private queue: Fact[] = [];

  constructor(
    readonly kinds: readonly Kind[],
    readonly port: WorldPort,
    readonly seats: number = MOST_SEATS,
  ) {}

  shape(kind: number): Shape {
    return this.kindAt(kind).shape;
  }

  pool(kind: number): Pool {
    return this.kindAt(kind).pool;
  }

  shows(kind: number): boolean {
    return this.kindAt(kind).shows;
  }

  /** Whether this machine meets a step alone. */
  evaluate(step: Step): boolean {
    return this.meets(step, this.port.value(step.kind, step.param, 0));
  }

  /** This machine's count, or -1 where none is shown. */
  got(step: Step): number {
    return this.gotFrom(step, this.port.value(step.kind, step.param, 0));
  }

  want({ kind, param, need }: Step): number {
    return wantOf(this.shape(kind), param, need);
  }

  /** This machine's share: a mask, a count, 1 or 0, or nothing for the world's. */
  mine(step: Step): number {
    const pool = this.pool(step.kind);
    if (pool === 'world') return 0;
    return pool === 'any' || pool === 'each' ? Number(this.evaluate(step)) : this.port.value(step.kind, step.param, 0);
  }

  /** The verdict from shares already pooled: `have` of `players` meet it alone. */
  from(step: Step, pooled: number, players: number, have: number): boolean {
    const pool = this.pool(step.kind);
    if (pool === 'world') return this.evaluate(step);
    if (pool === 'any') return have > 0;
    return pool === 'each' ? players > 0 && have >= players : this.meets(step, pooled);
  }

  gotFrom({ kind, param }: Step, pooled: number): number {
    return this.shows(kind) ? gotOf(this.shape(kind), param, pooled) : -1;
  }

  clearArc(): void {
    this.chapters = [];
    this.setCurrent(0);
  }

  addChapter(): number {
    return this.chapters.push([]) - 1;
  }

  /** False where there is no chapter, or it is full. */
  add(step: Step): boolean {
    const chapter = this.chapters.at(-1);
    return chapter !== undefined && chapter.length < STEPS_PER_CHAPTER && chapter.push(step) > 0;
  }

  get count(): number {
    return this.chapters.length;
  }

  stepsIn(chapter: number): readonly Step[] {
    return this.chapters[chapter] ?? [];
  }

  isDone(step: number): boolean {
    return (this.doneMask & (1 << step)) !== 0;
  }

  get finished(): boolean {
    return this.current >= this.count;
  }

  /** Opens a chapter outright, with nothing ticked and no shares. */
  setCurrent(chapter: number): void {
    this.current = chapter;
    this.doneMask = 0;
    this.resetParty();
  }

  setDone(mask: number): void {
    this.doneMask = mask;
  }

  /** Ticks each step newly met, and opens the next chapter once all are. Says whether anything changed. */
  check(): boolean {
    if (this.finished) return false;
    const [chapter, before, { length }] = [this.current, this.doneMask, this.stepsIn(this.current)];
    for (let step = 0; step < length; step++) {
      if (this.isDone(step) || !this.met(step)) continue;
      this.doneMask |= 1 << step;
      this.queue.push({ what: 'met', chapter, step });
    }
    if (this.doneMask !== (1 << length) - 1) return this.doneMask !== before;
    this.queue.push({ what: 'chapter', chapter });
    this.setCurrent(chapter + 1);
    return true;
  }

  /** A step of any chapter, against this machine. */
  checkAt(chapter: number, index: number): boolean {
    const step = this.stepsIn(chapter)[index];
    return step !== undefined && this.evaluate(step);
  }

  /** Whether an open step of the current chapter asks for this kind, and this param unless it is negative. */
  wants(kind: number, param = -1): boolean {
    return this.stepsIn(this.current).some(
      (step, at) => !this.isDone(at) && step.kind === kind && (param < 0 || step.param === param),
    );
  }

  myShares(): number[] {
    return this.stepsIn(this.current).map((step) => this.mine(step));
  }

  /** A teammate's shares. Those about another chapter are ignored. */
  share(seat: number, chapter: number, shares: readonly number[]): void {
    if (chapter === this.current && seat > 0 && seat < this.seats) this.shares[seat] = [...shares];
  }

  shareOf(seat: number, index: number): number {
    const step = this.stepsIn(this.current)[index];
    return seat === 0 && step ? this.mine(step) : (this.shares[seat]?.[index] ?? 0);
  }

  leave(seat: number): void {
    this.shares[seat] = undefined;
  }

  resetParty(): void {
    if (this.shares.length > 0) this.shares = [];
  }

  /** The party's verdict on a step of the current chapter. */
  met(index: number): boolean {
    const step = this.stepsIn(this.current)[index];
    if (!step || !this.port.party?.()) return step !== undefined && this.evaluate(step);
    return this.from(step, this.pooled(step, index), this.players(), this.each(index));
  }

  partyGot(index: number): number {
    const step = this.stepsIn(this.current)[index];
    if (!step) return -1;
    return ['sum', 'max', 'or'].includes(this.pool(step.kind))
      ? this.gotFrom(step, this.pooled(step, index))
      : this.got(step);
  }

  players(): number {
    return this.taken().length;
  }

  /** How many seats have a share of the step. */
  each(index: number): number {
    return this.players() - this.lacking(index).length;
  }

  lacking(index: number): number[] {
    return this.taken().filter((seat) => this.shareOf(seat, index) === 0);
  }

  /** Hands over the facts gathered since the last call. */
  takeFacts(): Fact[] {
    return this.queue.splice(0);
  }

  reset(): void {
    this.clearArc();
    this.queue = [];
  }

  private kindAt(index: number): Kind {
    const kind = this.kinds[index];
    if (!kind) throw new RangeError(`A step is of kind ${index}, and there are only ${this.kinds.length} kinds.`);
    return kind;
  }

  private meets(step: Step, value: number): boolean {
    return gotOf(this.shape(step.kind), step.param, value) >= this.want(step);
  }

  private taken(): number[] {
    return this.port.party?.()
      ? Array.from({ length: this.seats }, (_, seat) => seat).filter((seat) => this.port.present?.(seat) ?? seat === 0)
      : [0];
  }

  private pooled(step: Step, index: number): number {
    const shares = this.taken().map((seat) => this.shareOf(seat, index));
    const pool = this.pool(step.kind);
    return pool === 'max'
      ? Math.max(...shares)
      : shares.reduce((all, share) => (pool === 'or' ? all | share : all + share), 0);
  }
}
