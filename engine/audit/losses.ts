import { findStockAction } from '../actions';
import { answering } from '../actions/answering';
import { giving } from '../actions/giving';
import { equals, heldBy, within } from '../causes/facts';
import { ever } from '../causes/reach/logic';
import { finished } from '../causes/reach/reach';
import { isAboard } from '../causes/reach/transport-steps';
import { commandInWords, isPlural, nameOf } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import { capitalize, spacedKey } from '../compiler/text/names';
import { quote, series } from '../compiler/text/wording';
import { isTalk } from '../runtime/characters/address';
import { castOf } from '../runtime/characters/cast';
import type { Thing, World } from '../runtime/game';
import { FLAG_WORDS } from '../runtime/rules/conditions';
import { here, isWithin, playerOf } from '../runtime/scope';
import type { Slot } from '../runtime/state/slots';
import type { Link } from './because/link';
import { withNames } from './because/names';
import { checkOf } from './check';
import { rulesByName } from './rule-names';
import type { Space } from './space';
import type { Replay } from './witness';

/** A dead end in words: what was lost, and why it was needed. */

export const SEARCHED = 'Every way on from there was searched, and none wins.';

const itOrThem = (thing: Thing): string => (isPlural(thing) ? 'them' : 'it');

function lossInWords(world: World, slot: Slot): string {
  const { game } = world;
  const { kind, holds, entity, name } = game.slots.describe(slot);
  const [thing, value] = [game.things[entity ?? -1], world.get(slot)];
  const who = thing ? nameOf(game, thing) : 'the story';
  if (thing && kind === 'place') {
    const holder = game.things[value];
    if (thing.id === world.player) return `the player is in ${holder ? nameOf(game, holder) : 'no room'}`;
    if (value === world.player) return `the player has ${who}`;
    if (thing.entity.vehicle) return `${who} goes ${holder ? `to ${nameOf(game, holder)}` : 'away'}`;
    return holder?.kind === 'room' ? `${who} is left in ${nameOf(game, holder)}` : `nothing returns ${who}`;
  }
  if (kind === 'counter' || kind === 'field')
    return `${quote(spacedKey(name.replace(/^.*\.(counter|field) /, '')))} has changed`;
  if (kind === 'machine' && typeof holds === 'object') return `${name.replace(/\.state$/, '')} is at “${holds[value]}”`;
  if (typeof holds === 'object' && kind === 'state') return `${who} is ${holds[value]}`;
  if (kind === 'fired') return 'a rule that runs once is spent';
  const word = [...FLAG_WORDS].find(([, [flag, is]]) => flag === kind && is === value)?.[0];
  return holds === 'flag' && thing ? `${who} is ${word ?? `${value ? '' : 'not '}${kind}`}` : 'it is too late';
}

/** What asks for the thing or the state that was lost, where the check cannot say. */
function neededBy({ slice: { causes, game, relevant }, world }: Space, slot: Slot, was: number): Link | undefined {
  const thing = game.things[slot];
  const player = world.thing(game.program.player);
  const facts = thing ? [heldBy(thing, player), within(thing, player)] : [equals(slot, was)];
  const wants = ({ needs }: { needs: readonly { polarity: string }[] }): boolean =>
    needs.some(({ polarity }) => polarity !== 'forbids');
  for (const cause of facts.flatMap((fact) => causes.needersOf(fact)).filter(wants)) {
    const doing = cause.kind !== 'stock' && relevant.storyCauses.has(cause) && rulesByName(game).get(cause.rule);
    if (doing)
      return { message: `${capitalize(doing)} needs ${thing ? itOrThem(thing) : 'it as it was'}.`, site: cause.site };
  }
  const user =
    thing &&
    game.things.find(({ traits }) =>
      Object.values(traits).some((use) => ('tool' in use && use.tool === slot) || ('key' in use && use.key === slot)),
    );
  return (
    user && thing && { message: `${capitalize(nameOf(game, user))} needs ${itOrThem(thing)}.`, site: user.entity.site }
  );
}

/** The sequence that a thing's new state starts, and the tool for that thing which the player lacks. */
function startedBy(world: World, slot: Slot): Link[] {
  const { game } = world;
  const thing = game.things[game.slots.describe(slot).entity ?? -1];
  if (thing?.state !== slot) return [];
  const sequence = game.program.sequences.find(({ steps: [first] }) => {
    const { owner, state } = first?.anchor.kind === 'becomes' ? first.anchor : {};
    return owner?.kind === 'entity' && owner.entity === thing.id && state === thing.states[world.get(slot)];
  });
  if (!sequence) return [];
  const tools = Object.values(thing.traits).flatMap((use) => ('tool' in use && game.things[use.tool ?? -1]) || []);
  const lacking = tools.filter((tool) => !isWithin(world, tool, playerOf(world)));
  return [
    { message: `That starts the sequence ${quote(sequence.name)}.`, site: sequence.site },
    ...lacking.map((tool) => ({
      message: `${capitalize(nameOf(game, thing))} needs ${nameOf(game, tool)}, which the player does not have.`,
      site: tool.entity.site,
    })),
  ];
}

