import { defineAction, each } from './vocabulary';

export const scoring = defineAction({
  name: 'scoring',
  help: 'Tells the score and the rank.',
  grammar: each('score, points'),
  isOutOfWorld: true,
  replies: {
    'no-scoring': 'This story keeps no score.',
    'score-simple': 'Your score stands at {score}.',
    'score-display': 'Your score stands at {score} of {maxScore}.',
    'score-with-rank': 'Your score stands at {score} of {maxScore}. Your rank is {rank}.',
    'perfect-score': 'Your score stands at {maxScore} of {maxScore}: every point there is.',
    promotion: 'Your rank is now {rank}.',
    'promotion-span': 'Your rank has climbed from {from} to {rank}.',
  },
});
