import type { World } from './state/world';

export const SAVE_VERSION = 1;

/** The slots that differ from the start, by name, so that a save outlives edits to the story. */
export interface SavedGame {
  readonly format: 'fretboard-save';
  readonly version: number;
  readonly values: readonly (readonly [slot: string, value: number | string | null])[];
}

export function saveWorld(world: World): string {
  const { slots, things, words } = world.game;
  const values = slots.descriptors.flatMap(({ name, holds, initial }, slot): SavedGame['values'] => {
    const value = world.get(slot);
    if (value === initial) return [];
    return [
      [
        name,
        holds === 'flag' || holds === 'number'
          ? value
          : ((holds === 'entity' ? things[value]?.name : (holds === 'word' ? words : holds)[value]) ?? null),
      ],
    ];
  });
  return JSON.stringify({ format: 'fretboard-save', version: SAVE_VERSION, values } satisfies SavedGame);
}

function parseSave(text: string): Partial<SavedGame> | undefined {
  try {
    return JSON.parse(text) as Partial<SavedGame> | undefined;
  } catch {
    return undefined;
  }
}

export function isNewerSave(text: string | undefined): boolean {
  return Number(parseSave(text ?? '')?.version) > SAVE_VERSION;
}

/** Whether every thing is somewhere real, and the player in a room. */
function isSound(world: World, state: Int32Array): boolean {
  const { things, player } = world.game;
  const outermost = (id: number): number | undefined => {
    let at = id;
    for (let steps = 0; state[at]! >= 0; at = state[at]!) if (steps++ > things.length) return undefined;
    return at;
  };
  return (
    things.every(({ id, kind }) => outermost(id) !== undefined && (kind !== 'room' || state[id]! < 0)) &&
    things[outermost(state[player]!) ?? -1]?.kind === 'room'
  );
}

/** Changes nothing unless the whole save fits. A name that the story no longer has is left as it starts. */
export function restoreWorld(world: World, text: string): 'restored' | 'damaged' | 'newer' {
  const saved = parseSave(text);
  if (saved?.format !== 'fretboard-save' || typeof saved.version !== 'number') return 'damaged';
  if (saved.version > SAVE_VERSION) return 'newer';
  if (!Array.isArray(saved.values) || !saved.values.every(Array.isArray)) return 'damaged';
  const { slots, things, words, earned, score, program } = world.game;
  const state = Int32Array.from(slots.descriptors, ({ initial }) => initial);
  const ids = new Map(things.map(({ name, id }) => [name, id]));
  for (const [name, value] of saved.values) {
    const slot = slots.find(name);
    if (slot === undefined) continue;
    const { holds } = slots.descriptors[slot]!;
    if (holds === 'word' && typeof value === 'string' && !words.includes(value)) words.push(value);
    const stored =
      holds === 'flag' || holds === 'number'
        ? value
        : value === null
          ? -1
          : holds === 'entity'
            ? ids.get(String(value))
            : (holds === 'word' ? words : holds).indexOf(String(value));
    if (typeof stored === 'number' && (stored >= 0 || !Array.isArray(holds))) state[slot] = stored;
  }
  if (!isSound(world, state)) return 'damaged';
  state[score] = program.scores.reduce((sum, { worth }, at) => sum + (state[earned[at]!] ? worth : 0), 0);
  state.forEach((value, slot) => world.set(slot, value));
  return 'restored';
}
