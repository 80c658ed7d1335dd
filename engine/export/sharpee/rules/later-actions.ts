import { findStockAction } from '../../../actions';
import type { Site } from '../../../compiler/program/ids';
import type { Program } from '../../../compiler/program/program';
import { statementsOf } from '../../../compiler/program/walk';
import { quote } from '../../../compiler/text/wording';
import { dropping, leavingOut } from '../edits';
import { findingsAmong, type SharpeeRule } from '../rule';

interface Use {
  readonly site: Site;
  readonly action: string;
}

/** Each line that names an action, apart from the rules, which `unheardRules` finds. */
function usesOfActions(program: Program): Use[] {
  const transitions = program.machines.flatMap(({ states }) => states.flatMap((state) => state.transitions));
  const statements = statementsOf(program);
  return [
    ...program.extensions,
    ...program.removals,
    ...transitions.flatMap(({ site, trigger }) => (trigger.kind === 'action' ? { site, action: trigger.action } : [])),
    ...statements.filter((statement) => statement.kind === 'act'),
  ];
}

export const laterActions: SharpeeRule = {
  code: 'sharpee-later-action',
  inSharpee: 'refused',
  find: (view) => {
    const { draft, sites } = view.model;
    return findingsAmong(usesOfActions(draft), ({ site, action }) => {
      const addedIn = findStockAction(action)?.addedIn;
      const line = sites[site];
      if (!line || !addedIn || view.dialect >= addedIn || draft.actions.some(({ name }) => name === action))
        return undefined;
      // A removal's site is one of its patterns.
      const removal = line.parent?.form === 'remove-from-action' ? line.parent : undefined;
      return {
        node: removal ?? line,
        problem: `Sharpee has the action ${quote(action)} only from Chord ${addedIn}.`,
        repair: removal ? leavingOut(view, removal) : dropping(view, line),
      };
    });
  },
};
