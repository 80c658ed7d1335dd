import type { Project } from '../../src/studio/project';

/** The view in front stays if it shows the line at least this well. */
const WELL = 2;

async function showBestView({ story, workspace: { activeView, middleMode } }: Project): Promise<void> {
  const { views = {} } = (await story.ask('selected', { lines: [] })) ?? {};
  const [[best, rank] = ['', 0]] = Object.entries(views).sort(([, a], [, b]) => b - a);
  if (middleMode.get() !== 'source' && rank > 0 && (views[activeView.get()] ?? 0) < WELL) activeView.set(best);
}

/** Turns to a view that shows each line that is revealed. Returns the way to stop. */
export function followReveals(project: Project): () => void {
  const { workspace } = project;
  return project.selection.subscribe(({ selection }, previous) => {
    if (!selection?.reveal || selection.serial === previous.selection?.serial) return;
    const { view } = selection.reveal;
    workspace.panelOpen.left.set(true);
    if (view === 'source') workspace.showSource();
    else if (view) workspace.activeView.set(view);
    else void showBestView(project);
  });
}
