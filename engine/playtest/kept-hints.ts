import type { Session } from '../runtime/session';

interface Told {
  /** How many lines of input came before the one that asked. */
  readonly step: number;
  readonly text: string;
}

/** The hints of one replay. Each is a search, so those that an earlier replay gave are repeated as they were. */
export class KeptHints {
  private readonly told: Told[] = [];
  private readonly earlier: readonly Told[];

  /** The first `sharedSteps` lines of input are those of the replay `before`. */
  constructor(
    private readonly search: (session: Session) => string,
    before: KeptHints | undefined,
    sharedSteps: number,
  ) {
    const known = before ? [...before.told, ...before.earlier.slice(before.told.length)] : [];
    this.earlier = known.filter(({ step }) => step < sharedSteps);
  }

  answer(session: Session, step: number): string {
    const earlier = this.earlier[this.told.length];
    const text = earlier?.step === step ? earlier.text : this.search(session);
    this.told.push({ step, text });
    return text;
  }
}
