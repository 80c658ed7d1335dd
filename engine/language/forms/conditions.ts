import type { Form } from '../form';
import { choice, entity, flag, hole, optional } from '../holes';
import { CLIENT_CAPABILITIES, COMPARISONS } from '../words';

const CONDITION = ['condition'] as const;
const subject = hole('subject');
const not = flag('not');

/** How conditions combine, loosest first. The parser reads these by precedence rather than by their spellings. */
export const CONNECTIVES = {
  or: {
    in: [],
    roles: ['connective'],
    label: 'Any of',
    help: 'Holds when at least one part holds.',
    spellings: ['<parts>'],
    holes: { parts: { type: 'condition', list: 'or' } },
  },
  and: {
    in: [],
    roles: ['connective'],
    label: 'All of',
    help: 'Holds when every part holds.',
    spellings: ['<parts>'],
    holes: { parts: { type: 'condition', list: 'and' } },
  },
  not: {
    in: [],
    roles: ['connective'],
    label: 'Not',
    help: 'Holds when its part does not.',
    spellings: ['not <part>'],
    holes: { part: hole('condition') },
  },
} as const satisfies Record<string, Form>;

/** The first row that fits is taken, so each comes before any that is more general. */
export const CONDITIONS = {
  chance: {
    in: CONDITION,
    label: 'Chance',
    help: 'Holds at random, once in so many tries.',
    sentence: 'by chance, one time in <odds>',
    spellings: ['one chance in <odds>'],
    holes: { odds: hole('number') },
  },
  'client-has': {
    in: CONDITION,
    label: 'The player’s device has',
    help: 'Holds when the program that shows the story can do this.',
    spellings: ['client has <capability>'],
    holes: { capability: choice(CLIENT_CAPABILITIES) },
  },
  quantified: {
    in: CONDITION,
    label: 'Any or no thing matches',
    help: 'Tries a named condition about “it” on everything in the story.',
    spellings: ['<quantifier> <condition>'],
    holes: { quantifier: choice(['any', 'no']), condition: hole('named-condition') },
  },
  visited: {
    in: CONDITION,
    label: 'Has visited',
    help: 'Holds once the player has been in the room.',
    spellings: ['the player has visited <room>'],
    holes: { room: entity('room') },
    needs: 'arcs',
  },
  'arc-chapter': {
    in: CONDITION,
    label: 'Chapter is current or done',
    help: 'Asks how far an arc has come.',
    spellings: ['chapter <chapter> is [<not>] <status>'],
    holes: { chapter: hole('chapter'), not, status: choice(['current', 'done']) },
    needs: 'arcs',
  },
  'step-done': {
    in: CONDITION,
    label: 'Step is done',
    help: 'Holds once an arc’s step has ticked.',
    spellings: ['step <step> of chapter <chapter> is [<not>] done'],
    holes: { chapter: hole('chapter'), step: hole('word'), not },
    needs: 'arcs',
  },
  'score-earned': {
    in: CONDITION,
    label: 'Score is earned',
    help: 'Holds once the score has been awarded. Where several have that name, say whose it is.',
    spellings: ['the player has [<not>] earned the score <score> [of <owner>]'],
    holes: { not, score: hole('score'), owner: optional(hole('words')) },
    needs: 'scoring',
  },
  scored: {
    in: CONDITION,
    label: 'Total is reached',
    help: 'Holds once the total is this or more.',
    spellings: ['the player has [<not>] scored <amount> points'],
    holes: { not, amount: hole('number') },
    needs: 'scoring',
  },
  'rank-reached': {
    in: CONDITION,
    label: 'Rank is reached',
    help: 'Holds once the player has this rank or a higher one.',
    spellings: ['the player has [<not>] reached the rank <rank>'],
    holes: { not, rank: hole('string') },
    needs: 'scoring',
  },
  'turn-come': {
    in: CONDITION,
    label: 'Turn has come',
    help: 'Holds on this turn and on every later one.',
    spellings: ['turn <turn> has [<not>] come'],
    holes: { turn: hole('number'), not },
  },
  'story-chapter': {
    in: CONDITION,
    label: 'During, before or after a chapter',
    help: 'Asks which of the story’s chapters has begun.',
    spellings: ['<relation> <chapter>'],
    holes: { relation: choice(['during', 'before', 'after']), chapter: hole('chapter') },
    needs: 'chapters',
    from: '3.6',
  },
  'timer-has': {
    in: CONDITION,
    label: 'Timer has started or expired',
    help: 'A timer that has expired has also started.',
    spellings: ['<timer> has [<not>] <status>'],
    holes: { timer: hole('timer'), not, status: choice(['started', 'expired']) },
    from: '3.6',
  },
  compare: {
    in: CONDITION,
    label: 'Compare a counter',
    help: 'Compares a counter with a number.',
    spellings: ['<counter> <comparison>=(>=|>|<=|<) <amount>', '<counter> is [<not>] <comparison> <amount>'],
    must: ['<counter> must be <comparison> <amount>'],
    holes: {
      counter: hole('counter'),
      not,
      comparison: choice([...COMPARISONS, '>=', '>', '<=', '<']),
      amount: hole('number'),
    },
  },
} as const satisfies Record<string, Form>;

