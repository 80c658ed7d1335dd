import { withArticle } from '../../engine/compiler/text/wording';
import { lazyModule } from '../../src/studio/lazy';
import type { Project } from '../../src/studio/project';
import { openingDialog } from '../shell/dialog-waiting';
import type { Command } from '../studio/commands';
import { type Addition, ADDITION_NAMES } from './addition-names';

const withAdditions = openingDialog(lazyModule(() => import('./additions')));

/** Asks for something new, which goes where the selection suggests. */
function add(project: Project, name: Addition): void {
  withAdditions(project, ({ ADDITIONS }) => ADDITIONS[name](project));
}

export const ADD_COMMANDS: readonly Command[] = [
  ...ADDITION_NAMES.map((name) => ({
    id: `add.${name}`,
    label: `Add ${withArticle(name)}`,
    group: 'Add',
    run: (project: Project) => add(project, name),
  })),
  {
    id: 'add.statement',
    label: 'Add a step to this rule',
    group: 'Add',
    keywords: 'statement award say',
    run: (project) => withAdditions(project, ({ addStatement }) => addStatement(project)),
  },
  {
    id: 'add.other',
    label: 'Add something else',
    group: 'Add',
    keywords: 'condition sound image music import timer channel',
    run: (project) => withAdditions(project, ({ addOther }) => addOther(project)),
  },
];
