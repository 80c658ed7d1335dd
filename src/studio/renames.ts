import { symbolKeysIn, withKeys } from '../../engine/chart/plan';
import type { Answer } from '../../engine/service/protocol';
import { planIn, storedEntry } from '../storage/chart-plan';
import { renamedSections, symbolKeysOfTexts } from '../storage/keyed-texts';
import type { Point, Positions, Sidecar } from '../storage/sidecar';
import type { ProjectDocument } from './document/document';
import { layoutEntries, writeJson } from './document/shared-types';
import type { Revisions } from './story/revisions';
import type { Story } from './story/story';
import type { Watch } from './story/queries';
import type { UndoHistory } from './undo';

interface Parts {
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly history: UndoHistory;
  readonly story: Story;
}

type Declarations = Answer<'declarations'>;

const symbolKeyOf = (key: string): string => key.replace(/#.*/s, '');

function rekeyed(positions: Positions, renamed: ReadonlyMap<string, string>): Map<string, Point | undefined> {
  const taken = new Set(renamed.values());
  const stale = [...positions.keys()].filter((key) => taken.has(symbolKeyOf(key)) || renamed.has(symbolKeyOf(key)));
  const moves = new Map<string, Point | undefined>(stale.map((key) => [key, undefined]));
  for (const [key, point] of positions) {
    const owner = symbolKeyOf(key);
    const heir = renamed.get(owner);
    if (heir !== undefined) moves.set(heir + key.slice(owner.length), point);
  }
  return moves;
}

/**
 * Positions, the chart's plan, the rewards' names and the hints' texts are keyed by name. When an edit made here renames
 * something in them, they take the new name within the same step. Undo and other tabs bring their own such changes.
 */
export function followRenames({ document, revisions, history, story }: Parts): void {
  /** The line that declared each key when it was last seen. It outlasts the name. */
  const lines = new Map<string, Declarations['found'][number]>();
  let recorded = history.recorded();
  let watch: Watch<'declarations'> | undefined;
  const layout = (): ReadonlyMap<string, Positions> => document.getState().sidecar.layout;
  const settings = (): Sidecar['settings'] => document.getState().sidecar.settings;
  const plan = (): ReturnType<typeof planIn> => planIn(settings());

  function onAnswer({ found, renamed }: Declarations): void {
    const isOwnEdit = history.recorded() !== recorded;
    recorded = history.recorded();
    for (const line of found) lines.set(line.key, line);
    if (!isOwnEdit || renamed.size === 0) return;
    const moves = [...layout()].flatMap(([view, positions]) => layoutEntries(view, rekeyed(positions, renamed)));
    const entries = plan()
      .filter((entry) => symbolKeysIn(entry).some((key) => renamed.has(key)))
      .map((entry) => [entry.id, storedEntry(withKeys(entry, (key) => renamed.get(key) ?? key))] as const);
    history.amend(() => {
      writeJson(document.shared.layout, moves);
      writeJson(document.shared.settings, [...entries, ...renamedSections(settings(), renamed)]);
    });
  }

  function look(): void {
    const placed = [...layout().values()].flatMap((positions) => [...positions.keys()].map(symbolKeyOf));
    const keys = new Set([...placed, ...plan().flatMap(symbolKeysIn), ...symbolKeysOfTexts(settings())]);
    // The service asks for these as they are then, so a line that has been deleted must not be among them.
    for (const [key, line] of lines) if (!keys.has(key) || !revisions.follow(line)) lines.delete(key);
    const args = { keys: [...keys], known: [...lines.values()] };
    if (watch) watch.setArgs(args);
    else if (keys.size > 0)
      watch = story.watch('declarations', args, { onAnswer: (answer) => answer && onAnswer(answer) });
  }

  document.subscribe(look);
  look();
}
