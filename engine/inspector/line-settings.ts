import type { StorySymbol } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { isForm, type Node } from '../compiler/syntax/tree';
import { bothSides } from '../editing/exits';
import { settingsOf } from '../editing/term-settings';
import { namedBy } from '../graphs/naming';
import { FORMS } from '../language/forms';
import { isStockTrait, STOCK_TRAITS } from '../language/traits';
import type { Direction } from '../language/words';
import { closestHolder, editable, type EditableLine } from './parts';

/** The fields for what a line itself says. */

export interface ExitSettings {
  readonly type: 'exit';
  readonly line: EditableLine;
  readonly room: Node | undefined;
  readonly direction: Direction | undefined;
  readonly door: Pick<StorySymbol, 'name' | 'node'> | undefined;
  /** The far room describes the same way, so that this line alone cannot lead it elsewhere. */
  readonly isInBothRooms: boolean;
  /** Where it is seen from the far room: the room whose line it is. `room` and `direction` are then the far room's. */
  readonly backTo?: string;
}

export interface Setting {
  readonly key: string;
  readonly type: string;
  readonly words: readonly string[];
  /** With no quotes or brackets. */
  readonly value: string;
}

export interface TermSettings {
  readonly type: 'term';
  readonly help: string | undefined;
  readonly settings: readonly Setting[];
  /** Left out unless the trait may take a condition. */
  readonly conditional: EditableLine | undefined;
  /** Where the story defines the trait. */
  readonly definition: Node | undefined;
}

export type LineSettings =
  | ExitSettings
  | TermSettings
  | { readonly type: 'holes'; readonly line: EditableLine }
  /** Only the source can show it. */
  | { readonly type: 'source' };

function exitSettings(story: Compilation, node: Node<'exit'>): ExitSettings {
  const { model } = story;
  const door = namedBy(model, node).find(
    ({ kind, index }) => kind === 'entity' && model.draft.entities[index]?.kind === 'door',
  );
  return {
    type: 'exit',
    line: editable(story, node),
    room: closestHolder(node, 'barrier'),
    direction: node.holes.direction?.text,
    door: door && { name: door.name, node: door.node },
    isInBothRooms: bothSides(story, node).length > 1,
  };
}

function termSettings(story: Compilation, node: Node): TermSettings {
  const { model } = story;
  const name = node.form === 'trait-use' ? node.holes.trait.text : undefined;
  const stock = name !== undefined && isStockTrait(name) ? STOCK_TRAITS[name] : undefined;
  const own = model.draft.traits.find((trait) => trait.name === name);
  return {
    type: 'term',
    help: stock?.help,
    settings: settingsOf(model, node).map(({ key, type, words, text }) => ({
      key,
      type,
      words,
      value: text,
    })),
    conditional: own || stock?.conditional ? editable(story, node) : undefined,
    definition: own && model.sites[own.site],
  };
}

export function lineSettings(story: Compilation, node: Node): LineSettings {
  if (FORMS[node.form].unplayed || node.form === 'unknown') return { type: 'source' };
  if (node.form === 'exit') return exitSettings(story, node);
  return isForm(node, 'trait-use', 'kind') ? termSettings(story, node) : { type: 'holes', line: editable(story, node) };
}
