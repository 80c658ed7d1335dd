import type { Example } from './example';

const story = (hall: string, hum: string) => [
  `create the Hall / a room\n\n  ${hall}`,
  `define phrase hum / ${hum} / end phrase`,
];

export const SCRIPT_EXAMPLES: Record<string, Record<string, Example>> = {
  rewriteScript: {
    'several texts at the cost of one compile': {
      before: story('Bare. {hum}', 'It hums.'),
      intent: () => ({
        edits: [
          { id: 'description:hall', text: 'Cold. {hum}' },
          { id: 'phrase:hum', text: 'It sings.' },
        ],
      }),
      after: story('Cold. {hum}', 'It sings.'),
    },
    'one text that is given twice': {
      before: story('Bare. {hum}', 'It hums.'),
      intent: () => ({ edits: ['One.', 'Two.'].map((text) => ({ id: 'phrase:hum', text })) }),
      after: /given twice/,
    },
  },
};
