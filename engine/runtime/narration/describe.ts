import type { TextPiece } from '../events';
import { frameFor } from '../rules/frame';
import { contentsOf, holderOf, isBlind, isShut, playerOf, surroundings } from '../scope';
import type { World } from '../state/world';
import type { Thing } from '../thing';
import { theName } from './english';
import { type Parameter, sayMessage, sayOwn, sayPlainly, textEvent, wordProse, wordSaying } from './phrases';

export function shownContents(world: World, holder: Thing): Thing[] {
  return isShut(world, holder) && !holder.traits.transparent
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

export function headingOf(world: World, room: Thing): string {
  return room.headings.find(({ applies }) => applies(world, frameFor(world, room)))?.text ?? room.name;
}

/** `isFirst` is whether the player has not been here before. On `arriving` the room gives its ordinary description. */
export function describeSurroundings(world: World, isFirst: boolean, arriving = false): void {
  const player = playerOf(world);
  const room = surroundings(world, player);
  if (isBlind(world, player, room))
    return sayMessage(world, arriving ? 'going-too-dark' : 'looking-room-dark', {}, 'description');
  const seat = holderOf(world, player);
  sayPlainly(
    world,
    headingOf(world, room) +
      (seat && seat !== room ? ` (${seat.kind === 'container' ? 'in' : 'on'} ${theName(world, seat)})` : ''),
    'heading',
    room.entity.site,
  );
  const prose = (isFirst ? room.entity.firstTime : undefined) ?? room.entity.description;
  const details = detailsOf(world, room);
  world.tell(() =>
    textEvent('description', [...(prose ? wordProse(world, prose, room) : []), ...details.pieces()], prose?.site),
  );
  const contents = contentsOf(world, room).filter((thing) => !world.is(thing.concealed) && thing !== player);
  for (const thing of contents) sayOwn(world, thing, 'present');
  const items = contents.filter(isListed);
  if (items.length > 0) sayMessage(world, 'looking-contents-list', { items, count: items.length });
  for (const thing of contents) sayContents(world, thing, 'looking');
}
