import './guide.css';
import { X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { useStore } from 'zustand';
import type { NodeRef } from '../../engine/service/references';
import { pacingFor } from '../../src/studio/pacing';
import type { Project } from '../../src/studio/project';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { IconButton } from '../ui/parts';
import { stageDrawn } from './stage-focus';

function playATurn({ play, workspace }: Project): void {
  workspace.showPlay();
  play.send(play.getState().pane?.suggestions[0] ?? 'look');
}

/** Opens a room's card, with the caret at the end of its description. */
async function describe(project: Project, room: NodeRef): Promise<void> {
  project.workspace.showView('world');
  project.selection.select(room, 'guide');
  await stageDrawn(project);
  const field = document.querySelector<HTMLTextAreaElement>('.card.chosen [data-field=Description] textarea');
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(field.value.length, field.value.length);
}

/** The chart and pacing want all the room that there is. */
function showWhole({ workspace, selection }: Project, view: string): void {
  selection.clear();
  workspace.panelOpen.bottom.set(false);
  workspace.showView(view);
}

function showPacing(project: Project): void {
  pacingFor(project).setState({ showsChart: true });
  showWhole(project, 'scores');
}

/** Whether something has been so at any time. */
function useEver(isSo: boolean): boolean {
  const [hasBeen, setHasBeen] = useState(false);
  if (isSo && !hasBeen) setHasBeen(true);
  return hasBeen;
}

/** A click does each step. It is ticked once it has been done, here or in any other way. */
export default function Guide(): JSX.Element {
  const project = useProject();
  const { play, audit, tests, workspace } = project;
  const [view, room] = [workspace.activeView.use(), useQuery('roomBeingPlayed', undefined)];
  const [entered, setEntered] = useState(room);
  if (room?.name !== entered?.name) setEntered(room);
  const showsPacing = useStore(pacingFor(project), ({ showsChart }) => showsChart);
  const steps = [
    {
      label: 'Play a turn',
      about: 'The story is always running, on the right.',
      isDone: useEver(useStore(play, ({ branches }) => branches.current > 0)),
      run: () => playATurn(project),
    },
    {
      label: 'Rewrite the room you are in',
      about: 'Type on its card. Play keeps your place.',
      isDone: useEver(room?.name === entered?.name && room?.description !== entered?.description),
      run: () => room && void describe(project, room.node),
    },
    {
      label: 'Ask if it can be won',
      about: 'The audit plays it, and finds the dead ends.',
      isDone: useStore(audit, ({ report }) => report !== undefined),
      run: () => workspace.showTab('audit'),
    },
    {
      label: 'See its puzzles as a chart',
      about: 'Each wire that you draw builds an obstacle.',
      isDone: useEver(view === 'puzzles'),
      run: () => showWhole(project, 'puzzles'),
    },
    {
      label: 'See its pacing',
      about: 'Simulated players show where it drags.',
      isDone: useEver(view === 'scores' && showsPacing),
      run: () => showPacing(project),
    },
  ];
  const testsDiffer = useStore(tests, ({ report }) => (report?.failed ?? 0) > 0);
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <section className="guide" aria-label="First steps">
      <div className="row">
        <strong className="grow">First steps</strong>
        <IconButton icon={X} label="Dismiss the guide" onClick={() => workspace.showsGuide.set(false)} />
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step.label}>
            <button type="button" aria-current={step === next && 'step'} title={step.about} onClick={step.run}>
              <span className="tick">{step.isDone ? '✓' : '○'}</span>
              <span>{step.label}</span>
              {step === next && <small>{step.about}</small>}
            </button>
          </li>
        ))}
      </ol>
      {testsDiffer && <p className="muted">Tests saw the change. Accept it in that tab.</p>}
      {!next && <p>Now, in World, drag from a room’s edge into space to make another.</p>}
    </section>
  );
}
