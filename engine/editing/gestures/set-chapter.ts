import { symbolKey } from '../../compiler/analysis/symbols';
import { definiteName } from '../../compiler/program/entity';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { STEPS_PER_CHAPTER } from '../../steps/kinds';
import { ensureLastingTest } from '../chart/facts';
import { milestoneIn } from '../chart/lines';
import { stepFor, stepTitleOf } from '../chart/steps';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { freeName, singleSpaced } from '../names';
import { MEND_ERRORS_FIRST } from '../refusals';
import { addLine } from './add-line';
import { removeNodes } from './remove-nodes';
import { performNow } from './together';

export interface Chaptering {
  /** By their ids. */
  readonly milestones: readonly string[];
  /** The key of the chapter that they join. With neither this nor a title, they only leave theirs. */
  readonly chapter?: string;
  /** That of a new chapter, and the key of the one that it goes before. */
  readonly title?: string;
  readonly before?: string | undefined;
}

const keyFor = (title: string, kind: string): string =>
  toKey(title)
    .replace(/^(?!\p{L})/u, `${kind}-`)
    .replace(/-$/, '');

function stepSpecs(draft: Draft, ids: readonly string[], taken: Set<string>): NodeSpec[] {
  return ids.map((id) => {
    const condition = ensureLastingTest(draft, id);
    const milestone = milestoneIn(draft, id);
    const title = stepTitleOf(draft.model, milestone);
    const person = draft.model.draft.entities[milestone.entity ?? -1];
    if (milestone.talk?.occasion === 'first time' && person?.topics.length)
      draft.notices.push(
        `${quote(title)} can be missed: a player who first asks ${definiteName(person)} about a topic is never greeted so.`,
      );
    let key = keyFor(title, 'step');
    for (let count = 2; taken.has(key); count++) key = `${keyFor(title, 'step')}-${count}`;
    taken.add(key);
    return { form: 'step', holes: { key, title }, children: [{ form: 'ask-when', holes: { condition } }] };
  });
}

function addChapter(draft: Draft, { milestones, title = '', before }: Chaptering): void {
  const children = stepSpecs(draft, milestones, new Set());
  const { model } = draft;
  const holes = { key: freeName(model, 'chapter', keyFor(title, 'chapter')), title: singleSpaced(title) };
  const spec: NodeSpec = { form: 'chapter', holes, children };
  const next = before === undefined ? undefined : model.symbols.get(symbolKey('chapter', before))?.node;
  const parent = next?.parent ?? model.declarations.findLast(({ form }) => form === 'define-arc');
  const arc: NodeSpec = { form: 'define-arc', holes: { name: 'the main story' }, children: [spec] };
  performNow(draft, addLine, parent ? { parent, index: next && parent.children.indexOf(next), spec } : { spec: arc });
}

/** Makes milestones the steps of a chapter, in place of any that they are steps of now. */
export const setChapter: Gesture<Chaptering> = gesture((draft, intent) => {
  const { milestones, chapter, title } = intent;
  if (!draft.story.program) refuse(MEND_ERRORS_FIRST);
  const target = (): ReturnType<typeof draft.model.symbols.get> =>
    draft.model.symbols.get(symbolKey('chapter', chapter ?? ''));
  const old = childrenOf(target()?.node, 'step').length;
  if (old + milestones.length > STEPS_PER_CHAPTER && (chapter ?? title) !== undefined)
    refuse(`A chapter holds at most ${STEPS_PER_CHAPTER} steps, and this would have ${old + milestones.length}.`);
  const steps = milestones.flatMap((id) => stepFor(draft.model, milestoneIn(draft, id)) ?? []);
  if (steps.some(({ isWhole }) => !isWhole))
    refuse('Its step asks for other things too. Change that step in the Arcs view.');
  if (steps.length > 0) performNow(draft, removeNodes, { nodes: steps.map(({ step }) => step) });
  if (title !== undefined) addChapter(draft, intent);
  if (chapter === undefined) return title === undefined ? 'Leave a chapter' : 'Add a chapter';
  const taken = new Set(childrenOf(target()?.node, 'step').flatMap(({ holes }) => holes.key?.text ?? []));
  for (const spec of stepSpecs(draft, milestones, taken))
    performNow(draft, addLine, { parent: target()?.node ?? refuse('That chapter is no longer there.'), spec });
  return 'Join a chapter';
});
