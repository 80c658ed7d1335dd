import type { Slot } from '../../runtime/state/slots';
import type { QueryContext } from '../../service/context';
import { factName, factSite, isFact, valueShown } from '../facts';
import { type MindFact, mindFacts } from '../minds';
import { allowedIn, isSettable } from '../setting';
import { lastChanges, type Rows, rowsOf, type RowsWanted, type SitedRow } from './rows';

export interface StateRow extends SitedRow {
  readonly name: string;
  readonly value: string;
  /** What it was before the last turn, if that changed it. */
  readonly before: string | undefined;
  /** Its name in a `/set` line, if it can be set. */
  readonly fact: string | undefined;
}

/** The facts of the world, with those that the last turn changed first. */
export function playState(
  context: QueryContext,
  wanted: RowsWanted & { readonly filter: string },
): Rows<StateRow> | undefined {
  const [{ lastValid }, playing] = [context, context.playing()];
  if (!lastValid || !playing) return undefined;
  const { world } = playing;
  const { game } = world;
  const changes = lastChanges(playing);
  const filter = wanted.filter.toLowerCase();
  const slots = game.slots.descriptors.flatMap(({ name }, slot) =>
    isFact(game, slot) && name.toLowerCase().includes(filter) ? slot : [],
  );
  const minds = mindFacts(world, changes).filter(({ name }) => name.toLowerCase().includes(filter));
  const hasChanged = (fact: Slot | MindFact): boolean =>
    typeof fact === 'object' ? fact.before !== undefined : changes.has(fact);
  const shown = [...minds, ...slots].sort((a, b) => Number(hasChanged(b)) - Number(hasChanged(a)));
  return rowsOf(lastValid, shown, wanted, (slot) => {
    if (typeof slot === 'object') return { ...slot, fact: undefined };
    const before = changes.get(slot);
    return {
      site: factSite(game, slot),
      name: factName(game, slot),
      value: valueShown(world, slot, world.get(slot)),
      before: before === undefined ? undefined : valueShown(world, slot, before),
      fact: isSettable(game, slot) ? game.slots.describe(slot).name : undefined,
    };
  });
}

export type FactChoices = { readonly min: number; readonly max: number } | { readonly values: readonly string[] };

/** What a fact can be set to now. There is nothing if the story no longer has it. */
export function factChoices(context: QueryContext, { fact }: { readonly fact: string }): FactChoices | undefined {
  const world = context.playing()?.world;
  const slot = world?.game.slots.find(fact);
  if (!world || slot === undefined || !isSettable(world.game, slot)) return undefined;
  const allowed = allowedIn(world, slot);
  return 'values' in allowed ? { values: allowed.values.map((value) => valueShown(world, slot, value)) } : allowed;
}
