import type { Form } from '../form';
import { declares, hole, optional } from '../holes';

const FILE = ['file'] as const;
const help = 'Kept as written, and not simulated.';

export const HATCHES = 'hatches';

/** Parts of Chord that open, save and show in the outline, but do not play here. */
export const UNPLAYED_FORMS = {
  'text-hatch': {
    in: FILE,
    label: 'Text hatch',
    help,
    spellings: ['define text <key> from <path>'],
    holes: { key: declares('phrase'), path: hole('string') },
    unplayed: HATCHES,
  },
  'action-hatch': {
    in: FILE,
    label: 'Action hatch',
    help,
    spellings: ['define action <name> from <path>'],
    holes: { name: declares('action'), path: hole('string') },
    unplayed: HATCHES,
  },
  'chain-hatch': {
    in: FILE,
    label: 'Chain hatch',
    help,
    spellings: ['define chain <name> from <path>'],
    holes: { name: hole('word'), path: hole('string') },
    unplayed: HATCHES,
  },
  claims: {
    in: FILE,
    label: 'Claims',
    help,
    spellings: ['claims [<rest>]'],
    holes: { rest: optional(hole('rest')) },
    body: 'opaque',
    end: 'claims',
    unplayed: 'claims',
    from: '4.1',
  },
  'grammar-header': {
    in: FILE,
    label: 'Grammar file',
    help,
    spellings: ['grammar <name>'],
    holes: { name: hole('string') },
    unplayed: 'a grammar file’s header',
  },
} as const satisfies Record<string, Form>;
