import type { Finding } from '../../engine/audit/report';
import type { Tone } from '../../engine/graphs/board';

const LOOKS: Readonly<Record<string, readonly [label: string, tone: Tone]>> = {
  unwinnable: ['Not winnable', 'danger'],
  'no-win': ['No way to win yet', 'neutral'],
  'dead-end': ['Dead end', 'danger'],
  'step-missable': ['Can be missed', 'warning'],
  'deadline-slack': ['Deadline', 'neutral'],
  'order-broken': ['Can be skipped', 'warning'],
  'promise-dropped': ['Wire dropped', 'neutral'],
  'phrase-never-said': ['Never said', 'warning'],
  'rule-never-fires': ['Never fires', 'warning'],
  'scores-exclusive': ['Either, not both', 'warning'],
};

export function looksOf({ code, isMeant }: Finding): { label: string; tone: Tone } {
  const [label, tone] = LOOKS[code] ?? ['Out of reach', 'warning'];
  return isMeant ? { label: `${label}, as meant`, tone: 'neutral' } : { label, tone };
}
