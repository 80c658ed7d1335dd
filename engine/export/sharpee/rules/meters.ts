import { dropping } from '../edits';
import { findingsAmong, type SharpeeRule } from '../rule';

/** Ranks and hunger bands that nobody can reach. */

export const highRanks: SharpeeRule = {
  code: 'sharpee-rank',
  inSharpee: 'refused',
  warning: 'rank-above-maximum',
  find: (view) => {
    const most = view.model.draft.scores.reduce((sum, { worth }) => sum + worth, 0);
    return findingsAmong(
      most > 0 ? view.find('rank') : [],
      (node) =>
        Number(node.holes.at.text) > most && {
          node,
          problem: 'Sharpee refuses a rank above the maximum score.',
          repair: dropping(view, node),
        },
    );
  },
};

export const highBands: SharpeeRule = {
  code: 'sharpee-band',
  inSharpee: 'refused',
  find: (view) => {
    const fatal = Number(view.find('hunger-fatal')[0]?.holes.at.text ?? Infinity);
    return findingsAmong(
      view.find('hunger-band'),
      (node) =>
        Number(node.holes.at.text) > fatal && {
          node,
          problem: 'Sharpee refuses a band of hunger above the fatal level.',
          repair: dropping(view, node),
        },
    );
  },
};
