/** The closed vocabularies of Chord's character layer, with the numbers behind them. */

export interface MoodPoint {
  readonly valence: number;
  readonly arousal: number;
}

const point = (valence: number, arousal: number): MoodPoint => ({ valence, arousal });

/** Where two are equally near, the earlier holds. */
export const STOCK_MOODS: ReadonlyMap<string, MoodPoint> = new Map([
  ['calm', point(0.3, 0.1)],
  ['content', point(0.5, 0.2)],
  ['cheerful', point(0.8, 0.5)],
  ['nervous', point(-0.3, 0.5)],
  ['anxious', point(-0.4, 0.7)],
  ['panicked', point(-0.7, 0.95)],
  ['angry', point(-0.6, 0.7)],
  ['furious', point(-0.9, 0.95)],
  ['sad', point(-0.5, 0.2)],
  ['grieving', point(-0.8, 0.3)],
  ['suspicious', point(-0.3, 0.4)],
  ['confused', point(-0.2, 0.3)],
  ['resigned', point(-0.4, 0.1)],
]);

export const USUAL_MOOD = 'calm';

/** What is left after a turn of the gap between a mood and the person's usual one. */
export const MOOD_FADING = 0.85;

/** The stock moods, and then a story's own. */
export function moodsWith(own: readonly (MoodPoint & { readonly name: string })[]): Map<string, MoodPoint> {
  return new Map([
    ...STOCK_MOODS,
    ...own.filter(({ name }) => !STOCK_MOODS.has(name)).map((mood) => [mood.name, mood] as const),
  ]);
}

export function nearestMood(moods: ReadonlyMap<string, MoodPoint>, { valence, arousal }: MoodPoint): string {
  let [nearest, least] = ['', Infinity];
  for (const [name, mood] of moods) {
    const distance = (mood.valence - valence) ** 2 + (mood.arousal - arousal) ** 2;
    if (distance < least) [nearest, least] = [name, distance];
  }
  return nearest;
}

export const MOOD_SHIFTS = {
  restless: point(0, 0.25),
  stiller: point(0, -0.25),
  darker: point(-0.3, 0),
  brighter: point(0.3, 0),
} as const;

/** A word for a stretch of numbers, which ends at `top`. */
export interface Band<Word extends string = string> {
  readonly word: Word;
  readonly top: number;
}

/** `value` is what the word sets. */
export const FEELINGS = [
  { word: 'despises', value: -95, top: -90 },
  { word: 'hates', value: -80, top: -70 },
  { word: 'dislikes', value: -60, top: -50 },
  { word: 'wary of', value: -30, top: -20 },
  { word: 'neutral', value: 0, top: 10 },
  { word: 'likes', value: 40, top: 50 },
  { word: 'trusts', value: 60, top: 70 },
  { word: 'devoted to', value: 90, top: 100 },
] as const;

/** Two people are allies if both feel more than this for someone. */
export const ALLIANCE = 50;

export const valueOfFeeling = (feeling: string): number => FEELINGS.find(({ word }) => word === feeling)?.value ?? 0;

export const THREATS = [
  { word: 'safe', top: 10 },
  { word: 'uneasy', top: 30 },
  { word: 'wary', top: 50 },
  { word: 'threatened', top: 70 },
  { word: 'cornered', top: 85 },
  { word: 'desperate', top: 100 },
] as const;

/** Pressure is counted in quarters, since an untroubled person gains a quarter as much. */
export const PRESSURE_UNIT = 4;
export const PRESSURES = [
  { word: 'clear', top: 30 * PRESSURE_UNIT - 1 },
  { word: 'burdened', top: 70 * PRESSURE_UNIT - 1 },
  { word: 'breaking', top: 100 * PRESSURE_UNIT },
] as const;

/** By the turns since a topic was learned. */
export const RECENCIES = [
  { word: 'fresh', top: 1 },
  { word: 'recent', top: 8 },
  { word: 'stale', top: Infinity },
] as const;

/** By the turns since the last talk ended. */
export const ABSENCES = [
  { word: 'again so soon', top: 3 },
  { word: 'after a while', top: 30 },
  { word: 'after days', top: Infinity },
] as const;

export const REPETITIONS = [
  { word: 'once', top: 1 },
  { word: 'again', top: 2 },
  { word: 'many times', top: Infinity },
] as const;

export const wordsOfBands = <Word extends string>(bands: readonly Band<Word>[]): Word[] =>
  bands.map(({ word }) => word);

export function bandOf<Word extends string>(bands: readonly Band<Word>[], value: number): Word | undefined {
  return bands.find(({ top }) => value <= top)?.word;
}

export const PERSONALITY_WORDS = [
  'honest',
  'loyal',
  'cowardly',
  'paranoid',
  'cruel',
  'cunning',
  'curious',
  'stubborn',
  'generous',
  'vain',
  'devout',
  'impulsive',
  'remorseful',
  'untroubled',
] as const;

export const SOURCES = ['witnessed', 'told', 'inferred', 'assumed', 'hallucinated'] as const;
export const CONFIDENCES = ['uncertain', 'suspects', 'believes', 'certain'] as const;
export const FORCES = ['fear', 'desire', 'duty', 'honor', 'love'] as const;
export const INFLUENCE_MODES = ['passive', 'active'] as const;
export const INFLUENCE_RANGES = ['room', 'proximity', 'targeted'] as const;
export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;

/** The deeds that teach a topic to those who see them: as `define topic` names each, and as its topic ends. */
export const DEEDS = {
  harms: 'harmed',
  steals: 'stole',
  'betrays a confidence': 'betrayed a confidence',
} as const;

/** What `is` can ask of a topic or a thread. */
export const TOPIC_WORDS: readonly string[] = [...wordsOfBands(RECENCIES), 'concluded'];
