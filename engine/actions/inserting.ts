import { OF_HELD_THINGS } from './shared/held';
import { BOTH_TO_HAND, fitsIn, PLACE } from './shared/placing';
import { defineAction, noun, second } from './vocabulary';

export const inserting = defineAction({
  name: 'inserting',
  help: 'Puts a thing into an open container. Rules for putting answer it too.',
  grammar: ['put the item in or into or inside the container', 'insert the item in or into the container'],
  synonyms: ['drop the item in or into the container'],
  parsing: OF_HELD_THINGS,
  noNoun: 'no-target',
  parties: [{ thing: noun }, { thing: noun, as: 'putting' }, { thing: second }, { thing: second, as: 'putting' }],
  requires: [...BOTH_TO_HAND, ...fitsIn('inserting-container-closed')],
  effects: PLACE,
  replies: {
    'no-target': 'What do you want to insert?',
    'container-closed': 'You would have to open {the container} first.',
  },
});
