import type { Compilation } from '../../engine/compiler/compilation';
import type { Node } from '../../engine/compiler/syntax/tree';
import type { BottomTab, Command, Inspector, Place, Slot, Startup, View } from './contributions';

// Functions rather than constants, since a contribution may itself import this file.

type Found<T> = Record<string, T | readonly T[]>;

function listed<T>(found: Found<T>): T[] {
  return Object.values(found).flat() as T[];
}

function ordered<T extends { readonly order?: number }>(found: Found<T>): T[] {
  return listed(found).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

export function views(): View[] {
  return ordered(import.meta.glob<View>('../**/*.view.{ts,tsx}', { eager: true, import: 'default' }));
}

export function bottomTabs(): BottomTab[] {
  return ordered(import.meta.glob<BottomTab>('../**/*.tab.{ts,tsx}', { eager: true, import: 'default' }));
}

export function slotsAt(place: Place): Slot[] {
  const slots = ordered(import.meta.glob<Slot>('../**/*.slot.{ts,tsx}', { eager: true, import: 'default' }));
  return slots.filter((slot) => slot.place === place);
}

export function commands(): Command[] {
  return listed(import.meta.glob<Command>('../**/*.commands.{ts,tsx}', { eager: true, import: 'default' }));
}

export function startups(): Startup[] {
  return listed(import.meta.glob<Startup>('../**/*.startup.{ts,tsx}', { eager: true, import: 'default' }));
}

export function inspectorFor(selected: Node, story: Compilation): { inspector: Inspector; node: Node } | undefined {
  const inspectors = listed(
    import.meta.glob<Inspector>('../**/*.inspector.{ts,tsx}', { eager: true, import: 'default' }),
  );
  inspectors.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  let fallback;
  for (let node: Node | undefined = selected; node; node = node.parent) {
    const at = node;
    const inspector = inspectors.find(({ forms }) =>
      typeof forms === 'function' ? forms(at, story) : forms.includes(at.form),
    );
    if (inspector && (inspector.priority ?? 0) >= 0) return { inspector, node };
    if (inspector) fallback ??= { inspector, node };
  }
  return fallback;
}
