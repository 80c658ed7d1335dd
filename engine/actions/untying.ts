import { anchorOf, clear, defineAction, exists, is, need, noun, reply, same, second, when } from './vocabulary';

export const untying = defineAction({
  name: 'untying',
  help: 'Frees a thing that was tied, where it lies.',
  grammar: ['untie the item', 'untie the item from the anchor', 'unfasten the item'],
  addedIn: '4.1',
  awakenedBy: ['tying', 'untying'],
  parsing: { prefers: is(noun, 'tied') },
  noNoun: 'no-target',
  requires: [
    need(is(noun, 'tied'), 'not-tied'),
    when(exists(second), [need(same(anchorOf(noun), second), 'not-tied-there')]),
  ],
  effects: [clear(noun, 'tied'), reply('untied')],
  replies: {
    'no-target': 'What do you want to untie?',
    'not-tied': '{capitalize the item} {verb:is item} not tied to anything.',
    'not-tied-there': '{capitalize the item} {verb:is item} not tied to that.',
    untied: 'You work {the item} loose.',
  },
});
