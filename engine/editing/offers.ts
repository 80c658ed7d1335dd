import { mayStandUnder, type Node } from '../compiler/syntax/tree';
import { type Dialect, hasDirection, inRange } from '../language/dialect';
import type { Body } from '../language/form';
import { FORM_IDS, formHasRole, type FormId, FORMS } from '../language/forms';
import type { HoleSpec } from '../language/holes';

/** What a dialect lets a designer write. None of it needs a compiled story. */

function mayRefuseIn(parent: Node | undefined): boolean {
  return parent?.form === 'topic' || (parent?.form === 'clause' && parent.holes.phase?.text === 'on');
}

/** The forms that a designer can add in a context. Some depend on the block that will hold them. */
export function addableForms({ dialect }: { readonly dialect: Dialect }, context: Body, parent?: Node): FormId[] {
  const mayRefuse = context === 'action' || mayRefuseIn(parent);
  return FORM_IDS.filter(
    (id) =>
      FORMS[id].in.some((place) => place === context) &&
      !FORMS[id].unplayed &&
      !formHasRole(id, 'inert') &&
      inRange(dialect, FORMS[id]) &&
      mayStandUnder(FORMS[id], parent) &&
      id !== 'use-phrasebook' &&
      (mayRefuse || !formHasRole(id, 'refusal')),
  );
}

const COMMONEST: readonly FormId[] = [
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

/** What can be added within a block of some form, the commonest first. Without `block` itself, only what surely can. */
export function formsInside(dialect: Dialect, form: FormId, block?: Node): FormId[] {
  const { body } = FORMS[form];
  const rank = (id: FormId): number => (COMMONEST.includes(id) ? COMMONEST.indexOf(id) : COMMONEST.length);
  return body ? addableForms({ dialect }, body, block).sort((a, b) => rank(a) - rank(b)) : [];
}

/** The holes of a form that a dialect can write. */
export function holesIn(dialect: Dialect, form: FormId): [name: string, spec: HoleSpec][] {
  const { holes, spellings, must = [] } = FORMS[form];
  const texts = [...spellings, ...must].flatMap((spelling) => {
    if (typeof spelling === 'string') return [spelling];
    return inRange(dialect, spelling) ? [spelling.text] : [];
  });
  const newer = dialect === '3.3' ? ['during', 'oneWay'] : [];
  return Object.entries(holes).filter(
    ([name]) =>
      texts.some((text) => text.includes(`<${name}>`)) &&
      !newer.includes(name) &&
      !(form === 'exit' && name === 'while' && dialect < '4.1'),
  );
}

/** Those of a hole's words that a dialect has. */
export function wordsIn<Word extends string>(dialect: Dialect, hole: string, words: readonly Word[]): Word[] {
  return words.filter((word) => hole !== 'direction' || hasDirection(dialect, word));
}
