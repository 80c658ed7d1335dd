import { OF_HELD_THINGS } from './shared/held';
import { BOTH_TO_HAND, FITS_ON, fitsIn, PLACE } from './shared/placing';
import { all, any, BOTH_NOUNS, defineAction, hasPreposition, isKind, not, second, when } from './vocabulary';

export const putting = defineAction({
  name: 'putting',
  help: 'Puts a thing on a supporter, or into an open container.',
  grammar: [
    'put the item on or onto the supporter',
    'hang the item on the hook',
    'move the item to the destination',
    'place the item in or into or inside the container',
    'place the item on or onto the supporter',
  ],
  synonyms: [
    'stick or pop or leave or rest or stand the item on or onto the supporter',
    'put the item on top of the supporter',
    'drop or set or lay the item on or onto the supporter',
  ],
  parsing: {
    usesOn: isKind(second, 'supporter'),
    hopeless: all(not(isKind(second, 'supporter')), not(isKind(second, 'container'))),
    ...OF_HELD_THINGS,
    prepositions: { in: 'in', on: 'on' },
  },
  noNoun: 'no-target',
  parties: BOTH_NOUNS,
  requires: [
    ...BOTH_TO_HAND,
    when(hasPreposition('in'), fitsIn('inserting-container-closed'), [
      when(any(hasPreposition('on'), isKind(second, 'supporter')), FITS_ON, fitsIn('putting-container-closed')),
    ]),
  ],
  effects: PLACE,
  replies: {
    'no-target': 'What do you want to put somewhere?',
    'no-destination': 'Say where {the item} should go.',
    'put-in': 'You place {the item} inside {the container}.',
    'put-on': 'You set {the item} on {the surface}.',
    'not-container': 'Nothing goes inside {the destination}.',
    'not-surface': 'Nothing will stay on {the destination}.',
    'container-closed': 'You would have to open {the container} first.',
    'cant-put-in-itself': 'Nothing fits inside itself, not even {the item}.',
    'cant-put-on-itself': 'Nothing rests on itself, not even {the item}.',
    'no-room': '{capitalize the container} can hold no more.',
    'no-space': 'Nothing more will fit on {the surface}.',
  },
});
