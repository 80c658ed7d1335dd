import { askName } from '../shell/ask-name';
import type { Context } from '../../engine/language/context';
import { addLine } from '../../engine/editing/lines';
import { addableForms } from '../../engine/editing/options';
import { withStarterBody } from '../../engine/editing/starters';
import { addEntity, type NewEntity } from '../../engine/editing/world';
import { type FormId, FORMS } from '../../engine/language/forms';
import type { Node } from '../../engine/compiler/syntax/tree';
import { currentStory } from '../../src/studio/document';
import { attempt, perform } from '../../src/studio/edit';
import { transact } from '../../src/studio/history';
import { openDialog } from '../shell/dialogs';
import { lazyComponent } from '../ui/lazy';
import type { Composition } from './Composer';

const Composer = lazyComponent(() => import('./Composer'));

export function compose(composition: Composition): void {
  openDialog(<Composer {...composition} />);
}

/** The commonest come first in the list. */
const FAVOURITES: readonly FormId[] = [
  'phrase',
  'award',
  'change',
  'move',
  'refuse-when',
  'must',
  'refuse',
  'win',
  'lose',
  'kill',
  'clause',
  'every-turn',
];

/** Asks what to add inside a block, and adds it. */
export function addInside(parent: Node, index?: number, only?: (form: FormId) => boolean): void {
  const { model } = currentStory();
  const { body } = FORMS[parent.form];
  if (body === 'variants')
    return void perform(addLine, {
      parent,
      index,
      spec: { form: 'prose', holes: { text: 'Write another way to say it.' } },
    });
  if (body === 'alternatives')
    return void perform(addLine, { parent, index, spec: withStarterBody(model, { form: 'alternative' }) });
  const rank = (form: FormId): number => (FAVOURITES.includes(form) ? FAVOURITES.indexOf(form) : FAVOURITES.length);
  compose({
    parent,
    index,
    forms: addableForms(model, body as Context, parent)
      .filter((form) => only?.(form) ?? true)
      .sort((a, b) => rank(a) - rank(b)),
  });
}

/** `then` joins the same step of undo, and is told the new entity's name. */
export function askEntity(intent: Omit<NewEntity, 'name'>, then?: (name: string) => void): void {
  const where = intent.from
    ? `To the ${intent.from.direction}.`
    : intent.holder && `In ${intent.holder.holes.name?.text}.`;
  askName({
    title: `New ${intent.kind}`,
    about: where,
    verb: 'Add',
    onSubmit: (name) =>
      transact(`Add a ${intent.kind}`, () => {
        const outcome = attempt(addEntity, { ...intent, name });
        if (!('refused' in outcome)) then?.(name);
        return outcome;
      }),
  });
}
