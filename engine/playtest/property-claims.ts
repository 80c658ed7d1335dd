import { foldName } from '../compiler/text/names';
import type { World } from '../runtime/game';
import { stateOf } from '../runtime/rules/values';
import { statusOf, thingStatuses } from '../runtime/status';

/** Chord Writer 3's claims, such as `player.location = Hall` and `player.inventory contains key`. */
export const PROPERTY_CLAIM = /^([\w -]+)\.(\w+)\s*(!=|=|contains|not-contains)\s*(.+)$/;

function isCalled(world: World, name: string, typed: string): boolean {
  const words = foldName(typed)
    .replace(/^["']|["']$|^the /g, '')
    .replace(/[_-]/g, ' ');
  const aliases = world.game.things.find((thing) => thing.name === name)?.entity.aliases ?? [];
  return [name, ...aliases].some(
    (known) => ` ${foldName(known)} `.includes(` ${words} `) || foldName(known) === foldName(typed),
  );
}

/** Nothing where the story has no such subject, or the subject no such property. */
function valuesOf(world: World, subject: string, property: string): string[] | undefined {
  const statuses = thingStatuses(world);
  const isPlayer = subject === 'player' || subject === 'yourself';
  const [name, thing] = statuses.find(([candidate]) => isCalled(world, candidate, subject)) ?? [];
  if (!isPlayer && !thing && subject !== 'story') return undefined;
  switch (property) {
    case 'inventory':
    case 'contents':
      return statuses.filter(([, other]) => other.in === (isPlayer ? 'player' : name)).map(([held]) => held);
    case 'location':
      return [isPlayer ? statusOf(world).room : (thing?.in ?? 'nowhere')];
    case 'score':
      return [String(statusOf(world).score)];
    case 'state':
      return [(thing ? thing.state : stateOf(world, world.game.story)) ?? ''];
  }
  const flag = /^is(Open|Locked|On|Worn)$/.exec(property)?.[1]?.toLowerCase();
  return flag ? [String(thing?.is.includes(flag))] : undefined;
}

/** Nothing for a claim that makes no sense in this story. */
export function holdsPropertyClaim(world: World, claim: string): boolean | undefined {
  const [, subject = '', property = '', relation, wanted = ''] = PROPERTY_CLAIM.exec(claim) ?? [];
  const values = valuesOf(world, subject, property);
  return (
    values && values.some((value) => isCalled(world, value, wanted)) === (relation === '=' || relation === 'contains')
  );
}
