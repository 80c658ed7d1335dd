import * as v from 'valibot';
import type { KeyStore } from '../../../engine/rewards/bests';
import { type Format, readJson, stamp } from '../../storage/format';
import { newId } from '../../storage/records';
import { Key, Turn } from '../../team/party';

/** What a browser keeps of its seat in one project's party. All but the first three fields are of that `round`. */
const Kept = v.object({
  player: Key,
  name: v.string(),
  isMuted: v.boolean(),
  round: v.string(),
  place: v.optional(v.string()),
  save: v.optional(v.string()),
  /** The key of the phrase that the story ended with. */
  ending: v.optional(v.string()),
  /** The latest, since the server may not have them yet. */
  turns: v.array(Turn),
  /** The turn on which each score was earned, by its place in the story. */
  earned: v.array(v.nullable(v.number())),
});

export type Kept = v.InferOutput<typeof Kept>;

const KEPT: Format<Kept> = { schema: Kept, migrations: [] };

export const NO_WORLD: Pick<Kept, 'place' | 'save' | 'ending' | 'turns' | 'earned'> = {
  place: undefined,
  save: undefined,
  ending: undefined,
  turns: [],
  earned: [],
};

export interface Keeper {
  readonly key: string;
  get(): Kept;
  set(changes: Partial<Kept>): void;
}

/** What a newer version has stored is left as it is, and the seat then lasts as long as the page. */
export function createKeeper(storage: KeyStore, project: string): Keeper {
  const key = `fretboard.party.${project}`;
  const reading = readJson(KEPT, storage.getItem(key) ?? '');
  let kept = reading.fault ? { player: newId(), name: '', isMuted: false, round: '', ...NO_WORLD } : reading.value;
  return {
    key,
    get: () => kept,
    set(changes) {
      kept = { ...kept, ...changes };
      if (reading.fault !== 'newer') storage.setItem(key, JSON.stringify(stamp(KEPT, kept)));
    },
  };
}
