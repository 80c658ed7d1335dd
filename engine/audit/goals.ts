import type { Site } from '../compiler/program/ids';
import { statementsOf } from '../compiler/program/walk';
import { ENDING_OF, type EndingKind, isEndingStatement } from '../runtime/events';
import type { Game } from '../runtime/game';

/** What an audit asks about a story, besides the win. */

export interface Goal {
  readonly kind: 'room' | 'score' | 'rank' | 'step';
  readonly name: string;
  readonly site: Site;
  /** A room's id, or a score's or a rank's place in its list. */
  readonly index: number;
}

export interface EndingSite {
  readonly site: Site;
  readonly kind: EndingKind;
  readonly phrase: string | null;
}

/** What is said of each kind of goal that cannot be had. */
/** A score's id has its owner first: “vine.fruited”. */
export const scoreInWords = (id: string): string =>
  `“${id}”`.replace(/^“(?:action\.|trait\.)?(.+)\.([^.]+)”$/, '“$2” ($1)');

export const OUT_OF_REACH: Readonly<Record<Goal['kind'], { code: string; says: (name: string) => string }>> = {
  room: { code: 'room-unreachable', says: (name) => `The player can never get to “${name}”.` },
  score: { code: 'score-never-awarded', says: (name) => `No play earns the score ${scoreInWords(name)}.` },
  rank: { code: 'rank-out-of-reach', says: (name) => `No play reaches the rank “${name}”.` },
  step: { code: 'step-out-of-reach', says: (name) => `No play ticks the step “${name}”.` },
};

export function goalsOf({ program: { entities, scores, ranks, arcs } }: Game): Goal[] {
  const steps = arcs.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.steps));
  return [
    ...entities.flatMap(({ kind, name, site }, index): Goal[] =>
      kind === 'room' ? [{ kind, name, site, index }] : [],
    ),
    ...scores.map(({ id, site }, index): Goal => ({ kind: 'score', name: id, site, index })),
    ...(ranks?.rungs ?? []).map(({ name, site }, index): Goal => ({ kind: 'rank', name, site, index })),
    ...steps.map(({ title, site }, index): Goal => ({ kind: 'step', name: title, site, index })),
  ];
}

export function endingsOf(game: Game): EndingSite[] {
  const { program } = game;
  const said = statementsOf(program)
    .filter(isEndingStatement)
    .map(({ site, kind, phrase }): EndingSite => ({ site, kind: ENDING_OF[kind], phrase: phrase ?? null }));
  const barriers = program.entities
    .flatMap(({ barriers: own, passages = [] }) => [...own, ...passages.flatMap((passage) => passage.barriers)])
    .filter(({ kind }) => kind === 'deadly');
  return [
    ...new Map(said.map((ending) => [ending.site, ending])).values(),
    ...barriers.map(({ site, phrase }): EndingSite => ({ site, kind: 'death', phrase })),
    ...(program.hunger?.fatal === undefined
      ? []
      : [{ site: program.hunger.site, kind: 'death' as const, phrase: null }]),
  ];
}
