import { capitalize } from '../../compiler/text/names';
import { prose as stock } from '../../wordings/prose';
import type { TextPiece } from '../events';
import type { Thing, World } from '../game';
import { frameFor } from '../rules/frame';
import { contentsOf, holderOf, isBlind, isShut, playerOf, surroundings } from '../scope';
import { NOWHERE } from '../state/state';
import { shownName } from '../translated';
import { naming } from './english';
import { sayMessage, sayPlainly, textEvent, wordBoundPhrase, wordProse } from './phrases';
import { type Parameter, pieceOf } from './wording';

const SPACE = pieceOf(' ');

export function shownContents(world: World, holder: Thing): Thing[] {
  const isShown = (thing: Thing): boolean =>
    !world.is(thing.concealed) &&
    thing.id !== world.player &&
    !world.game.transport?.areApart(world, playerOf(world), thing);
  return isShut(world, holder) && !holder.traits.transparent && world.get(world.player) !== holder.id
    ? []
    : contentsOf(world, holder).filter(isShown);
}

function isListed({ traits }: Thing): boolean {
  return !traits.scenery && !traits.unlisted;
}

/** The details whose conditions hold now, to follow a description. */
export function detailsOf(world: World, thing: Thing): Parameter & { pieces: () => TextPiece[] } {
  const frame = frameFor(world, thing);
  const details = thing.phrases.get('detail')?.filter(({ gate }) => gate(world, frame)) ?? [];
  return { pieces: () => details.flatMap((bound) => [SPACE, ...wordBoundPhrase(world, bound, frame)]) };
}

export function sayContents(world: World, holder: Thing, action: 'looking' | 'examining'): void {
  if (world.first(holder.id) === NOWHERE || holder.kind === 'person' || holder.kind === 'room') return;
  const items = shownContents(world, holder).filter((thing) => action === 'examining' || isListed(thing));
  if (items.length === 0) return;
  sayMessage(world, holder.kind === 'supporter' ? `${action}-surface-contents` : `${action}-container-contents`, {
    items,
    surface: holder,
    container: holder,
  });
}

/** The `present` phrases of whatever is in the room when the turn ends. */
function presences(world: World, room: Thing): TextPiece[] {
  const pieces: TextPiece[] = [];
  for (const thing of [room, ...shownContents(world, room)]) {
    const bound = thing.phrases.get('present')?.[0];
    if (!bound?.gate(world, frameFor(world, thing))) continue;
    pieces.push(SPACE);
    for (const piece of wordBoundPhrase(world, bound, frameFor(world, thing))) pieces.push(piece);
  }
  return pieces.slice(1);
}

function headingOf(world: World, room: Thing): string {
  return (
    room.headings.find(({ applies }) => applies(world, frameFor(world, room)))?.text ??
    (room.entity.vehicle ? capitalize(shownName(room.entity)) : shownName(room.entity))
  );
}

/** `isFirst` is whether the player has not been here before. On `arriving` the room gives its ordinary description. */
export function describeSurroundings(world: World, isFirst: boolean, arriving = false): void {
  const player = playerOf(world);
  const around = surroundings(world, player);
  if (isBlind(world, player, around))
    return sayMessage(world, arriving ? 'going-too-dark' : 'looking-room-dark', {}, 'description');
  // As in Sharpee, someone in or on a thing sees that thing described, and not the room. Not so in a vehicle.
  const seat = holderOf(world, player) ?? around;
  const room = seat.entity.vehicle ? around : seat;
  const [heading, perch] = [headingOf(world, around), seat.kind === 'supporter' ? 'seated-on' : 'seated-in'] as const;
  const seated =
    seat !== around && stock(world.game.program.locale, perch, { room: heading, seat: naming(world, seat) });
  sayPlainly(world, seated || heading, 'heading', around.entity.site);
  const prose = (isFirst ? room.entity.firstTime : undefined) ?? room.entity.description;
  const details = detailsOf(world, room);
  world.tell(() =>
    textEvent('description', [...(prose ? wordProse(world, prose, room) : []), ...details.pieces()], prose?.site),
  );
  world.tell(() => textEvent('description', presences(world, around)));
  const contents = shownContents(world, around);
  const items = contents.filter((thing) => isListed(thing) && !(thing === seat && seat.entity.vehicle));
  if (items.length > 0) sayMessage(world, 'looking-contents-list', { items, count: items.length });
  for (const thing of contents) sayContents(world, thing, 'looking');
  world.game.transport?.describeView(world);
}
