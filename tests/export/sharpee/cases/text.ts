import { BO, edited, hall, HEADER, phrase, rule, thing, trial, VANE } from '../case';

const mug = (...body: string[]) => thing('mug', '', rule('after taking it', ...body));

export default [
  edited(trial('non-breaking indents', 'north'), /^ {2}a room/gm, '\u00a0\u00a0a room'),
  edited(trial('a tab between words', 'north'), 'north to', 'north\tto'),
  trial(
    'a line of prose that begins with “end”',
    'x rope',
    thing('rope').replace('to look at.', 'from end to / end, and no more.'),
  ),
  trial('curly quotes', 'read note', thing('note', 'readable with text “Back at noon, or soon after.”')),
  trial('a crowded comment', 'x mug', `## Props.\n${thing('mug')}`),
  trial('a comment in a block', 'take mug', mug('## Once is enough.', 'phrase one')),
  trial('a title on the first line', 'north', 'story "Trial" by "Fretboard" / version: 1.2 / blurb: A short walk.'),
  trial('authors on one line', 'north', 'story / title: Trial / authors: Fretboard'),
  trial('an unknown field', 'north', `${HEADER} / genre: Comedy`),
  trial('a version that is none', 'north', `${HEADER} / story-version: spring`),
  trial('a description of one word', 'north', `${HEADER} / description: short`),
  trial(
    'a name with a stop',
    'x pell',
    'create Dr. Pell / a person, proper / in the Hall /  / She carries a black bag.',
  ),
  trial('a name in another script', 'north', thing('чашка')),
  trial('an alias in another script', 'x mug. x чашка', thing('mug', 'aka cup, чашка')),
  trial('a key that begins with a digit', 'take mug', mug('phrase 1st'), phrase('1st', 'The handle is still warm.')),
  trial(
    'a state that Sharpee reserves',
    'take bun',
    thing('bun', 'states: fresh, dry', rule('after taking it while it is fresh', 'phrase one')),
  ),
  trial(
    'a state that negates another',
    'take bun',
    thing('bun', 'states: seedless, seed', rule('after taking it while it is seedless', 'phrase one')),
  ),
  trial('a key in other capitals', 'take mug', mug('phrase Warm'), phrase('warm', 'The handle is still warm.')),
  trial('a rank in another script', 'north', `${HEADER} /   rank "Ученик" at 0`),
  trial('a place before “and”', 'take mug', mug('phrase one when the player is in the Hall and calm')),
  trial(
    '“must be here”',
    'take mug',
    BO,
    thing('mug', '', rule('on taking it', 'the Bo must be here: nope', 'phrase one')),
  ),
  trial(
    '“must” on a counter',
    'take mug',
    'define counter tries starts 0',
    thing('mug', '', rule('on taking it', 'tries must be at least 1: nope')),
  ),
  trial(
    '“must” after a bare name',
    'take mug',
    BO,
    thing('mug', '', rule('on taking it', 'Bo must be in the Yard: nope')),
  ),
  trial(
    'a negated comparison as a refusal',
    'take mug',
    'define counter tries starts 0',
    thing('mug', '', rule('on taking it', 'refuse when tries is not more than 0: nope')),
  ),
  trial('a placement with no article', 'x bo', BO, 'create the peg / in Bo'),
  trial(
    'one turn later',
    'wait. wait. wait',
    'define sequence tide / at turn 2 /   phrase one / 1 turn later /   phrase two / end sequence',
  ),
  trial(
    'the story as a subject',
    'take mug. drop mug. x vane. take mug',
    VANE,
    mug('phrase one when the story is windy', 'phrase two when the story is not windy'),
  ),
  trial(
    'a refusal about the story',
    'take mug. x vane. take mug',
    VANE,
    thing('mug', '', rule('on taking it', 'refuse when the story is not windy: nope', 'phrase one')),
  ),
  trial(
    'a name with a number in it',
    'take mug',
    thing('locker 12'),
    mug('move the locker 12 to the Yard', 'phrase one when the locker 12 is not here'),
  ),
  trial(
    'a name that ends in a verb',
    'take mug. take can. take mug',
    thing('oil can'),
    thing('mug', '', rule('on taking it', 'the oil can must be in the Yard: nope', 'phrase one')),
  ),
  trial('a description that begins like a line', 'look', hall('', 'score marks cover the whole of the floor.')),
  trial('text that begins like a statement', 'take mug', mug('phrase warm', '  at last the mug is yours to keep.')),
];
