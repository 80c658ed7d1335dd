import { type Examples, HALL, hallWith, phrase } from './example';

const BO = 'create Bo / a person, proper / in the Hall / mood calm';
const topics = (...rows: string[]) => `define topics for Bo / ${rows.join(' / ')} / end topics`;
const question = (...rows: string[]) => `${['define exchange well for Bo', ...rows].join(' / ')}\nend exchange`;
const ASKS = topics('about "hay":', '  phrase well', '  then asks well');

export const TALK_EXAMPLES: Examples = {
  askQuestion: {
    'names the question for its line, and gives its asker a mood': {
      before: [HALL, BO.replace(' / mood calm', ''), topics('about "hay": phrase well'), phrase('well')],
      intent: ({ node }) => ({ line: node('phrase well') }),
      after: [HALL, BO, ASKS, question(), phrase('well')],
      selects: 'define exchange',
      compiles: 3,
    },
    'is refused outside a talk': {
      before: [hallWith('phrase well'), phrase('well')],
      intent: ({ node }) => ({ line: node('phrase well') }),
      after: /only be asked in a greeting/,
    },
  },
  rejoin: {
    'asks a question again in the same words': {
      before: [HALL, BO, ASKS, question('answer "eh":'), phrase('well')],
      intent: ({ node }) => ({ node: node('define exchange'), at: node('answer'), port: 'inside' }),
      after: [HALL, BO, ASKS, question('answer "eh":', '  phrase well', '  then asks well'), phrase('well')],
      compiles: 2,
    },
    'leads an answer into a whole topic': {
      before: [HALL, BO, ASKS, question('answer "eh":'), phrase('well')],
      intent: ({ node }) => ({ node: node('phrase well'), at: node('answer'), port: 'inside' }),
      after: [HALL, BO, ASKS, question('answer "eh":', '  deflect to "hay"'), phrase('well')],
    },
    'is refused into one side of a branch': {
      before: [HALL, BO, topics('about "hay": win when Bo is here', 'about "rain":')],
      intent: ({ node }) => ({ node: node('win'), at: node('about "rain"'), port: 'inside' }),
      after: /outside a branch/,
    },
  },
};
