import { breaksIf } from './breaking';
import {
  actor,
  any,
  BOTH_NOUNS,
  damage,
  defineAction,
  each,
  exists,
  hasTrait,
  isDown,
  isKind,
  need,
  not,
  noun,
  pickUp,
  reply,
  replyIf,
  same,
  second,
  set,
  strike,
  wasHit,
  when,
} from './vocabulary';

const { breaks, party } = breaksIf(any(hasTrait(noun, 'breakable'), hasTrait(noun, 'fragile')));

export const attacking = defineAction({
  name: 'attacking',
  help: 'Breaks what can break, or strikes a combatant.',
  grammar: [
    ...each('attack, kill, fight, slay, murder, hit, strike, break, smash, destroy', 'the target'),
    ...each('attack, kill, hit, strike', 'the target with or using the weapon'),
  ],
  synonyms: [
    'kick or punch the target',
    'fight or slay or break or smash or destroy the target with or using the weapon',
  ],
  noNoun: 'no-target',
  parties: [...BOTH_NOUNS, party],
  requires: [
    need(not(same(noun, actor)), 'self'),
    when(exists(second), [pickUp(second)]),
    need(not(isDown(noun)), 'already-dead'),
  ],
  effects: [
    when(
      breaks,
      [set(noun, 'broken'), reply('target-broke')],
      [
        when(hasTrait(noun, 'combatant'), [
          strike(noun, second),
          replyIf(not(wasHit), 'combat-attack-missed', { damage }),
          replyIf(isDown(noun), 'combat-attack-killed', { damage }),
          reply('combat-attack-hit', { damage }),
        ]),
      ],
    ),
    replyIf(isKind(noun, 'person'), 'violence-not-the-answer'),
    reply('attack-ineffective'),
  ],
  replies: {
    'no-target': 'What do you want to attack?',
    self: 'You think better of hurting yourself.',
    'violence-not-the-answer': 'Force will get you nowhere here.',
    'attack-ineffective': 'Your blow leaves no mark on {the target}.',
    'already-dead': '{capitalize the target} {verb:is target} past harming.',
    'target-broke': '{capitalize the target} {verb:comes target} apart.',
    'combat-attack-killed': '{capitalize the target} {verb:falls target} dead.',
    'combat-attack-missed': 'Your blow goes wide of {the target}.',
    'combat-attack-hit': 'Your blow catches {the target} ({damage} damage).',
    'combat-player-died': 'That blow was the last that you will feel.',
  },
});
