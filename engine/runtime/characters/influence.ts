import type { Influence } from '../../compiler/program/cast';
import type { Thing, World } from '../game';
import { sayPhrase } from '../narration/phrases';
import { frameFor } from '../rules/frame';
import type { Person } from './person';
import { areTogether, type Stage } from './stage';

/** An influence only ever prints, so a silent turn leaves it out. */
export function bindInfluences(stage: Stage): (world: World) => void {
  const everyone = stage.game.things.filter(({ kind }) => kind === 'person');
  const bound = stage.people.flatMap((source) =>
    source.character.influences.map((influence) => ({
      source,
      influence,
      holds: everyone
        .filter((target) => target !== source.thing)
        .map((target) => ({
          target,
          slot: source.allocate(`${influence.name} on ${target.name}`, 'hold', { role: 'wording', holds: 'flag' }),
        })),
    })),
  );
  const say = (world: World, { thing }: Person, { phrases }: Influence, moment: string): void => {
    const line = phrases.find((one) => one.moment === moment);
    if (line) sayPhrase(world, line.phrase, frameFor(world, thing), 'phrase', line.site);
  };
  const resists = ({ id }: Thing, source: Person, { name }: Influence): boolean =>
    stage
      .personOf(id)
      ?.character.resists.some(({ influence, except }) => influence === name && except !== source.thing.id) === true;
  return (world) => {
    if (!world.speaks) return;
    for (const { source, influence, holds } of bound)
      for (const { target, slot } of holds) {
        if (!world.is(slot) || areTogether(world, target.id, source.thing.id)) continue;
        world.set(slot, 0);
        if (areTogether(world, target.id, world.player)) say(world, source, influence, 'expired');
      }
    for (const { source, influence, holds } of bound) {
      const isActive = source.thing.id !== world.player;
      const begun = holds.filter(
        ({ target, slot }) => isActive && !world.is(slot) && areTogether(world, target.id, source.thing.id),
      );
      for (const { slot } of begun) world.set(slot, 1);
      if (!areTogether(world, source.thing.id, world.player)) continue;
      const resisters = begun.filter(({ target }) => resists(target, source, influence));
      for (let left = resisters.length; left > 0; left--) say(world, source, influence, 'resisted');
      if (begun.length > resisters.length) say(world, source, influence, 'witnessed');
    }
  };
}
