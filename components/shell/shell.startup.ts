import { lessMotion, onAppearanceChange, themeChoice } from '../../src/studio/appearance';
import { currentStory, useDocument } from '../../src/studio/document';
import { selectedNode, useSelection } from '../../src/studio/selection';
import { activeView, middleMode, panelOpen, showSource } from '../../src/studio/workspace';
import type { Startup } from './contributions';
import { views } from './registry';
import { listenForShortcuts } from './shortcuts';

function applyAppearance(): void {
  document.documentElement.dataset.theme = themeChoice.get();
  document.documentElement.toggleAttribute('data-still', lessMotion.get());
}

/** Turns to the view that shows a revealed line best, unless the one in front shows it well. */
function followReveals(): void {
  useSelection.subscribe(({ selection }, previous) => {
    if (!selection?.reveal || selection.serial === previous.selection?.serial) return;
    const node = selectedNode();
    const rank = ({ shows }: ReturnType<typeof views>[number]): number => (node && shows?.(node, currentStory())) ?? 0;
    const best = views().toSorted((a, b) => rank(b) - rank(a))[0]!;
    const front = views().find(({ id }) => id === activeView.get());
    panelOpen.left.set(true);
    if (selection.reveal.view === 'source') showSource();
    else if (selection.reveal.view) activeView.set(selection.reveal.view);
    else if (middleMode.get() !== 'source' && rank(best) > 0 && (!front || rank(front) < 2)) activeView.set(best.id);
  });
}

export default (() => {
  applyAppearance();
  onAppearanceChange(applyAppearance);
  listenForShortcuts();
  followReveals();
  useDocument.subscribe(({ compilation }) => (document.title = `${compilation.model.draft.about.title} · Fretboard`));
}) satisfies Startup;
