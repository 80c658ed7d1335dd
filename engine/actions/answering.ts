import { defineAction, each, isAsking, isAnswered, need, partner, reply } from './vocabulary';

export const answering = defineAction({
  name: 'answering',
  help: 'Gives one of the answers to the question that is open.',
  grammar: each('answer, reply, respond, say', 'the response'),
  addedIn: '4.1',
  parties: [{ thing: partner }],
  requires: [need(isAsking(partner), 'no-question'), need(isAnswered(partner), 'not-an-answer', { target: partner })],
  effects: [reply('answered', { target: partner })],
  replies: {
    'no-question': 'Nobody is waiting for an answer.',
    'not-an-answer': 'That is no answer to what {the target} asked.',
    answered: '{capitalize the target} {verb:takes target} that in.',
  },
});
