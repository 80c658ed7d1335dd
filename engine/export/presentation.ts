import type { HintTexts } from '../hints/hint';

/** How a published game looks and what it offers. Like the rewards, it lives in the project's settings. */

export const THEMES = ['automatic', 'paper', 'night', 'sea', 'terminal'] as const;
export const FACES = ['serif', 'sans', 'mono'] as const;
/** Names in the prose that can be tapped, and the panels beside it. */
export const TOUCH_AIDS = ['names', 'compass', 'inventory', 'steps', 'map'] as const;

export type TouchAid = (typeof TOUCH_AIDS)[number];

export interface Presentation {
  readonly theme: (typeof THEMES)[number];
  readonly face: (typeof FACES)[number];
  /** The path of an image of the project's, for the title screen. */
  readonly cover: string | undefined;
  readonly touch: Readonly<Record<TouchAid, boolean>>;
  readonly hints: boolean;
  readonly hintTexts: HintTexts;
}

export const DEFAULT_PRESENTATION: Presentation = {
  theme: 'automatic',
  face: 'serif',
  cover: undefined,
  touch: { names: true, compass: true, inventory: true, steps: true, map: true },
  hints: true,
  hintTexts: {},
};
