import type { FORCES } from '../../language/character-words';
import type { World } from '../game';
import { stateOf } from '../rules/values';
import { burden, feelingOf } from './mind';
import { MOOD_SCALE, type Person } from './person';

interface Pull {
  readonly force: (typeof FORCES)[number];
  readonly strength: number;
  readonly isForTelling: boolean;
}

const DUTY = 0.7;
const LEAST_PULL = 0.2;

function pullsOn(world: World, person: Person): Pull[] {
  const { keepsConfidences, answersHonestly } = person.character;
  const dread = (world.get(person.arousal) * Math.max(0, -world.get(person.valence))) / MOOD_SCALE ** 2;
  const love = feelingOf(world, person, world.player) / 100;
  const pulls: Pull[] = [
    { force: 'fear', strength: Math.max(world.get(person.threat) / 100, dread), isForTelling: true },
    { force: 'duty', strength: keepsConfidences ? DUTY : 0, isForTelling: false },
    { force: 'duty', strength: answersHonestly ? DUTY : 0, isForTelling: true },
    { force: 'love', strength: Math.abs(love), isForTelling: love > 0 },
  ];
  return pulls.filter(({ strength }) => strength >= LEAST_PULL).sort((a, b) => b.strength - a.strength);
}

/** Whether a person tells what was confided to them. A duty that loses weighs on them. */
export function tellsConfidence(world: World, person: Person): boolean {
  const pulls = pullsOn(world, person);
  const [urge, scruple] = [true, false].map((side) => pulls.find(({ isForTelling }) => isForTelling === side));
  const duties = pulls.filter(({ force }) => force === 'duty');
  if (!scruple) return true;
  if (!urge || duties.length > 1) return false;
  const { temperaments } = person.character;
  const state = stateOf(world, person.thing);
  const temperament = temperaments.find((one) => one.state === state) ?? temperaments.find((one) => !one.state);
  const forces = [urge.force, scruple.force];
  const pair = temperament?.pairs.find(({ over, under }) => forces.includes(over) && forces.includes(under));
  const tells = pair ? pair.over === urge.force : urge.strength > scruple.strength;
  if (duties.some(({ isForTelling }) => isForTelling !== tells)) burden(world, person);
  return tells;
}
