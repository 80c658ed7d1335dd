import type { Form } from '../form';
import { choice, declares, flag, hole, list, optional } from '../holes';
import { ANNOUNCE_MODES, PLAIN_EXTENSIONS } from '../words';

const HEADER = ['header'] as const;
const announce = optional(choice(ANNOUNCE_MODES));
const says = optional(hole('phrase'));

export const HEADER_KEYS = [
  'title',
  'authors',
  'testers',
  'id',
  'ifid',
  'story-version',
  'description',
  'prologue',
  'client',
  'theme',
  'themes',
  'template',
  'default-theme',
  'storage-prefix',
  'publish-source',
  'auto-assertion',
] as const;

/** The keys of Chord 2, and what replaced each. */
export const OLD_HEADER_KEYS: ReadonlyMap<string, string> = new Map([
  ['version', 'story-version'],
  ['blurb', 'description'],
  ['by', 'authors'],
]);

export const HEADER_FORMS = {
  story: {
    in: ['file'],
    roles: ['rule-owner'],
    label: 'Story',
    help: 'The header: the title and authors, the story’s own states, scores and rules, and what it uses.',
    spellings: ['story', 'story <title> [by <author>]'],
    holes: { title: optional(hole('string')), author: optional(hole('string')) },
    body: 'header',
  },
  states: {
    in: ['header', 'create', 'trait'],
    roles: ['part'],
    tone: 'world',
    label: 'States',
    help: 'The states that the owner can be in, starting in the first. Unless reversible, they only go forwards.',
    spellings: ['states [, <reversible>]: <names>'],
    holes: { reversible: flag('reversible'), names: list(declares('state')) },
  },
  score: {
    in: ['header', 'create', 'trait', 'action'],
    tone: 'score',
    label: 'Score',
    help: 'Points that can be awarded once. The maximum is the sum of them all.',
    sentence: '<name> is worth <worth>',
    spellings: ['score <name> worth <worth>'],
    holes: { name: declares('score'), worth: hole('number') },
    needs: 'scoring',
  },
  'use-scoring': {
    in: HEADER,
    roles: ['extension'],
    tone: 'score',
    label: 'Use scoring',
    help: 'Turns on scores. Ranks go under it; the announce mode says how crossing several at once reads.',
    spellings: ['use scoring [, announce <announce>]'],
    holes: { announce },
    body: 'ranks',
  },
  rank: {
    in: ['ranks'],
    roles: ['band'],
    tone: 'score',
    label: 'Rank',
    help: 'A title that the player holds from this many points.',
    sentence: '<name> at <at>',
    spellings: ['rank <name> at <at> [says <says>]'],
    holes: { name: hole('string'), at: hole('number'), says },
  },
  'use-hunger': {
    in: HEADER,
    roles: ['extension'],
    label: 'Use hunger',
    help: 'Turns on a hunger meter, which eating lowers.',
    spellings: ['use hunger [, announce <announce>]'],
    holes: { announce },
    body: 'hunger',
  },
  'hunger-grows': {
    in: ['hunger'],
    label: 'Hunger grows',
    help: 'How much hungrier each turn makes the player.',
    spellings: ['grows <amount> each turn'],
    holes: { amount: hole('number') },
  },
  'hunger-fatal': {
    in: ['hunger'],
    label: 'Fatal hunger',
    help: 'The hunger at which the player dies.',
    spellings: ['fatal at <at>'],
    holes: { at: hole('number') },
  },
  'hunger-band': {
    in: ['hunger'],
    roles: ['band'],
    label: 'Hunger band',
    help: 'A named stage of hunger, announced when it is reached.',
    spellings: ['<name> at <at> [says <says>]'],
    holes: { name: hole('word'), at: hole('number'), says },
  },
  'use-phrasebook': {
    in: HEADER,
    tone: 'phrase',
    label: 'Use a packaged phrasebook',
    help: 'Names a phrasebook that comes with Sharpee. None does yet.',
    spellings: ['use phrasebook <name> [while <while>]'],
    holes: { name: hole('word'), while: optional(hole('condition')) },
  },
  use: {
    in: HEADER,
    roles: ['extension'],
    label: 'Use an extension',
    help: 'Turns on a part of the language.',
    spellings: ['use <extension> [, announce <announce>]'],
    holes: { extension: choice(PLAIN_EXTENSIONS), announce },
  },
  field: {
    in: HEADER,
    roles: ['part'],
    label: 'Header field',
    help: 'A fact about the story, such as its title. Authors and long text go on indented lines.',
    spellings: ['<key>: [<value>]'],
    holes: { key: hole('word'), value: optional(hole('rest')) },
    body: 'lines',
  },
  import: {
    in: ['file'],
    label: 'Import',
    help: 'Reads another file of the project, as if it were written here.',
    spellings: ['import <path>', 'import phrasebook <path>'],
    holes: { path: hole('string') },
  },
} as const satisfies Record<string, Form>;