/** The vehicle that the player has just left, or that has just gone, where there is no getting aboard again. */
function strandedBy({ slice: { causes }, world: before }: Space, slot: Slot, world: World): Link | undefined {
  const { game } = world;
  const vehicle = [
    game.things[slot],
    slot === world.player ? game.transport?.vehicleAround(before, playerOf(before)) : undefined,
  ].find((thing) => thing?.entity.vehicle);
  if (!vehicle) return undefined;
  const { site } = vehicle.entity;
  const check = finished(checkOf(causes.invariants, world, ({ parts }) => [[site, ever(isAboard(parts, vehicle))]]));
  if (!check?.rulesOut(site)) return undefined;
  const [name, room] = [nameOf(game, vehicle), nameOf(game, here(world))];
  return { message: `No way leads from ${room} to ${name}, and nothing brings ${itOrThem(vehicle)} back.`, site };
}

/** Where someone has kept a gift: their rule that let it through, or else themselves, who have none. */
function keeperOf(world: World, slot: Slot): Site | undefined {
  const { things } = world.game;
  const keeper = things[slot] && things[world.get(slot)];
  if (keeper?.kind !== 'person' || keeper.id === world.player) return undefined;
  return keeper.rules.get(giving.name)?.[0]?.site ?? keeper.entity.site;
}

/** The question that the last turn closed or left behind, where it was no talk with whoever had asked. */
function questionLeft({ world: before }: Space, { world, path }: Replay): string | undefined {
  const { game } = world;
  const isAnswer = path.at(-1)?.some(({ action }) => isTalk(action) || action === answering.name);
  const asker = castOf(game)?.people.find(
    ({ question, thing }) =>
      before.is(question) &&
      (!world.is(question) || (isWithin(before, thing, here(before)) && !isWithin(world, thing, here(world)))),
  );
  return asker && !isAnswer ? `${nameOf(game, asker.thing)}’s question goes unanswered` : undefined;
}

/** What others have come to hold since the story began, and what needs it. */
function keptFromPlayer(space: Space, world: World, lost: Slot): Link[] {
  const { game } = world;
  return game.things.flatMap((thing) => {
    const [site, { initial }] = [keeperOf(world, thing.id), game.slots.describe(thing.id)];
    const isKept = site !== undefined && thing.id !== lost && world.get(thing.id) !== initial;
    const need = isKept && neededBy(space, thing.id, initial);
    if (!need) return [];
    const keeper = world.thing(world.get(thing.id));
    const has = `${isPlural(keeper) ? 'have' : 'has'} ${nameOf(game, thing)}`;
    return [{ message: `By then ${nameOf(game, keeper)} ${has}.`, site }, need];
  });
}

/** The space's world must be in the state before the loss. */
export function explained(
  space: Space,
  slot: Slot,
  played: Replay,
): { message: string; site: Site | undefined; because: Link[] } {
  const { world, events, path } = played;
  const { game, causes } = space.slice;
  const { entity, site: own, initial } = game.slots.describe(slot);
  const damage = events.find(
    (event) => (event.kind === 'move' || event.kind === 'state') && event.entity === entity && event.site !== undefined,
  );
  const lost = game.things[entity ?? -1]?.entity;
  const site = (damage && 'site' in damage ? damage.site : undefined) ?? keeperOf(world, slot) ?? lost?.site ?? own;
  const last = path.at(-1)?.[0];
  const there = last?.direction && slot !== world.player ? ` to ${nameOf(game, here(world))}` : '';
  const isIdle = findStockAction(last?.action ?? '')?.isIdle;
  const deed = last ? `After ${commandInWords(game, last)}${there}` : 'With some dice';
  const after = isIdle ? 'As time passes' : deed;
  const loss: Link = {
    message: `${after}, ${series([lossInWords(world, slot), questionLeft(space, played) ?? []].flat(), 'and')}.`,
    site,
  };
  const check = finished(checkOf(causes.invariants, world));
  const searched = { message: SEARCHED, site };
  const started = startedBy(world, slot);
  const needs = started.length > 0 ? started : [neededBy(space, slot, initial) ?? []].flat();
  const stranded = strandedBy(space, slot, world);
  if (stranded)
    return {
      message: `${loss.message} ${stranded.message}`,
      site: stranded.site,
      because: withNames(game, [{ ...loss, site: stranded.site }, stranded]),
    };
  // The check speaks of where a thing is by the line that first put it somewhere, which is not what put it here.
  const placing = game.things[slot]?.entity.place?.site;
  const atDamage = (link: Link): Link => (placing !== undefined && link.site === placing ? { ...link, site } : link);
  const chain = check?.rulesOut('win') ? check.because('win').map(atDamage) : undefined;
  const why = chain ?? [...needs, ...keptFromPlayer(space, world, slot), searched];
  const need = chain
    ? (why.findLast(({ message }) => message.includes(' needs ')) ?? why[0])
    : (needs.at(-1) ?? searched);
  return {
    message: `${loss.message} ${need === searched ? 'The game can no longer be won.' : need?.message.replace(/^That needs/, 'A win needs')}`,
    site,
    because: withNames(game, [loss, ...why]),
  };
}
