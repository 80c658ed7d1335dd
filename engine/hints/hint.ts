/** Each asking tells a little more. */
export const HINT_STEPS = ['where', 'what', 'how'] as const;

export type HintStep = (typeof HINT_STEPS)[number];

/** The author's own wording, by a milestone's id. */
export type HintTexts = Readonly<Record<string, Readonly<Partial<Record<HintStep, string>>>>>;

export interface Hint {
  readonly text: string;
  /** What it offers to type for the player: the last step's commands, or the way back to a game that can be won. */
  readonly offer?: { readonly label: string; readonly input: string };
}

/** Answers HINT without holding the page. */
export type Hinter = () => Promise<Hint>;
