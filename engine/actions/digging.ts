import { rightTool } from './shared/tools';
import { BOTH_NOUNS, defineAction, hasTrait, need, noun, reply } from './vocabulary';

export const digging = defineAction({
  name: 'digging',
  help: 'Digs in a thing, with a tool if it needs one. A rule says what comes of it.',
  grammar: ['dig the location with or using the tool', 'dig the target'],
  synonyms: ['dig in or into or up the target', 'dig in or up the location with or using the tool'],
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [need(hasTrait(noun, 'diggable'), 'not-diggable'), rightTool('diggable')],
  effects: [reply('dug')],
  replies: {
    'no-target': 'What do you want to dig?',
    dug: 'You dig into {the item}.',
    'not-diggable': 'There is nothing to gain by digging at {the item}.',
    'no-tool': "Bare hands won't dig into {the item}.",
    'tool-not-held': 'You would have to pick up {the tool} first.',
    'wrong-tool': '{capitalize the tool} {verb:is tool} no use for digging into {the item}.',
  },
});
