import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Compilation } from '../../engine/compiler/compilation';
import type { FormId } from '../../engine/language/forms';
import type { Node } from '../../engine/compiler/syntax/tree';
import type { Tone } from '../../engine/graphs/board';

// Each is the default export of a file under components/ with the suffix named. Those files load with the first
// screen, so they hold little, and wrap anything large in React's `lazy`.

/** `*.view.ts`: a canvas in the middle. */
export interface View {
  readonly id: string;
  readonly label: string;
  /** World 10, Rules 20, Scores 30, Phrases 40, Arcs 50, Puzzles 60. */
  readonly order: number;
  readonly tone: Tone;
  readonly Component: ComponentType;
  /** How well it shows a node: 0 not at all, 1 as part of something else, 2 well, 3 as its home. */
  readonly shows?: (node: Node, story: Compilation) => number;
}

export interface InspectorProps {
  /** The nearest node around the selection that the inspector takes. */
  readonly node: Node;
  readonly story: Compilation;
}

/** `*.inspector.ts`: the left panel for a selected node. The innermost node that any inspector takes decides. */
export interface Inspector {
  readonly id: string;
  readonly forms: readonly FormId[] | ((node: Node, story: Compilation) => boolean);
  /** The highest wins among those that take one node; 0 if left out. Below 0, it yields to any outer node's too. */
  readonly priority?: number;
  readonly Component: ComponentType<InspectorProps>;
}

/** `*.tab.ts`: a tab under the canvas. */
export interface BottomTab {
  readonly id: string;
  readonly label: string;
  /** Problems 10, Audit 20, Tests 30. */
  readonly order: number;
  readonly Component: ComponentType;
  /** Drawn after the label even while the tab is closed: usually a `Badge`. */
  readonly Badge?: ComponentType;
}

export type Place =
  /** Top bar, left: the title and project menu, then the save state. */
  | 'project'
  /** Top bar, right: Export 10, Publish 20. */
  | 'actions'
  | 'play'
  | 'source'
  /** Always mounted, even before a story has loaded: dialogs, drop targets. */
  | 'overlay';

/** `*.slot.ts`: a component, or a list of them, for a fixed place in the frame. */
export interface Slot {
  readonly id: string;
  readonly place: Place;
  readonly order?: number;
  readonly Component: ComponentType;
}

/** `*.commands.ts`: a list of these. Each is in Ctrl+K, and in the list of shortcuts if it has one. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** Its heading. Those under `Add` are also in the outline's Add menu, and those under `Help` in the help menu. */
  readonly group: string;
  readonly icon?: LucideIcon;
  readonly keywords?: string;
  /** `Mod+Shift+Z`, `Alt+1`, `F2`. Mod is Ctrl, or ⌘ on a Mac. The first is the one shown. */
  readonly shortcut?: string | readonly string[];
  /** The shortcut also works in a text field. */
  readonly whileTyping?: boolean;
  readonly available?: () => boolean;
  /** Left out for a key that a panel handles itself, and that only needs listing. */
  readonly run?: () => unknown;
}

/** `*.startup.ts`: runs once as the studio starts. One of them has to call `loadDocument`. */
export type Startup = () => unknown;
