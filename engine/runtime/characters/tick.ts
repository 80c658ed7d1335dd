import type { Initiative } from '../../compiler/program/cast';
import type { BoundBranch, Tick, World } from '../game';
import { frameFor } from '../rules/frame';
import { type BoundGoal, type Errands, pursue } from './goals';
import { gossip, type Grapevine } from './gossip';
import { bindInfluences } from './influence';
import { speakRow } from './lines';
import { ageKnowledge, fadeMood } from './mind';
import { observe, type Offence } from './observing';
import type { Person } from './person';
import { ageScene, closeScene, joinScene, longestAbsence, SCENE_LIFE } from './scenes';
import { areTogether, type Stage } from './stage';
import { carryOnThread } from './threads';

/** What modelled people do at the end of each turn. Each part goes through everyone before the next begins. */

function initiativeOn(
  world: World,
  { rows, thing }: Person,
  occasion: Initiative['occasion'],
): BoundBranch | undefined {
  const row = rows.initiative.find(
    ({ initiative, isReady }) => initiative.occasion === occasion && isReady(world, frameFor(world, thing)),
  );
  return row?.initiative.body.some(({ kind }) => kind === 'hold-tongue') ? undefined : row;
}

function answerOffences(stage: Stage, world: World, offences: readonly Offence[]): void {
  const witnesses = stage.beside(world, world.player);
  for (const person of stage.others(world))
    if (witnesses.includes(person) || world.get(person.partner) === world.player) closeScene(stage, world, person);
  for (const offence of offences)
    for (const witness of witnesses) {
      const row = initiativeOn(world, witness, `on ${offence}`);
      if (!row) continue;
      speakRow(stage, world, witness, row, joinScene(stage, world, witness, world.player) ? 'addressed' : 'unheard');
      break;
    }
}

/** In each scene that is due, the first party with a row for the occasion speaks. */
function seize(stage: Stage, world: World, occasion: Initiative['occasion'], isDue: (person: Person) => boolean): void {
  const taken: number[] = [];
  for (const person of stage.others(world)) {
    const partner = world.get(person.partner);
    const row = partner >= 0 && isDue(person) && !taken.includes(partner) && initiativeOn(world, person, occasion);
    if (!row) continue;
    taken.push(person.thing.id);
    speakRow(stage, world, person, row, 'aside');
  }
}

function playScenes(stage: Stage, world: World, offences: readonly Offence[], { speeches, walkers }: Errands): void {
  const people = stage.others(world);
  if (offences.length > 0) answerOffences(stage, world, offences);
  for (const speak of speeches) speak();
  for (const person of people)
    if (person.threads.length > 0 && areTogether(world, person.thing.id, world.player))
      carryOnThread(stage, world, person);
  seize(stage, world, 'when the subject changes', ({ subjectChanged }) => world.is(subjectChanged));
  seize(stage, world, 'on silence', ({ idle }) => world.get(idle) === SCENE_LIFE - 1);
  for (const person of people) {
    const partner = world.get(person.partner);
    const hasWalkedOff = walkers.includes(person) && partner >= 0 && !areTogether(world, person.thing.id, partner);
    if (hasWalkedOff || world.get(person.idle) >= SCENE_LIFE) closeScene(stage, world, person);
  }
}

export function characterTick(
  stage: Stage,
  goals: ReadonlyMap<Person, readonly BoundGoal[]>,
  grapevines: readonly Grapevine[],
): Tick {
  const influence = bindInfluences(stage);
  const ageing = stage.people.map((person) => [person, longestAbsence(person)] as const);
  return (world) => {
    for (const [person, mostAbsence] of ageing) {
      ageScene(world, person, mostAbsence);
      ageKnowledge(stage, world, person);
      fadeMood(world, person);
    }
    const offences = observe(stage, world);
    influence(world);
    const rumours: Errands['speeches'] = [];
    gossip(stage, world, grapevines, rumours);
    const errands: Errands = { speeches: [], walkers: [] };
    for (const [person, own] of goals) if (person.thing.id !== world.player) pursue(world, person, own, errands);
    errands.speeches.push(...rumours);
    playScenes(stage, world, offences, errands);
  };
}
