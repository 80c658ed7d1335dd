import { defineAction, each, hasTrait, hasVerb, is, isLit, noun, reply, replyIf } from './vocabulary';

export const touching = defineAction({
  name: 'touching',
  help: 'Feels a thing.',
  grammar: each('touch, rub, feel, pat, stroke, poke, prod', 'the target'),
  synonyms: ['pet or tap or handle the target'],
  noNoun: 'no-target',
  effects: [
    replyIf(isLit(noun), 'feels-hot'),
    replyIf(is(noun, 'on'), 'feels-warm'),
    replyIf(hasTrait(noun, 'wearable'), 'feels-soft'),
    replyIf(hasVerb('poke'), 'poked'),
    replyIf(hasVerb('prod'), 'prodded'),
    replyIf(hasVerb('pat'), 'patted'),
    replyIf(hasVerb('stroke'), 'stroked'),
    replyIf(hasVerb('feel'), 'touched-gently'),
    replyIf(hasTrait(noun, 'scenery'), 'immovable-object'),
    reply('touched'),
  ],
  replies: {
    'no-target': 'What do you want to touch?',
    touched: 'You lay a hand on {the target}, and learn nothing new.',
    'touched-gently': 'You lay a hand on {the target}, and learn nothing new.',
    poked: 'You jab a finger at {the target}.',
    prodded: 'You jab a finger at {the target}.',
    patted: 'You run a hand over {the target}.',
    stroked: 'You run a hand over {the target}.',
    'feels-warm': 'There is warmth in {the target}.',
    'feels-hot': 'You snatch your fingers back from the heat of {the target}.',
    'feels-soft': '{capitalize the target} {verb:gives target} under your fingers.',
    'immovable-object': '{capitalize the target} {verb:does target} not give at all.',
  },
});
