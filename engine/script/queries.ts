import type { Node } from '../compiler/syntax/tree';
import type { QueryContext } from '../service/context';
import type { ListedRow } from './listed-row';
import { scriptOf } from './script';
import { slotsById } from './worded-slots';
import { wordCounter } from './words';

export interface ScriptListing {
  readonly revision: number;
  /** Texts in a broken block may be missing. */
  readonly hasErrors: boolean;
  /** Stretches of `ListedRow`s as JSON. An edit changes few of them, and the page need read no other again. */
  readonly pages: readonly string[];
}

const ROWS_TO_A_PAGE = 200;

const wordsIn = wordCounter('en');

function script({ story }: QueryContext, _: undefined): ScriptListing {
  const slots = slotsById(story.model);
  const rows = scriptOf(story).map((row): ListedRow => {
    const slot = slots.get(row.id);
    const isReferredTo = slot?.home.in === 'name' || slot?.home.in === 'spellings';
    return { ...row, words: wordsIn(row.text, row.isLiteral), hasCard: slot?.node !== undefined, isReferredTo };
  });
  const pages = Array.from({ length: Math.ceil(rows.length / ROWS_TO_A_PAGE) }, (_page, at) =>
    JSON.stringify(rows.slice(at * ROWS_TO_A_PAGE, (at + 1) * ROWS_TO_A_PAGE)),
  );
  return { revision: story.revision, hasErrors: !story.program, pages };
}

function lineOfScriptRow({ story }: QueryContext, { id }: { readonly id: string }): Node | undefined {
  return slotsById(story.model).get(id)?.node;
}

export const SCRIPT_QUERIES = { script, lineOfScriptRow };
