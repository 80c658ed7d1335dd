import type { Conventions } from '../program/program';
import type { Analysis } from './analysis';

export function conventionsOf({ dialect }: Pick<Analysis, 'dialect'>): Conventions {
  const [old, four] = [dialect === '3.3', dialect >= '4.1'];
  return {
    openingTakesTurn: !four,
    turnRulesNeedPresence: old,
    movingPlayerArrives: !old,
    enteringMeansBoarding: !old,
    rulesImplyTraits: four,
    peopleAct: !old,
    hasChord4Actions: four,
    endingStopsClock: four,
    storyTicksFirst: four,
    printsManner: four,
    emitSpeaks: !four,
  };
}