/** These would also fit the tests of vehicles and expanses, and so come after them. */
export const GENERAL_CONDITIONS = {
  'is-in': {
    in: CONDITION,
    label: 'Is in',
    help: 'Holds when the thing is inside the place, however deeply.',
    spellings: ['<subject> is [<not>] in <place>'],
    must: ['<subject> must be in <place>'],
    holes: { subject, not, place: hole('place') },
  },
  'is-here': {
    in: CONDITION,
    label: 'Is here',
    help: 'Holds when the thing is where the player is.',
    spellings: ['<subject> is [<not>] here'],
    must: ['<subject> must be here'],
    holes: { subject, not },
  },
  'is-any': {
    in: CONDITION,
    label: 'Matches a condition',
    help: 'Requires the thing to fit a named condition about “it”.',
    spellings: [],
    must: ['<subject> must be any <condition>'],
    holes: { subject, condition: hole('named-condition') },
  },
  'is-a': {
    in: CONDITION,
    label: 'Is a kind',
    help: 'Holds when the thing is of this kind, or has this trait.',
    spellings: ['<subject> is [<not>] a <classifier>', '<subject> is [<not>] an <classifier>'],
    must: ['<subject> must be a <classifier>', '<subject> must be an <classifier>'],
    holes: { subject, not, classifier: hole('words') },
  },
  is: {
    in: CONDITION,
    label: 'Is',
    help: 'Holds when the thing is in this state, or is this very thing.',
    spellings: ['<subject> is [<not>] <value>'],
    must: ['<subject> must be <value>'],
    holes: { subject: hole('value'), not, value: { type: 'value', of: 'subject' } },
  },
  has: {
    in: CONDITION,
    label: 'Has',
    help: 'Holds when the thing is anywhere among what the holder carries.',
    spellings: ['<subject> has <thing>'],
    must: ['<subject> must have <thing>'],
    holes: { subject, thing: subject },
  },
  holds: {
    in: CONDITION,
    label: 'Holds',
    help: 'Holds when the holder has the thing directly, not inside something else.',
    spellings: ['<subject> holds <thing>'],
    must: ['<subject> must hold <thing>'],
    holes: { subject, thing: subject },
  },
  wears: {
    in: CONDITION,
    label: 'Wears',
    help: 'Holds when the thing is being worn.',
    spellings: ['<subject> wears <thing>'],
    must: ['<subject> must wear <thing>'],
    holes: { subject, thing: subject },
  },
  can: {
    in: CONDITION,
    label: 'Can see or reach',
    help: 'Holds when the thing is in sight, or within reach.',
    spellings: ['<subject> can <sense> <thing>'],
    must: ['<subject> must <sense> <thing>'],
    holes: { subject, sense: choice(['see', 'reach']), thing: subject },
  },
  named: {
    in: CONDITION,
    label: 'Named condition or story state',
    help: 'Holds when the named condition does, or the story is in that state.',
    spellings: ['<condition>'],
    holes: { condition: hole('named-condition') },
  },
} as const satisfies Record<string, Form>;
