import { rightTool } from './shared/tools';
import { BOTH_NOUNS, defineAction, each, hasTrait, need, noun, reply } from './vocabulary';

export const cutting = defineAction({
  name: 'cutting',
  help: 'Cuts a thing, with a tool if it needs one. A rule says what comes of it.',
  grammar: ['cut the object with or using the tool', ...each('cut, slice, chop', 'the target')],
  synonyms: [
    'snip or trim or prune or sever or hack or clip the target',
    'snip or trim or prune or sever or hack or clip the object with or using the tool',
    'slice or chop the object with or using the tool',
  ],
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [need(hasTrait(noun, 'cuttable'), 'not-cuttable'), rightTool('cuttable')],
  effects: [reply('cut')],
  replies: {
    'no-target': 'What do you want to cut?',
    cut: 'You cut through {the item}.',
    'not-cuttable': 'There is nothing to gain by cutting {the item}.',
    'no-tool': "Bare hands won't cut {the item}.",
    'tool-not-held': 'You would have to pick up {the tool} first.',
    'wrong-tool': '{capitalize the tool} {verb:is tool} no use for cutting {the item}.',
  },
});
