import type { CastStatement } from '../../compiler/program/rules';
import { valueOfFeeling } from '../../language/character-words';
import type { Effect, World } from '../game';
import { holderOf } from '../scope';
import { barrierOn } from '../travel';
import { deliver } from './lines';
import type { Person } from './person';
import { closeScene, noteMove, partnerOf } from './scenes';
import type { Stage } from './stage';

function hasWayOut(world: World, { thing }: Person): boolean {
  const ways = [...(holderOf(world, thing)?.ways.values() ?? [])];
  return ways.some((way) => way.to && !world.is(way.door?.locked ?? -1) && !barrierOn(world, thing, way));
}

function leave(stage: Stage, world: World, speaker: Person): void {
  if (world.get(speaker.partner) === world.player && hasWayOut(world, speaker)) takeLeave(stage, world, speaker);
}

export function takeLeave(stage: Stage, world: World, speaker: Person): void {
  const parting = speaker.rows.greetings.find(({ greeting }) => greeting.occasion === 'on leaving');
  // A greeting that itself leaves must find the scene closed.
  closeScene(stage, world, speaker);
  if (parting)
    deliver(stage, world, parting, { speaker, saysFirstOnly: false, isToPlayer: true, held: stage.delivery?.held });
}

function effectOnPerson(stage: Stage, statement: CastStatement): (world: World, person: Person) => void {
  switch (statement.kind) {
    case 'change-mood':
      return (world, { valence, arousal, home }) => {
        const point = stage.moods.get(statement.mood) ?? home;
        world.set(valence, point.valence);
        world.set(arousal, point.arousal);
      };
    case 'change-feeling':
      for (const person of stage.people) person.feelingToward(statement.toward);
      return (world, { feelings }) =>
        world.set(feelings.get(statement.toward) ?? -1, valueOfFeeling(statement.feeling));
    case 'then-asks':
      return (world, person) => {
        world.set(person.question, person.character.exchanges.findIndex(({ key }) => key === statement.exchange) + 1);
        noteMove(stage, world, person);
      };
    case 'leave':
      return (world, person) => leave(stage, world, person);
    case 'hold-tongue':
      return () => undefined;
  }
}

function whyNoQuestion(stage: Stage, world: World): string {
  const other = world.game.things[partnerOf(stage, world, world.player)];
  return `question lost: ${other ? `the talk with ${other.name} has not ended` : 'no talk with the player is open'}`;
}

export function compileCastStatement(stage: Stage, statement: CastStatement): Effect {
  const effect = effectOnPerson(stage, statement);
  return (world, { it }) => {
    const person = stage.personOf(it?.id);
    if (!person) return;
    const isLost = statement.kind === 'then-asks' && world.get(person.partner) !== world.player;
    if (!isLost) effect(world, person);
    if (!world.narrator.explains) return;
    const why = { kind: 'why', site: statement.site, entity: it?.id } as const;
    world.tell(
      isLost ? { ...why, outcome: 'skipped', remark: whyNoQuestion(stage, world) } : { ...why, outcome: 'ran' },
    );
  };
}
