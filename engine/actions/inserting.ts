import { OF_HELD_THINGS } from './shared/held';
import { BOTH_TO_HAND, fitsIn, PLACE } from './shared/placing';
import { defineAction, isKind, isOverridden, not, noun, replyIf, second } from './vocabulary';

export const inserting = defineAction({
  name: 'inserting',
  help: 'Puts a thing into an open container. Rules for putting answer it too.',
  grammar: ['put the item in or into or inside the container', 'insert the item in or into the container'],
  synonyms: [
    'add the item to the container',
    'stick or stuff or stash or store or stow or pop or slip or tuck or shove or set or lay or leave or toss or throw or load or pack the item in or into or inside the container',
    'drop the item in or into the container',
  ],
  parsing: { ...OF_HELD_THINGS, usesOn: isKind(second, 'container'), hopeless: not(isKind(second, 'container')) },
  noNoun: 'no-target',
  parties: [{ thing: noun }, { thing: noun, as: 'putting' }, { thing: second }, { thing: second, as: 'putting' }],
  requires: [...BOTH_TO_HAND, ...fitsIn('inserting-container-closed')],
  // Sharpee gives putting's reply, so this one is said only in a story's own wording.
  effects: [replyIf(isOverridden('inserting-inserted'), 'inserted'), ...PLACE],
  replies: {
    inserted: 'You place {the item} inside {the container}.',
    'no-target': 'What do you want to insert?',
    'container-closed': 'You would have to open {the container} first.',
  },
});
