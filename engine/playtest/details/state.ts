import { byId } from '../../compiler/program/ids';
import type { World } from '../../runtime/game';
import type { Slot } from '../../runtime/state/slots';
import { describeSlot } from '../../runtime/status';
import type { QueryContext } from '../../service/context';
import { lastTurn, type Rows, rowsOf, type RowsWanted, type SitedRow } from './rows';

export interface StateRow extends SitedRow {
  readonly name: string;
  readonly value: string;
  /** What it was before the last turn, if that changed it. */
  readonly before: string | undefined;
}

/** Rooms, regions and doors never move, so their places say nothing. */
function isWorthShowing({ game }: World, slot: Slot): boolean {
  const { role, kind, entity } = game.slots.describe(slot);
  if (role !== 'world') return false;
  return kind !== 'place' || !['room', 'region', 'door'].includes(byId(game.things, entity ?? slot).kind);
}

/** An arc's slot holds a chapter, which a designer knows by its title. */
function valueShown(world: World, slot: Slot, value: number): string {
  const { kind, site } = world.game.slots.describe(slot);
  const arc = kind === 'arc' ? world.game.program.arcs.find((one) => one.site === site) : undefined;
  return arc?.chapters[value]?.title ?? describeSlot(world, slot, value);
}

/** The facts of the world, with those that the last turn changed first. */
export function playState(
  context: QueryContext,
  wanted: RowsWanted & { readonly filter: string },
): Rows<StateRow> | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const { world } = playing;
  const { slots, things } = world.game;
  const changes = new Map([...(lastTurn(playing)?.changes ?? [])].filter(([slot, old]) => old !== world.get(slot)));
  const filter = wanted.filter.toLowerCase();
  const shown = slots.descriptors
    .flatMap(({ name }, slot) => (isWorthShowing(world, slot) && name.toLowerCase().includes(filter) ? slot : []))
    .sort((a, b) => Number(changes.has(b)) - Number(changes.has(a)));
  return rowsOf(lastValid, shown, wanted, (slot) => {
    const { name, site, entity } = slots.describe(slot);
    const before = changes.get(slot);
    return {
      site: site ?? things[entity ?? -1]?.entity.site,
      name: name.replace('.', ' · '),
      value: valueShown(world, slot, world.get(slot)),
      before: before === undefined ? undefined : valueShown(world, slot, before),
    };
  });
}
