import { action, BO, edited, hall, phrase, rule, thing, topics, trial, VANE, yard } from '../case';

const apart = (...parts: string[]) => parts.join(' /  / ');
const trait = (name: string, ...parts: string[]) => `define trait ${name} / ${apart(...parts)} / end trait`;
const rain = (...body: string[]) => topics('Bo', ['about "rain":', ...body.map((line) => `  ${line}`)].join(' / '));
const RING = action('ringing', 'ring the target');
const RING_OR_NOT = action('ringing', 'ring the target', 'otherwise refuse nope');
const TAKES = 'take mug. drop mug. x vane. take mug. drop mug. take mug';
const RINGS = 'ring bell. x vane. ring bell. ring bell';
const ASKS = 'ask bo about rain. x vane. ask bo about rain. ask bo about rain';
const NOISY = trait('noisy', rule('after taking it', 'phrase one'));
const CAT = phrase(
  'cat, cycling',
  'A cat sleeps on the sill.',
  'The cat has one eye open.',
  'The cat has gone away now.',
);
const CAT_HALL = hall('', 'A bare hall with a stone floor. {cat}');
const LAST = phrase('last', 'The last bell tolls for you.');
const HAT = thing('hat', 'wearable');
const mug = (...rules: string[]) => thing('mug', '', apart(...rules));

