import type { Game, World } from './game';
import { byId, type EntityId } from '../compiler/program/ids';
import { NOWHERE } from './state/state';
import type { SlotDescriptor } from './state/slots';
import { wordIndex } from './thing';

const SAVE_VERSION = 1;

/** The slots that differ from the start, by name, so that a save outlives edits to the story. */
export interface SavedGame {
  readonly format: 'fretboard-save';
  readonly version: number;
  readonly values: readonly (readonly [slot: string, value: number | string | null])[];
}

type SavedValue = SavedGame['values'][number][1];

/** What a slot's value is called, where it is not a plain number. */
export function nameOfValue({ things, words }: Game, { holds }: SlotDescriptor, value: number): SavedValue {
  if (holds === 'flag' || holds === 'number') return value;
  if (holds === 'entity') return things[value]?.name ?? null;
  return (holds === 'word' ? words : holds)[value] ?? null;
}

export function saveWorld(world: World): string {
  const values = world.game.slots.descriptors.flatMap((descriptor, slot): SavedGame['values'] => {
    const value = world.get(slot);
    return value === descriptor.initial ? [] : [[descriptor.name, nameOfValue(world.game, descriptor, value)]];
  });
  return JSON.stringify({ format: 'fretboard-save', version: SAVE_VERSION, values } satisfies SavedGame);
}

export function parseSave(text: string): Partial<SavedGame> | undefined {
  try {
    return JSON.parse(text) as Partial<SavedGame> | undefined;
  } catch {
    return undefined;
  }
}

export function isNewerSave(text: string | undefined): boolean {
  return Number(parseSave(text ?? '')?.version) > SAVE_VERSION;
}

/** Whether every thing is somewhere real, and the player in a room or in flight. */
function isPossible({ things, player }: Game, state: Int32Array): boolean {
  const holderOf = (id: number): number => state[id] ?? NOWHERE;
  const outermost = (id: number): number | undefined => {
    let at = id;
    for (let steps = 0; holderOf(at) >= 0; at = holderOf(at)) if (steps++ > things.length) return undefined;
    return at;
  };
  const around = things[outermost(state[player] ?? NOWHERE) ?? NOWHERE];
  return (
    things.every(({ id, kind }) => outermost(id) !== undefined && (kind !== 'room' || holderOf(id) < 0)) &&
    (around?.kind === 'room' || around?.entity.vehicle?.movement === 'flight')
  );
}

/** Nothing for a name that the story no longer has. */
function valueNamed(
  { words }: Game,
  ids: ReadonlyMap<string, EntityId>,
  { holds }: SlotDescriptor,
  saved: SavedValue,
): number | undefined {
  if (holds === 'flag' || holds === 'number') return typeof saved === 'number' ? saved : undefined;
  if (typeof holds === 'object')
    return saved !== null && holds.includes(String(saved)) ? holds.indexOf(String(saved)) : undefined;
  if (saved === null) return -1;
  if (holds === 'entity') return ids.get(String(saved));
  return typeof saved === 'string' ? wordIndex(words, saved) : words.indexOf(String(saved));
}

export type RestoreOutcome = 'restored' | 'damaged' | 'newer';

/** Changes nothing unless the whole save fits. A name that the story no longer has is left as it starts. */
export function restoreWorld(world: World, text: string): RestoreOutcome {
  const saved = parseSave(text);
  if (saved?.format !== 'fretboard-save' || typeof saved.version !== 'number') return 'damaged';
  if (saved.version > SAVE_VERSION) return 'newer';
  if (!Array.isArray(saved.values) || !saved.values.every(Array.isArray)) return 'damaged';
  const { game } = world;
  const { slots, things, earned, score, program } = game;
  const state = slots.initialValues();
  const ids = new Map(things.map(({ name, id }) => [name, id]));
  for (const [name, savedValue] of saved.values) {
    const slot = slots.find(name);
    if (slot === undefined) continue;
    const value = valueNamed(game, ids, slots.describe(slot), savedValue);
    if (value !== undefined) state[slot] = value;
  }
  if (!isPossible(game, state)) return 'damaged';
  state[score] = program.scores.reduce((sum, { worth }, at) => sum + (state[byId(earned, at)] ? worth : 0), 0);
  state.forEach((value, slot) => world.set(slot, value));
  return 'restored';
}
