/** Replies for which Chord has no key. A story may override them, but Sharpee would not accept that. */
export const OWN_MESSAGES = {
  'scoring-promotion-span': 'Your rank has climbed from {from} to {rank}.',

  'taking-implicit': '(picking up {the item} first)',

  'npc-enters': '{capitalize the speaker} {verb:comes speaker} in from {verbatim:direction}.',
  'npc-leaves': '{capitalize the speaker} {verb:heads speaker} {verbatim:direction}.',
  'npc-arrives': '{capitalize the speaker} {verb:comes speaker} in.',
  'npc-departs': '{capitalize the speaker} {verb:goes speaker} out.',
  'npc-follows': '{capitalize the speaker} {verb:comes speaker} along behind you.',
  'npc-blocks': '{capitalize the speaker} {verb:stands speaker} in your way.',
  'npc-misses': '{capitalize the speaker} {verb:strikes speaker} at you, and the blow goes wide.',
  'npc-hits': '{capitalize the speaker} {verb:lands speaker} a blow on you ({damage} damage).',
};
