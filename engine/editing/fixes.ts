import type { Compilation } from '../compiler/compilation';
import { insertDeclaration } from '../compiler/syntax/placing';
import type { Change } from '../compiler/text/change';
import type { Fix } from '../compiler/text/diagnostic';
import { encloses } from '../compiler/text/span';
import { type Draft, pageOf } from './drafting';
import { compositionFor, newAction } from './new-declarations';

const MOST_SUPPLIED = 12;

export function changeFor(story: Compilation, fix: Fix): Change {
  if ('change' in fix) return fix.change;
  const { kind, name, usedAt } = fix.declares;
  const { declarations, dialect } = story.model;
  if (kind === 'action') {
    const user = declarations.find(({ span }) => encloses(span, usedAt));
    return [insertDeclaration(pageOf(story), newAction(name), user)];
  }
  const children = compositionFor(kind, dialect, name);
  return [insertDeclaration(pageOf(story), { form: 'create', holes: { name }, children })];
}

/** Adds whatever a gesture's new text names and the story lacks: a phrase, a state, a `use` line. */
export function supplyMissing(draft: Draft): void {
  for (let round = 0; round < MOST_SUPPLIED; round++) {
    const supply = draft.newDiagnostics().find((diagnostic) => diagnostic.supply)?.supply;
    if (!supply) break;
    draft.apply(changeFor(draft.story, supply));
  }
  const { fix } = draft.newDiagnostics().find(({ code }) => code === 'irreversible-state') ?? {};
  if (!fix) return;
  draft.apply(changeFor(draft.story, fix));
  draft.notices.push('That goes back to the first state, so the states can now come in any order.');
}
