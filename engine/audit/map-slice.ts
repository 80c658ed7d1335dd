import { isRefusalStatement } from '../compiler/program/walk';
import type { Game } from '../runtime/game';
import { rulesOf } from '../runtime/load';
import type { Thing } from '../runtime/thing';
import { type Effect, EffectList } from './effects';
import { Footprint, readCondition } from './footprint';

/** What the map itself asks of a search, whatever the rules do. */

function countsScore({ program }: Game): boolean {
  return program.arcs.some(({ chapters }) =>
    chapters.some(({ steps }) =>
      steps.some(({ question }) => question.shape === 'count' && question.quantity.kind === 'score'),
    ),
  );
}

export function mapFootprint({ game, base }: EffectList, withScores: boolean): Footprint {
  const into = new Footprint();
  for (const slot of [
    game.ending,
    game.player,
    ...(withScores || countsScore(game) ? [game.score, ...game.earned] : []),
    ...game.arcs.flatMap(({ chapter, ticked }) => [chapter, ticked]),
  ])
    into.slots.add(slot);
  const hasDark = game.things.some(({ needsLight }) => needsLight);
  const isHungry = game.program.hunger?.fatal !== undefined;
  for (const thing of game.things) {
    const { entity, traits, kind } = thing;
    const context = { ...base, it: [thing], into };
    const isLight = traits['light-source'] ?? traits.flammable ?? traits['night-vision'];
    if (
      kind === 'room' ||
      kind === 'door' ||
      base.players.includes(thing) ||
      (hasDark && isLight) ||
      (isHungry && traits.edible) ||
      (traits.combatant?.hostile && base.players.some(({ health }) => health >= 0))
    )
      into.things.add(thing);
    if (hasDark && traits['night-vision']) into.wants.push({ move: 'dress', thing });
    for (const barrier of [...entity.barriers, ...(entity.passages ?? []).flatMap(({ barriers }) => barriers)])
      readCondition({ ...context, sense: barrier.kind === 'blocked' ? 'forbids' : 'either' }, barrier.while);
    for (const way of [...entity.exits, ...(entity.passages ?? [])])
      readCondition({ ...context, sense: 'allows' }, way.while);
    readCondition({ ...context, sense: 'either' }, traits.dark?.while);
  }
  return into;
}

export function isMapSafe({ game, base, refusals }: EffectList, kept: ReadonlySet<Effect>): boolean {
  const hasConditions = (thing: Thing): boolean =>
    refusals.get(thing)!.slots.size + refusals.get(thing)!.things.size + refusals.get(thing)!.rolls.size > 0 ||
    rulesOf(game.program, thing.entity).some(
      ({ rule: { trigger, body } }) =>
        trigger.kind === 'action' &&
        ['going', 'opening', 'unlocking', 'taking', 'removing'].includes(trigger.action) &&
        body.some(isRefusalStatement),
    );
  const isSafe = (thing: Thing): boolean => {
    const { entity, kind, traits } = thing;
    const key = game.things[traits.lockable?.key ?? -1];
    if (kind === 'room')
      return (
        !thing.needsLight &&
        !thing.deadly &&
        !hasConditions(thing) &&
        !entity.passages?.length &&
        entity.barriers.every(
          (barrier) => !barrier.while && !entity.exits.some(({ direction }) => direction === barrier.direction),
        ) &&
        entity.exits.every(
          (exit) =>
            !exit.while &&
            game.things[exit.to]!.entity.exits.some(({ to, door }) => to === thing.id && door === exit.door),
        )
      );
    if (kind === 'door')
      return (
        !hasConditions(thing) &&
        traits.openable?.tool === undefined &&
        !key?.traits.edible &&
        !(key && game.things.some((other) => other.kind === 'person' && !base.players.includes(other)))
      );
    return thing.fixed || (!hasConditions(thing) && !thing.rules.has('dropping'));
  };
  return (
    base.players.length === 1 &&
    game.things.every(isSafe) &&
    ![...kept].some(({ writes }) =>
      [...writes.things].some(
        (thing) =>
          thing.kind === 'door' ||
          base.players.includes(thing) ||
          game.things.some(({ traits }) => traits.lockable?.key === thing.id),
      ),
    )
  );
}
