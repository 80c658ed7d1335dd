import type { Model } from '../compiler/analysis/model';
import { entityMadeBy, symbolsOfKind } from '../compiler/analysis/symbols';
import { VEHICLE_LINES } from '../compiler/analysis/transport-needs';
import type { Entity } from '../compiler/program/entity';
import type { Vehicle } from '../compiler/program/transport';
import { insertChild } from '../compiler/syntax/placing';
import { childOf, childrenOf, type Node } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import { quote, series } from '../compiler/text/wording';
import type { Draft } from './drafting';
import { supplyMissing } from './fixes';
import { removalOf } from './removal';
import { soleLineChange } from './sole-line';
import { idleTransportLines, missingLines } from './transport';

/** Keeps a vehicle or an expanse whole as it is edited: it has every line that Sharpee needs, and none that is idle. */

/** Finds an entity's block in the story as it then stands. */
type Finder = () => Node | undefined;

/** One line can call for others, this many times over. */
const MOST_ROUNDS = 4;

const headsOf = ({ sources }: Draft, lines: readonly Node[]): string[] =>
  lines.map(({ head }) => textAt(sources, head));

/** `stale` lines go first, and are written afresh if they are needed. The designer is told of each line that is lost. */
export function settleTransport(draft: Draft, block: Finder, stale: readonly Node[] = []): void {
  const dropped: string[] = [];
  const drop = (lines: readonly Node[]): void => {
    dropped.push(...headsOf(draft, lines));
    draft.apply(removalOf(draft, lines));
  };
  drop(stale);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const create = block();
    const entity = entityMadeBy(draft.model, create);
    if (!create || !entity || (!entity.vehicle && !entity.expanse)) break;
    const idle = childOf(create, 'movement') || entity.expanse ? idleTransportLines(create, entity) : [];
    const missing = missingLines(draft, create, entity);
    if (idle.length > 0) drop(idle);
    else draft.apply(missing.map(([owner, line]) => insertChild(draft, owner, line)));
    supplyMissing(draft);
    if (idle.length + missing.length === 0) break;
  }
  const kept = headsOf(draft, block()?.children ?? []);
  const lost = dropped.filter((head) => !kept.includes(head));
  if (lost.length > 0) draft.notices.push(`${series(lost.map(quote), 'and')} no longer applied, and went.`);
}

interface Standing {
  readonly model: Model;
  readonly create: Node;
  readonly entity: Entity;
}

function standingOf(model: Model, key: string): Standing | undefined {
  const create = model.symbols.get(key)?.node;
  const entity = entityMadeBy(model, create);
  return create && entity && { model, create, entity };
}

/** All that decides which lines a vehicle has use for. */
const makeOf = ({ movement, drive, sails, aboard }: Vehicle): string =>
  JSON.stringify([movement, drive, sails, aboard.length > 0]);

function settleVehicle(draft: Draft, block: Finder, before: Standing, { create, entity }: Standing): void {
  const [old, vehicle] = [before.entity.vehicle, entity.vehicle];
  const gains = create.children.some(({ form }) => form in VEHICLE_LINES && !childOf(before.create, form));
  if (!old || !vehicle || (!gains && makeOf(old) === makeOf(vehicle))) return;
  // With its movement deleted it has yet to be given another, and keeps its lines for that.
  if (!gains && !childOf(create, 'movement')) return;
  const hasNewSails = vehicle.sails.length > 0 && String(vehicle.sails) !== String(old.sails);
  // The table and the first setting name the sails.
  if (hasNewSails && old.sailing) {
    draft.apply(removalOf(draft, childrenOf(create, 'sailing', 'sails-start')));
    draft.notices.push('The table of paces was written afresh for these sails.');
  }
  // Sails are worked by naval orders.
  if (hasNewSails && !vehicle.commands.includes('naval'))
    draft.apply(soleLineChange(draft, block() ?? create, 'command-sets', { sets: ['naval', ...vehicle.commands] }));
  // What drives a vehicle, and what it obeys, go by how it moves.
  const stale = old.movement === vehicle.movement ? [] : childrenOf(block(), 'driven-by', 'command-sets');
  settleTransport(draft, block, stale);
}

/** Whether a room that cannot be seen from afar has become one of an expanse's landmarks. */
function hasNewLandmark(before: Standing, after: Standing): boolean {
  const rooms = ({ model, entity }: Standing): Entity[] =>
    entity.expanse?.landmarks.flatMap(({ room }) => model.draft.entities[room] ?? []) ?? [];
  const unseen = (standing: Standing): number => rooms(standing).filter(({ seenFromAfar }) => !seenFromAfar).length;
  const names = (standing: Standing): string => String(rooms(standing).map(({ name }) => name));
  return unseen(after) > unseen(before) && names(after) !== names(before);
}

/** Settles those that a gesture has changed. One that it pasted, or never touched, stays as its author wrote it. */
export function settleChangedTransport(draft: Draft): void {
  const { model: earlier } = draft.settled;
  if (!earlier.draft.hasTransport || draft.model === earlier) return;
  for (const { key, index } of symbolsOfKind(earlier, 'entity')) {
    const { vehicle, expanse } = earlier.draft.entities[index] ?? {};
    const [before, after] = (vehicle ?? expanse) ? [standingOf(earlier, key), standingOf(draft.model, key)] : [];
    if (!before || !after) continue;
    const block: Finder = () => draft.model.symbols.get(key)?.node;
    if (vehicle) settleVehicle(draft, block, before, after);
    else if (hasNewLandmark(before, after)) settleTransport(draft, block);
  }
}
