import type { Form } from '../form';
import { hole } from '../holes';

const text = { text: hole('rest') } as const;

/** Nodes that the parser makes from layout, rather than by matching a spelling. */
export const STRUCTURE_FORMS = {
  prose: {
    in: [],
    roles: ['part', 'text'],
    tone: 'phrase',
    label: 'Text',
    help: 'Text for the player. A blank line starts a paragraph, and a name in braces inserts that phrase.',
    spellings: ['<text>'],
    holes: text,
  },
  'text-line': {
    in: [],
    roles: ['part', 'text'],
    label: 'Line',
    help: 'One line of a header field.',
    spellings: ['<text>'],
    holes: text,
  },
  alternative: {
    in: [],
    roles: ['needs-lines', 'branch'],
    label: 'Alternative',
    help: 'One of the things that a select can do.',
    spellings: [],
    holes: {},
    body: 'statement',
  },
  comment: {
    in: [],
    roles: ['text'],
    label: 'Comment',
    help: 'A note for authors, on lines of its own between declarations.',
    spellings: ['## <text>'],
    holes: text,
  },
  unknown: {
    in: [],
    label: 'Unreadable line',
    help: 'A line that is not Chord.',
    spellings: ['<text>'],
    holes: text,
    body: 'opaque',
  },
} as const satisfies Record<string, Form>;
