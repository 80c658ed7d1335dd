import type { Node } from '../compiler/syntax/tree';
import type { QueryContext } from '../service/context';
import type { ListedRow } from './listed-row';
import { scriptOf, slotsById } from './script';
import { wordCounter } from './words';

export interface ScriptListing {
  readonly revision: number;
  /** Texts in a broken block may be missing. */
  readonly hasErrors: boolean;
  readonly rows: readonly ListedRow[];
}

const wordsIn = wordCounter('en');

function script({ story }: QueryContext, _: undefined): ScriptListing {
  const slots = slotsById(story.model);
  const rows = scriptOf(story).map((row): ListedRow => {
    const slot = slots.get(row.id);
    const isReferredTo = slot?.home.in === 'name' || slot?.home.in === 'spellings';
    return { ...row, words: wordsIn(row.text, row.isLiteral), hasCard: slot?.node !== undefined, isReferredTo };
  });
  return { revision: story.revision, hasErrors: !story.program, rows };
}

function lineOfScriptRow({ story }: QueryContext, { id }: { readonly id: string }): Node | undefined {
  return slotsById(story.model).get(id)?.node;
}

export const SCRIPT_QUERIES = { script, lineOfScriptRow };
