import type { Addition } from './addition-names';
import { isRuleOwner } from '../../engine/graphs/rules/board';
import { canHold } from '../../engine/editing/lines';
import { addableForms } from '../../engine/editing/options';
import { addRank } from '../../engine/editing/scores';
import { entityMadeBy } from '../../engine/compiler/analysis/symbols';
import type { FormId } from '../../engine/language/forms';
import type { Kind } from '../../engine/language/words';
import { closest, declarationOf, type Node } from '../../engine/compiler/syntax/tree';
import { currentStory } from '../../src/studio/document';
import { attempt } from '../../src/studio/edit';
import { toast } from '../../src/studio/notices';
import { usePlay } from '../../src/studio/play';
import { selectedNode } from '../../src/studio/selection';
import { addInside, askEntity, compose } from './compose';

/** Where a new thing goes: the selected room or container, or else the room being played. */
function holderInView(): Node | undefined {
  const { model } = currentStory();
  let entity = entityMadeBy(model, closest(selectedNode(), 'create'));
  while (entity && !['room', 'container', 'supporter'].includes(entity.kind))
    entity = model.draft.entities[entity.place?.holder ?? -1];
  return model.sites[
    (entity ?? model.draft.entities.find(({ name }) => name === usePlay.getState().turns.at(-1)?.status.room))?.site ??
      -1
  ];
}

function selectedOwner(): Node | undefined {
  const node = selectedNode();
  return node && isRuleOwner(declarationOf(node)) ? declarationOf(node) : undefined;
}

function addRule(): void {
  const owner = selectedOwner();
  if (!owner) compose({ parent: 'header', forms: ['every-turn'] });
  else
    addInside(
      owner,
      undefined,
      ['create', 'define-trait', 'story'].includes(owner.form)
        ? (form) => ['clause', 'every-turn', 'when-expires', 'when-moves', 'hearing'].includes(form)
        : undefined,
    );
}

function addToArc(form: 'chapter' | 'step'): void {
  const arc =
    closest(selectedNode(), 'define-arc') ??
    currentStory().model.declarations.findLast((node) => node.form === 'define-arc');
  const parent = form === 'chapter' ? arc : (closest(selectedNode(), 'chapter') ?? arc?.children.at(-1));
  compose(parent ? { parent, forms: [form] } : { forms: ['define-arc'] });
}

const entity =
  (kind: Kind, isPlaced = false) =>
  (): void =>
    askEntity({ kind, holder: isPlaced ? holderInView() : undefined });
const declaration = (form: FormId) => (): void => compose({ forms: [form] });

export const ADDITIONS: Readonly<Record<Addition, () => void>> = {
  room: entity('room'),
  thing: entity('thing', true),
  person: entity('person', true),
  region: entity('region'),
  rule: addRule,
  trait: declaration('define-trait'),
  action: declaration('define-action'),
  sequence: declaration('define-sequence'),
  machine: declaration('define-machine'),
  'topic table': declaration('define-topics'),
  score: (): void =>
    compose({
      parent: closest(selectedNode(), 'create', 'define-trait', 'define-action') ?? 'header',
      forms: ['score'],
    }),
  rank: (): void => compose({ parent: 'header', forms: ['rank'], submit: (spec) => attempt(addRank, { spec }) }),
  phrase: declaration('define-phrase'),
  phrasebook: declaration('define-phrasebook'),
  'stock message': declaration('override-message'),
  arc: declaration('define-arc'),
  chapter: (): void => addToArc('chapter'),
  step: (): void => addToArc('step'),
  counter: declaration('define-counter'),
};

export function addStatement(): void {
  let rule = selectedNode();
  while (rule && !canHold(rule, 'award')) rule = rule.parent;
  if (rule) addInside(rule);
  else toast('Select a rule first.');
}

export function addOther(): void {
  const forms = addableForms(currentStory().model, 'file');
  compose({ forms: forms.filter((form) => form !== 'story' && form !== 'create') });
}
