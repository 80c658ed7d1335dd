import type { Model } from '../compiler/analysis/model';
import type { Program } from '../compiler/program/program';
import { declarationOf } from '../compiler/syntax/tree';
import { remembering } from '../compiler/text/remembering';
import type { Slot } from './slot';
import { storySlots } from './story-slots';
import { talkSlots } from './talk-slots';
import { entitySlots, phraseSlots } from './world-slots';

const sharedPlace = ({ label, node }: Slot): string | undefined =>
  node && declarationOf(node).grouped ? `${label} ${node.head.file} ${node.head.start}` : undefined;

/** The rooms of a group have their names apart, and all their other texts in common. */
function withGroupsJoined(slots: readonly Slot[]): Slot[] {
  const joined = new Map<string | Slot, Slot[]>();
  for (const slot of slots) {
    const key = (slot.kind !== 'name' && sharedPlace(slot)) || slot;
    joined.set(key, [...(joined.get(key) ?? []), slot]);
  }
  return [...joined.values()].flatMap((copies) =>
    copies.slice(0, 1).map((first) =>
      copies.length === 1
        ? first
        : {
            ...first,
            sites: copies.flatMap(({ sites }) => sites),
            put: (text: string) => copies.forEach(({ put }) => put(text)),
          },
    ),
  );
}

function withOwnIds(slots: readonly Slot[]): Slot[] {
  const taken = new Set<string>();
  return slots.map((slot) => {
    let { id } = slot;
    for (let count = 2; taken.has(id); count++) id = slot.id.replace(/(?=#\d+$)|$/, `~${count}`);
    taken.add(id);
    return id === slot.id ? slot : { ...slot, id };
  });
}

/** Every text that the author wrote, empty ones too. `program` is the model's draft, or a copy of it. */
export function listSlots(model: Model, program: Program): Slot[] {
  const slots = [storySlots, entitySlots, talkSlots, phraseSlots].flatMap((list) => list(model, program));
  return withOwnIds(withGroupsJoined(slots));
}

export const slotsOf: (model: Model) => readonly Slot[] = remembering((model: Model) => listSlots(model, model.draft));
