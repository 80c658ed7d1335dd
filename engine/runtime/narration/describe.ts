import type { TextPiece } from '../events';
import { frameFor } from '../rules/frame';
import { contentsOf, holderOf, isBlind, isShut, playerOf, surroundings } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';
import { theName } from './english';
import { type Parameter, sayMessage, sayPlainly, textEvent, wordProse, wordSaying } from './phrases';

export function shownContents(world: World, holder: Thing): Thing[] {
  return isShut(world, holder) && !holder.traits.transparent && world.get(world.player) !== holder.id
    ? []
    : contentsOf(world, holder).filter((thing) => !world.is(thing.concealed) && thing.id !== world.player);
}

function isListed({ traits }: Thing): boolean {
  return !traits.scenery && !traits.unlisted;
}

/** The details whose conditions hold now, to follow a description. */
export function detailsOf(world: World, thing: Thing): Parameter & { pieces: () => TextPiece[] } {
  const frame = frameFor(world, thing);
  const details = thing.phrases.get('detail')?.filter(({ gate }) => gate(world, frame)) ?? [];
  return { pieces: () => details.flatMap((saying) => [{ text: ' ' }, ...wordSaying(world, saying, frame)]) };
}

export function sayContents(world: World, holder: Thing, action: 'looking' | 'examining'): void {
  const items = shownContents(world, holder).filter((thing) => action === 'examining' || isListed(thing));
  if (items.length === 0 || holder.kind === 'person' || holder.kind === 'room') return;
  sayMessage(world, holder.kind === 'supporter' ? `${action}-surface-contents` : `${action}-container-contents`, {
    items,
    surface: holder,
    container: holder,
  });
}

/** The `present` phrases of whatever is in the room when the turn ends. */
function presences(world: World, room: Thing): TextPiece[] {
  return [room, ...shownContents(world, room)]
    .flatMap((thing) => {
      const saying = thing.phrases.get('present')?.[0];
      return saying?.gate(world, frameFor(world, thing))
        ? [{ text: ' ' }, ...wordSaying(world, saying, frameFor(world, thing))]
        : [];
    })
    .slice(1);
}

export function headingOf(world: World, room: Thing): string {
  return room.headings.find(({ applies }) => applies(world, frameFor(world, room)))?.text ?? room.name;
}

/** `isFirst` is whether the player has not been here before. On `arriving` the room gives its ordinary description. */
export function describeSurroundings(world: World, isFirst: boolean, arriving = false): void {
  const player = playerOf(world);
  const around = surroundings(world, player);
  if (isBlind(world, player, around))
    return sayMessage(world, arriving ? 'going-too-dark' : 'looking-room-dark', {}, 'description');
  // As in Sharpee, someone in or on a thing sees that thing described, and not the room.
  const room = holderOf(world, player) ?? around;
  sayPlainly(
    world,
    headingOf(world, around) +
      (room === around ? '' : ` (${room.kind === 'supporter' ? 'on' : 'in'} ${theName(world, room)})`),
    'heading',
    around.entity.site,
  );
  const prose = (isFirst ? room.entity.firstTime : undefined) ?? room.entity.description;
  const details = detailsOf(world, room);
  world.tell(() =>
    textEvent('description', [...(prose ? wordProse(world, prose, room) : []), ...details.pieces()], prose?.site),
  );
  world.tell(() => textEvent('description', presences(world, around)));
  const contents = shownContents(world, around);
  const items = contents.filter(isListed);
  if (items.length > 0) sayMessage(world, 'looking-contents-list', { items, count: items.length });
  for (const thing of contents) sayContents(world, thing, 'looking');
}
