import { type Addition, ADDITION_NAMES } from './addition-names';
import { withArticle } from '../../engine/compiler/text/wording';
import { type Later, later } from '../../src/studio/later';
import type { Command } from '../shell/contributions';

const withAdditions = later(() => import('./additions'));
export const withCompose: Later<typeof import('./compose')> = later(() => import('./compose'));

export function add(name: Addition): void {
  withAdditions(({ ADDITIONS }) => ADDITIONS[name]());
}

export default [
  ...ADDITION_NAMES.map((name) => ({
    id: `add.${name}`,
    label: `Add ${withArticle(name)}`,
    group: 'Add',
    run: () => add(name),
  })),
  {
    id: 'add.statement',
    label: 'Add a step to this rule',
    group: 'Add',
    keywords: 'statement award say',
    run: () => withAdditions(({ addStatement }) => addStatement()),
  },
  {
    id: 'add.other',
    label: 'Add something else',
    group: 'Add',
    keywords: 'condition sound image music import timer channel',
    run: () => withAdditions(({ addOther }) => addOther()),
  },
] satisfies Command[];
