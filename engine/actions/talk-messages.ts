/** The stock replies of the character layer. A published game with no modelled person is built without them. */
export const TALK_MESSAGES = {
  'talk-answered': '{capitalize the target} {verb:hears target} you out.',
  'talk-gossip': '{capitalize the speaker} {verb:mentions speaker} something to {the listener}.',
  'talk-heard': 'From close by you hear: {speech}',
  'talk-heard-faintly': 'You hear voices, too far off to follow.',
  'talk-topics': 'You could ask {the target} about {verbatim:topics}.',
};
