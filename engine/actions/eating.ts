import { CONSUME } from './shared/consuming';
import {
  defineAction,
  each,
  easeHunger,
  hasServings,
  hasTrait,
  isPlayerActing,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  when,
} from './vocabulary';

export const eating = defineAction({
  name: 'eating',
  help: 'Eats one helping, which eases hunger.',
  grammar: each('eat, consume, devour, munch, nibble, munch on, nibble on', 'the item'),
  synonyms: ['bite or chew or gobble or scoff the item'],
  parsing: { uses: hasTrait(noun, 'edible') },
  noNoun: 'no-item',
  requires: [
    need(not(hasTrait(noun, 'drinkable')), 'is-drink'),
    need(hasTrait(noun, 'edible'), 'not-edible'),
    pickUp(noun),
  ],
  effects: [when(isPlayerActing, [easeHunger]), ...CONSUME, replyIf(hasServings(noun), 'eaten-some'), reply('eaten')],
  replies: {
    'no-item': 'What do you want to eat?',
    eaten: 'You make a meal of {the item}.',
    'eaten-some': 'You take a bite of {the item}.',
    'not-edible': '{capitalize the item} {verb:is item} not food.',
    'is-drink': '{capitalize the item} {verb:is item} for drinking.',
  },
});