export default [
  trial(
    'a trait’s “after” and an own “after”',
    'take mug',
    NOISY,
    thing('mug', 'noisy / score lift worth 5', rule('after taking it', 'award lift', 'phrase two')),
  ),
  trial(
    'a trait’s “after” and an own “on”',
    'take mug',
    NOISY,
    thing('mug', 'noisy / score lift worth 5', rule('on taking it', 'award lift', 'phrase two')),
  ),
  trial(
    'a trait’s “on” and an own “after”',
    'take mug',
    trait('noisy', rule('on taking it', 'phrase one')),
    thing('mug', 'noisy / score lift worth 5', rule('after taking it', 'award lift', 'phrase two')),
  ),
  trial(
    'two traits in either order',
    'take mug. take jug. take pot',
    NOISY,
    trait(
      'tacky',
      'score stuck worth 2',
      rule('after taking it', 'award stuck', 'phrase glue', '  It sticks to your fingers.'),
    ),
    thing('mug', 'noisy, tacky'),
    thing('jug', 'tacky, noisy'),
    thing('pot', 'noisy'),
  ),
  trial(
    'rivals with “while” and “once”',
    TAKES,
    VANE,
    trait('noisy', rule('after taking it while windy', 'phrase one')),
    thing('mug', 'noisy', rule('after taking it, once', 'phrase two')),
  ),
  trial(
    'rivals that refuse',
    TAKES,
    VANE,
    trait('hot', rule('on taking it while calm', 'the player must hold the vane: nope', 'phrase one')),
    trait('heavy', rule('on taking it while not windy', 'refuse two')),
    thing('mug', 'hot, heavy', rule('on taking it', 'refuse when wild: two', 'phrase three')),
  ),
  trial(
    'a rival that changes what another waits for',
    TAKES,
    VANE,
    trait(
      'gusty',
      rule('on taking it while calm', 'change the story to windy when calm'),
      rule('after taking it while calm', 'phrase one'),
    ),
    thing('mug', 'gusty', rule('after taking it while windy', 'phrase two')),
  ),
  trial(
    'a rival that waits for what the action changes',
    'take mug',
    trait('noisy', rule('after taking it while not (the player holds it)', 'phrase one')),
    thing('mug', 'noisy', rule('after taking it', 'phrase two')),
  ),
  trial(
    'a rival that counts its times',
    TAKES,
    VANE,
    trait('noisy', rule('after taking it while windy', 'first time', '  phrase one')),
    thing('mug', 'noisy', rule('after taking it', 'phrase two')),
  ),
  trial(
    'rivals for a story verb',
    RINGS,
    VANE,
    RING_OR_NOT,
    trait('loud', rule('on ringing it while windy', 'phrase one')),
    trait('cracked', rule('on ringing it while windy, once', 'phrase two')),
    thing('bell', 'loud, cracked'),
  ),
  trial(
    'a trait that hides the topics',
    'ask bo about rain. ask bo about snow',
    BO.replace('proper', 'proper, chatty'),
    trait('chatty', rule('on asking it', 'phrase two')),
    rain('phrase one'),
  ),
  trial(
    'a trait’s rule for reading',
    'read mug',
    trait('lettered', rule('on reading it', 'phrase one')),
    thing('mug', 'lettered'),
  ),
  trial(
    'a trait’s rule for eating',
    'take bun. eat bun. x bun',
    trait('sweet', rule('after eating it', 'phrase one')),
    thing('bun', 'edible, sweet'),
  ),
  trial(
    'traits’ rules for entering, and the room’s own',
    'north. south. north',
    trait('gusty', rule('after entering it', 'change the story to windy when calm')),
    trait('echoing', rule('after entering it, once', 'phrase one')),
    apart(
      yard('gusty, echoing / score gust worth 5'),
      rule('after entering it', 'award gust when windy', 'phrase two'),
    ),
  ),
  trial(
    'an “after” rule for lowering',
    'lower flag. raise flag',
    thing('flag', 'score hoist worth 5', rule('after lowering it', 'award hoist', 'phrase two')),
  ),
  trial(
    'raising that waits, and a trait for lowering',
    'raise flag. x vane. raise flag. lower flag',
    VANE,
    trait('hoisted', rule('after lowering it', 'phrase three')),
    thing(
      'flag',
      'hoisted',
      apart(rule('on raising it while windy', 'phrase one'), rule('after raising it', 'phrase two')),
    ),
  ),
  trial(
    'raising that changes what its “after” rule waits for',
    'raise flag. raise flag',
    thing(
      'flag',
      '',
      apart(
        rule('on raising it', 'change the story to windy when calm'),
        rule('after raising it while calm', 'phrase one'),
      ),
    ),
  ),
  trial(
    'an “after” rule beside an “on” rule that waits',
    RINGS,
    VANE,
    RING,
    thing('bell', '', apart(rule('on ringing it while windy', 'phrase one'), rule('after ringing it', 'phrase two'))),
  ),
  trial(
    'a phrase on going',
    'north. x vane. north. south. north',
    VANE,
    apart(
      hall(),
      rule('on going it', 'refuse when calm: nope', 'phrase one'),
      rule('after going it, once', 'phrase two'),
    ),
  ),
  trial(
    'a trait’s phrase on going',
    'north. south',
    trait('creaky', rule('on going it', 'phrase one')),
    hall('creaky'),
    yard('creaky'),
  ),
  trial(
    'going changes what entering asks',
    'north',
    apart(hall(), rule('after going it', 'change the story to windy when calm')),
    apart(yard(), rule('after entering it', 'phrase one when calm')),
  ),
  trial(
    'both nouns answer',
    'take mug. put mug in box',
    mug(rule('on putting it', 'phrase one')),
    thing('box', 'a container', rule('on putting it', 'phrase two')),
  ),
  trial(
    'a “when” within “each”',
    'take mug',
    'define counter sips starts 0',
    'define condition cup: it is the mug',
    mug(rule('after taking it', 'each cup', '  phrase one when sips is at most 0', 'end each', 'raise sips by 1')),
  ),
  trial('a topic that wins', 'ask bo about rain', BO, LAST, rain('phrase one', 'win last')),
  trial(
    'a topic that kills',
    'ask bo about rain. x vane. ask bo about rain',
    BO,
    VANE,
    rain('phrase one', 'kill the player when windy', '  Bo stabs you with the peg.'),
  ),
  trial(
    'a topic with a “select”',
    ASKS,
    BO,
    VANE,
    rain('phrase one', 'select cycling', '  phrase two', 'or', '  phrase three', 'end select'),
  ),
  trial('a topic with a “first time”', ASKS, BO, VANE, rain('phrase one', 'first time', '  phrase two')),
  trial(
    'a topic that changes what it asks',
    ASKS,
    BO,
    VANE,
    rain('phrase one when calm', 'change the story to windy when calm', 'phrase two when windy'),
  ),
  trial('a topic’s later phrase with variants', ASKS, BO, VANE, CAT, rain('phrase one', 'first time', '  phrase cat')),
  trial(
    'clothes that are removed',
    'take hat. wear hat. take mug. drop mug',
    HAT,
    mug(
      rule(
        'after taking it',
        'remove the hat',
        'phrase one when the player wears the hat',
        'phrase two when the hat is not worn',
      ),
      rule('on dropping it', 'the player must wear the hat: nope'),
    ),
  ),
  trial(
    'clothes that come back',
    'take hat. wear hat. take mug. drop mug. take hat. wear hat',
    HAT,
    mug(
      rule('after taking it', 'remove the hat'),
      rule('after dropping it', 'move the hat to the Hall', 'phrase one when the player wears the hat'),
    ),
  ),
  trial(
    'food that comes back',
    'take bun. eat bun. take mug. take bun. eat bun. x bun',
    thing('bun', 'edible'),
    mug(rule('after taking it', 'move the bun to the Hall')),
  ),
  trial(
    'variants that are spliced and said',
    'take mug. look',
    CAT_HALL,
    CAT,
    mug(rule('after taking it', 'phrase cat')),
  ),
  trial('variants that two rooms splice', 'north', CAT_HALL, CAT, `${yard()} {cat}`),
  edited(trial('terminal codes in prose', 'x mug', thing('mug')), 'ordinary', '\x1b[31mordinary\x1b[0m'),
  edited(
    trial('a one-way exit whose way back is blocked', 'north. south', yard('south is blocked while windy: nope')),
    'north to the Yard',
    'north to the Yard, one-way',
  ),
  trial(
    'splices past the limit',
    '',
    hall('', 'A bare hall with a stone floor. {din-4}'),
    phrase('din-0', 'Bong.'),
    ...[1, 2, 3, 4].map((depth) => phrase(`din-${depth}`, `{din-${depth - 1}} `.repeat(7).trim())),
  ),
];
