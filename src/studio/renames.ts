import { symbolKeysIn } from '../../engine/chart/plan';
import type { Answer } from '../../engine/service/protocol';
import { planIn } from '../storage/chart-plan';
import { symbolKeysOfTexts } from '../storage/keyed-texts';
import { rekeyed, renamedSettings, symbolKeyOf } from '../storage/rekeying';
import type { Positions, Sidecar } from '../storage/sidecar';
import type { ProjectDocument } from './document/document';
import { layoutEntries, writeFiles, writeJson } from './document/shared-types';
import { renamedTranslations, symbolKeysOfTranslations } from '../storage/translation-renames';
import { createJob } from './jobs';
import type { Revisions } from './story/revisions';
import type { Story } from './story/story';
import type { Watch } from './story/queries';
import type { UndoHistory } from './undo';

interface Parts {
  readonly document: ProjectDocument;
  readonly revisions: Revisions;
  readonly history: UndoHistory;
  readonly story: Story;
  readonly signal: AbortSignal;
}

type Declarations = Answer<'declarations'>;

/**
 * Positions, the chart's plan, the rewards' names, the hints' texts and translations are keyed by name. When an edit made
 * here renames something in them, they take the new name within the same step. Undo and other tabs bring their own.
 */
export function followRenames({ document, revisions, history, story, signal }: Parts): void {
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
    history.amend(() => {
      writeJson(document.shared.layout, moves);
      writeJson(document.shared.settings, renamedSettings(settings(), renamed));
      writeFiles(document.shared, document.blobs, renamedTranslations(document.getState().others, renamed));
    });
  }

  function look(): void {
    const placed = [...layout().values()].flatMap((positions) => [...positions.keys()].map(symbolKeyOf));
    const worded = [...symbolKeysOfTexts(settings()), ...symbolKeysOfTranslations(document.getState().others)];
    const keys = new Set([...placed, ...plan().flatMap(symbolKeysIn), ...worded]);
    // The service asks for these as they are then, so a line that has been deleted must not be among them.
    for (const [key, line] of lines) if (!keys.has(key) || !revisions.follow(line)) lines.delete(key);
    const args = { keys: [...keys], known: [...lines.values()] };
    if (watch) watch.setArgs(args);
    else if (keys.size > 0)
      watch = story.watch('declarations', args, { onAnswer: (answer) => answer && onAnswer(answer) });
  }

  // Writing a large translation takes most of a frame's time, so its keys are gathered in a task of their own.
  const later = createJob(signal);
  document.subscribe((now, before) =>
    now.sources === before.sources && now.sidecar === before.sidecar ? later.after(0, look) : look(),
  );
  look();
}
