import { type Context, createContext, use } from 'react';
import type { Project } from '../../src/studio/project';
import type { Studio } from '../../src/studio/studio';
import type { MenuItem } from '../ui/MenuPopup';
import { useProject, useStudio } from './context';

/** Each is in Ctrl+K, and in the list of shortcuts if it has one. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** Its heading. Those under `Add` are also in the outline's Add menu, and those under `Help` in the help menu. */
  readonly group: string;
  readonly keywords?: string;
  /** `Mod+Shift+Z`, `Alt+1`, `F2`. Mod is Ctrl, or ⌘ on a Mac. The first is the one shown. */
  readonly shortcut?: string | readonly string[];
  /** The shortcut also works in a text field. */
  readonly whileTyping?: boolean;
  /** It also works in a field that holds no typing but what the story has. */
  readonly inStoryText?: boolean;
  /**
   * It acts on the selection, which its shortcut first moves to the card in focus. With `focused`, that works only while
   * the canvas or the outline has the focus.
   */
  readonly onSelection?: 'anywhere' | 'focused';
  /** It only changes the story, so a comment link lacks it. So it does all under `Add`. */
  readonly changesStory?: boolean;
  readonly available?: (project: Project) => boolean;
  readonly run: (project: Project, studio: Studio) => unknown;
}

/** The list comes by context, since the screens that commands open show commands themselves. */
export const CommandsContext: Context<readonly Command[]> = createContext<readonly Command[]>([]);

export function isAvailable({ group, changesStory, available }: Command, project: Project): boolean {
  return !((changesStory || group === 'Add') && project.edits.isReadOnly()) && available?.(project) !== false;
}

export const IS_MAC: boolean = /Mac|iPad/.test(navigator.platform);

export function shortcutText(shortcut: Command['shortcut'] = []): string | undefined {
  return [shortcut]
    .flat()[0]
    ?.replace('Mod', IS_MAC ? '⌘' : 'Ctrl')
    .replaceAll('+', ' ');
}

export interface CommandItem extends MenuItem, Pick<Command, 'id' | 'keywords'> {}

/** Gives the way to list the commands that are available, of one group or of all. */
export function useCommands(): (group?: string) => CommandItem[] {
  const [commands, project, studio] = [use(CommandsContext), useProject(), useStudio()];
  return (wanted) =>
    commands
      .filter((command) => (wanted === undefined || command.group === wanted) && isAvailable(command, project))
      .map(({ id, label, keywords, shortcut, run }) => ({
        id,
        label,
        keywords,
        hint: shortcutText(shortcut),
        run: () => run(project, studio),
      }));
}
