import type { Form } from '../form';
import { choice, declares, flag, hole, optional } from '../holes';
import { PRONOUN_CASES, STRATEGIES } from '../words';

const FILE = ['file'] as const;
const gate = optional(hole('condition'));
const key = declares('phrase');
const strategy = optional(choice([...STRATEGIES, 'verbatim']));
const locale = hole('word');

export const PHRASE_FORMS = {
  'define-phrase': {
    in: FILE,
    label: 'Phrase',
    help: 'Named text. With a strategy it has variants, parted by “or”; with “while” it is silent unless the condition holds.',
    spellings: ['define phrase <key> [, <strategy>] [while <while>]'],
    holes: { key, strategy, while: gate },
    body: 'variants',
    end: 'phrase',
  },
  'define-phrases': {
    in: FILE,
    roles: ['locale'],
    label: 'Phrase table',
    help: 'Several plain phrases in one block.',
    spellings: ['define phrases <locale>'],
    holes: { locale },
    body: 'phrases',
  },
  phrases: {
    in: ['trait', 'action'],
    roles: ['locale', 'paragraph'],
    label: 'Phrases',
    help: 'Phrases kept with the trait or action that says them. The whole story can use them.',
    spellings: ['phrases <locale>'],
    holes: { locale },
    body: 'phrases',
  },
  'phrase-entry': {
    in: ['phrases', 'phrasebook'],
    label: 'Phrase',
    help: 'A key, with its text indented below.',
    spellings: ['<key> [, <strategy>] [while <while>]:'],
    holes: { key, strategy, while: gate },
    body: 'variants',
  },
  'own-phrase': {
    in: ['create'],
    roles: ['paragraph'],
    label: 'Own phrase',
    help: 'This entity’s version of a phrase. “detail” adds to its description while a condition holds.',
    spellings: ['phrase <key> [, <strategy>] [while <while>]:'],
    holes: { key, strategy, while: gate },
    body: 'variants',
  },
  'define-phrasebook': {
    in: FILE,
    label: 'Phrasebook',
    help: 'A set of phrases that applies while its condition holds. The first book that applies wins, and a story phrase beats them all.',
    spellings: ['define phrasebook <name> [while <while>]'],
    holes: { name: declares('phrasebook'), while: gate },
    body: 'phrasebook',
    end: 'phrasebook',
  },
  'override-message': {
    in: FILE,
    label: 'Stock message',
    help: 'Replaces one of the stock replies.',
    spellings: ['override message <key> [, <strategy>] [while <while>]'],
    holes: { key: hole('message'), strategy, while: gate },
    body: 'variants',
    end: 'override',
  },
  'override-messages': {
    in: FILE,
    roles: ['locale'],
    label: 'Stock messages',
    help: 'Replaces several stock replies in one block.',
    spellings: ['override messages <locale>'],
    holes: { locale },
    body: 'messages',
  },
  'message-entry': {
    in: ['messages'],
    label: 'Stock message',
    help: 'A stock reply’s key, with its new text indented below.',
    spellings: ['<key> [, <strategy>]:'],
    holes: { key: hole('message'), strategy },
    body: 'variants',
  },
  'define-pronouns': {
    in: FILE,
    label: 'Pronoun set',
    help: 'Pronouns of your own, in all five cases.',
    spellings: ['define pronouns <name>'],
    holes: { name: declares('pronouns') },
    body: 'pronouns',
    end: 'pronouns',
  },
  'pronoun-case': {
    in: ['pronouns'],
    label: 'Pronoun',
    help: 'The word for one case.',
    spellings: ['<case> <word>'],
    holes: { case: choice(PRONOUN_CASES), word: hole('word') },
  },
} as const satisfies Record<string, Form>;

const path = hole('string');
const projected = {
  field: optional(hole('word')),
  template: optional(hole('string')),
  phrase: optional(hole('phrase')),
} as const;

export const MEDIA_FORMS = {
  'define-sound': {
    in: FILE,
    roles: ['asset'],
    label: 'Sound',
    help: 'Names a sound file.',
    spellings: ['define sound <name> from <path>'],
    holes: { name: declares('sound'), path },
    body: 'sound',
  },
  'define-music': {
    in: FILE,
    roles: ['asset'],
    label: 'Music',
    help: 'Names a music file.',
    spellings: ['define music <name> from <path>'],
    holes: { name: declares('music'), path },
  },
  'define-image': {
    in: FILE,
    roles: ['asset'],
    label: 'Image',
    help: 'Names a picture file.',
    spellings: ['define image <name> from <path>'],
    holes: { name: declares('image'), path },
  },
  'define-ambient': {
    in: FILE,
    label: 'Ambient bed',
    help: 'A further background loop, beside “main”.',
    spellings: ['define ambient <name>'],
    holes: { name: declares('ambient') },
  },
  'define-layer': {
    in: FILE,
    label: 'Image layer',
    help: 'A further layer, beside “background”, “main” and “overlay”.',
    spellings: ['define layer <name>'],
    holes: { name: declares('layer') },
  },
  'define-channel': {
    in: FILE,
    label: 'Channel',
    help: 'A read-out beside the story, fed by an emitted event.',
    spellings: ['define channel <name>'],
    holes: { name: declares('channel') },
    body: 'channel',
    end: 'channel',
  },
  'channel-mode': {
    in: ['channel'],
    label: 'Mode',
    help: 'Whether each value replaces the last, is added to a list, or passes as an event.',
    spellings: ['mode <mode>'],
    holes: { mode: choice(['replace', 'append', 'event']) },
  },
  'channel-gate': {
    in: ['channel'],
    label: 'Gated by',
    help: 'What the player’s device needs for the channel to show.',
    spellings: ['gated by <capability>'],
    holes: { capability: hole('word') },
  },
  'channel-record': {
    in: ['channel'],
    label: 'Return a record',
    help: 'Shows several of an event’s fields.',
    spellings: ['return record from <event>'],
    holes: { event: hole('word') },
    body: 'record',
    end: 'record',
  },
  'channel-return': {
    in: ['channel'],
    label: 'Return',
    help: 'What to show: a field of the event, quoted text with fields in round brackets, or a phrase.',
    spellings: ['return phrase <phrase> from <event>', 'return <template> from <event>', 'return <field> from <event>'],
    holes: { ...projected, event: hole('word') },
  },
  'record-member': {
    in: ['record'],
    label: 'Member',
    help: 'One part of a record.',
    spellings: ['<name> [<list> of] phrase <phrase>', '<name> [<list> of] <template>', '<name> [<list> of] <field>'],
    holes: { name: hole('word'), list: flag('list'), ...projected },
  },
} as const satisfies Record<string, Form>;
