import { BO, HEADER, thing, topics, trial, VANE } from '../case';

const bo = (...more: string[]) => BO.replace('in the Hall', ['in the Hall', 'mood calm', ...more].join(' / '));
const block = (head: string, ...rows: string[]) => [`define ${head}`, ...rows, `end ${head.split(' ')[0]}`].join(' / ');
const GREETS = block('greetings for Bo', 'first time:', '  phrase one', '  then asks well');
const question = (...answers: string[]) => [bo(), GREETS, block('exchange well for Bo', ...answers)];
const YES = 'talk to bo. tell bo about yes';

export default [
  trial('a mood for a thing', 'x cup', thing('cup', 'mood calm')),
  trial(
    'greetings for someone with no character',
    'talk to bo',
    BO,
    block('greetings for Bo', 'first time: phrase one'),
  ),
  trial('a personality word of one’s own', 'x bo', BO.replace('proper', 'proper, very prickly')),
  trial(
    'an exception to resisting',
    'wait',
    bo(
      'influence airs, passive, room',
      '  phrase one on witnessed',
      'end influence',
      'resists airs, except from the player',
    ),
  ),
  trial(
    'a test of talk in a rule',
    'x cup',
    bo(),
    thing('cup', '', 'after examining it /   phrase one when the subject changes / end after'),
  ),
  trial('hidden choices', YES, `${HEADER} / hide choices`, ...question('answer "yes": phrase two')),
  trial('a second mood', 'x bo', bo('mood sad')),
  trial(
    'knowledge with no source, and an influence with no range',
    'wait',
    bo('knows hay', 'influence airs', '  phrase one on witnessed', 'end influence'),
  ),
  trial('an empty goal', 'wait', bo('goal rest, low', 'end goal')),
  trial(
    'two blocks of greetings',
    'talk to bo. z. z. z. z. talk to bo',
    bo(),
    block('greetings for Bo', 'first time: phrase one'),
    block('greetings for Bo', 'on return: phrase two'),
  ),
  trial('the same answer twice', YES, ...question('answer "yes": phrase two', 'answer "yes": phrase three')),
  trial('an answer of two lines', YES, ...question('answer "yes":', '  phrase two', '  phrase three')),
  trial('an answer with nothing in it', YES, ...question('answer "yes":')),
  trial('an answer with punctuation', YES, ...question('answer "Yes!": phrase two')),
  trial(
    'an answer that waits',
    `x vane. ${YES}`,
    VANE,
    ...question('answer "yes", when windy:', '  change the story to wild', '  phrase two'),
  ),
  trial('a question with no answers', 'talk to bo', ...question()),
  trial(
    'a question that is asked on a condition',
    'x vane. ask bo about hay. tell bo about yes',
    VANE,
    bo(),
    topics('Bo', 'about "hay":', '  phrase one', '  then asks well when windy'),
    block('exchange well for Bo', 'answer "yes": phrase two'),
  ),
  trial(
    'steps that two topics share',
    'ask bo about hay',
    bo(),
    topics(
      'Bo',
      'about "hay":',
      '  phrase one',
      '  deflect to "shared"',
      'about "shared":',
      '  refuse nope',
      '  phrase two',
    ),
  ),
  trial(
    'a deflection on a condition',
    `x vane. ${YES}`,
    VANE,
    ...question('answer "yes": deflect to "hay" when windy'),
    topics('Bo', 'about "hay": phrase two'),
  ),
];
