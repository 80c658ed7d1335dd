import { describe, expect, test } from 'vitest';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { compileValid, sample } from '../support/stories';
import { action, block, door, header, ida, looks, room, story, thing } from '../support/tiny-stories';
import { transcript } from '../support/transcript';
import { dice } from '../support/wandering';
import { BOATHOUSE } from './boathouse';

const boathouse = loadGame(compileValid(BOATHOUSE).program);

/** What the last of some lines came to. `before` is parted by slashes. */
function after(before: string, line: string, game = boathouse) {
  const session = new Session(game);
  session.start();
  for (const earlier of before.split(' / ').filter(Boolean)) session.send(earlier);
  const { commands, events, turnEnds, tookTurn } = session.send(line);
  const done = commands.map(({ action, noun, second, direction, text }) => [
    action,
    noun,
    second,
    direction,
    text?.replace(/^the /, ''),
  ]);
  return { done, text: textOf(events), outcome: turnEnds?.at(-1)?.outcome, tookTurn };
}

/** For each kind: what was typed before, the plain command, and the ways to say it. */
const KINDS: Record<string, [before: string, plain: string, ...everyday: string[]][]> = {
  synonyms: [
    ['', 'take mallet', 'fetch the mallet', 'pocket mallet', 'i want the mallet'],
    ['', 'drop scraper', 'leave the scraper here', 'get rid of the scraper', 'put the scraper on the floor'],
    ['', 'put scraper in bucket', 'stow scraper in bucket', 'put in the bucket the scraper'],
    ['', 'examine torch', 'have a good look at the torch', 'glance at torch', 'check the torch out'],
    ['', 'look', 'look around the room', 'x room'],
    ['', 'search mat', 'peek under the mat', 'feel beneath mat'],
  ],
  particles: [
    ['', 'open locker', 'open the locker up', 'pull the locker open'],
    ['', 'eat pasty', 'eat up the pasty', 'take a bite of the pasty'],
    ['', 'wear waders', 'try the waders on'],
    ['', 'turn on torch', 'put the torch on'],
  ],
  use: [
    [
      '',
      'unlock door with key',
      'use key on door',
      'use key',
      'put the key in the lock',
      'with the key unlock the door',
    ],
    ['', 'unlock door with key. open door', 'open door with key'],
    ['', 'turn on torch', 'use torch'],
    ['turn on torch', 'turn off torch', 'use torch'],
    ['', 'put scraper in bucket', 'use scraper with bucket'],
    ['use cap', 'read cap', 'read', '2'],
    [
      '',
      'scrape hull',
      'scrape hull with scraper',
      'use scraper on hull',
      'use the scraper to scrape the hull',
      'use scraper',
    ],
  ],
  'the obvious step': [
    ['', 'unlock door with key', 'unlock door'],
    ['north', 'give scraper to nan', 'give scraper', 'hand over the scraper'],
    ['north', 'talk to nan', 'hello', 'say hi to nan', 'talk to the woman'],
    [
      'north',
      'ask nan about tides',
      'ask about tides',
      'nan, tell me about the tides',
      'ask nan when the tides turn',
      'ask nan about tides please',
    ],
    ['', 'enter stool', 'sit down', 'take a seat on the stool'],
    ['enter stool', 'exit', 'stand up'],
  ],
  walking: [
    ['', 'up', 'climb the ladder', 'go upstairs', 'climb', 'use ladder', 'go to the loft'],
    ['', 'down', 'use the steps', 'climb down the steps', 'descend'],
    ['', 'north', 'follow the path', 'go northwards', 'enter slipway', 'slipway'],
    ['north', 'south', 'go back', 'return to the boathouse', 'find the mallet'],
    ['north / north / undo', 'south', 'back'],
    ['up', 'down', 'leave the room'],
    ['north / north / south / south', 'north. north', 'go to the marsh'],
    ['unlock door / enter stool', 'exit. open door. east', 'go to the office'],
  ],
  manners: [
    [
      '',
      'take mallet',
      'please take the mallet',
      'could you take the mallet, please?',
      "i'd like to take the mallet",
      'i am taking the mallet',
      'gingerly take mallet',
      'carefully take mallet',
      '> take mallet',
    ],
  ],
  questions: [
    ['', 'look', 'where am I?', "what's here"],
    ['', 'inventory', 'what have i got?', 'check my pockets'],
    ['', 'read chart', 'what does the chart say?'],
    ['', 'search bucket', "what's in the bucket?"],
    ['', 'examine me', 'who am i'],
  ],
  slips: [
    ['', 'take mallet', 'tkae mallet', 'take malet', 'take mallat', 'tak teh malllet'],
    ['', 'north', 'nroth', 'go nortj'],
    ['take qqqq', 'take mallet', 'oops mallet', 'o mallet', 'i meant the mallet'],
    ['qqqq mallet', 'take mallet', 'oops take'],
  ],
  naming: [
    [
      '',
      'take long oar and short oar',
      'take oars',
      'take both oars',
      'take all of the oars',
      'take long and short oars',
    ],
    ['take oar', 'take long oar and short oar', 'both'],
    ['take oar', 'take short oar', 'the short one please', 'the last one'],
    ['', 'take matches', 'take a match'],
    ['', 'take mallet', 'take the battered mallet', 'take the mallet on the workbench'],
    ['x mallet', 'take mallet', 'take that'],
    ['take mallet / take torch', 'drop mallet and torch', 'drop them'],
    ['', 'take all from workbench', 'take everything on the workbench'],
    ['', 'drop scraper and key', 'drop the scraper and all'],
    ['put scraper', 'put scraper on workbench', 'workbench', 'on the workbench'],
    ['put scraper', 'take mallet', 'take mallet'],
    ['north / tell nan', 'south', 'south'],
  ],
  'several commands': [
    [
      '',
      'take torch. turn on torch',
      'take the torch and turn it on',
      'take torch, turn it on',
      'take torch.turn on torch',
    ],
    ['', 'up. drop scraper', 'go up and drop the scraper'],
    ['', 'take pasty. eat pasty', 'take and eat the pasty'],
    ['', 'wait. wait. wait', 'wait 3 turns'],
    ['wait / wait', 'undo. undo', 'undo 2'],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, rows) => {
  const cases = rows.flatMap(([before, plain, ...everyday]) => everyday.map((line) => [line, plain, before]));
  test.each(cases)('“%s” is “%s”', (line, plain, before) => {
    const { done } = after(before!, plain!);
    expect(done).not.toEqual([]);
    expect(after(before!, line!).done).toEqual(done);
  });
});

test.each([
  ['', 'x beams', 'That is not important.'],
  ['', 'touch the beam', 'That is not important.'],
  ['', 'x giraffe', 'This story does not know the word “giraffe”.'],
  ['', 'x butterfly', 'This story does not know the word “butterfly”.'],
  ['', 'please take', 'Take what?'],
  ['', 'take cup', 'This story does not know the word “cup”.'],
  ['', 'x nna', 'This story does not know the word “nna”.'],
  ['', 'go to the marsh', 'You know of no such place.'],
  ['', 'use cap', 'Do you want to wear cap or read cap?'],
  ['', 'scrape hull with key', 'The tin key would be no help with that.'],
  ['', 'put scraper in bucket and locker', 'You can only do that with one thing at a time.'],
  ['north', 'where is the mallet?', 'You last saw the mallet in the Boathouse.'],
  ['north', 'exits', 'You can try south to the Boathouse or north.'],
])('after “%s”, “%s” takes no turn', (before, line, text) => {
  expect(after(before, line)).toMatchObject({ text, tookTurn: false });
});

test.each([
  ['resart', 'restart'],
  ['how do i restart?', 'restart'],
  ['start again', 'restart'],
  ['qiut', 'quit'],
  ['retsore', 'restore'],
])('“%s” asks before it throws the game away', (line, plain) => {
  expect(after('', line)).toMatchObject({ text: `Do you want to ${plain}?`, done: [] });
  expect(after(line, 'yes').done).toEqual(after('', plain).done);
  expect(after(line, 'no')).toMatchObject({ text: 'Very well.', done: [] });
});

describe('what is not plain is not done', () => {
  const text = story(
    room(
      'Hall',
      'north to the Net Loft / east to the Lock Cottage / west to the North Tower / down to the Smugglers Pit',
      'south to the Study through the panel',
      looks('Holly hangs about. A gate stands to the east. A rope goes down.'),
    ),
    ...['Net Loft', 'Lock Cottage', 'North Tower', 'Smugglers Pit', 'Study'].map((name) => room(name)),
    door('panel', 'concealed'),
    thing('toadstool', 'edible', block('after the player eating', 'lose')),
    thing('crowbar'),
    thing('radio', 'switchable', block('on the player wearing', 'refuse say-too-big')),
    thing(
      'crate',
      'scenery',
      block('on the player prying', 'the player must have the crowbar: say-no', 'phrase say-creak'),
    ),
    action('prying', ['pry open the crate'], 'phrase say-pried'),
    'create Marta / a person, proper / in the Hall',
  );
  const game = loadGame(compileValid(text).program);
  const actionsOf = (before: string, line: string) => after(before, line, game).done.map(([name]) => name);

  test.each([
    'get net',
    'leave loft',
    'lock',
    'take rope',
    'climb gate',
    'go to the study',
    'search holly',
    'nearly eat toadstool',
    'undo 0',
    'use toadstool',
    'taste toadstool',
    'should i eat the toadstool?',
    'eat toadstol',
  ])('“%s” takes no turn', (line) => {
    expect(after('', line, game)).toMatchObject({ done: [], tookTurn: false });
  });

  test.each(['exits', 'x pit', 'x smugglers', 'where is the pit', 'where is the study', 'go to smuglers'])(
    '“%s” gives away no room or way',
    (line) => expect(after('', line, game).text).not.toMatch(/Smugglers|Study|south|elsewhere|verb/),
  );

  test.each([
    ['', 'ask marta about north and south', 'asking'],
    ['', 'ask marta about life and restart', 'asking'],
    ['', 'ask marta about life and take the radio', 'asking', 'taking'],
    ['use toadstool', 'yes', 'eating'],
    ['', 'put on radio', 'wearing'],
    ['', 'climb rope', 'going'],
    ['take crowbar', 'pry the crate open', 'prying'],
    ['take crowbar', 'open crate with crowbar', 'prying'],
    ['take crowbar', 'break open the crate with the crowbar', 'prying'],
  ])('after “%s”, “%s” is %s', (before, line, ...actions) => expect(actionsOf(before, line)).toEqual(actions));

  test('a direction is not a room, and leaving is not going back down', () => {
    expect(after('', 'go to the north', game).done).toEqual(after('', 'north', game).done);
    expect(after('down / up', 'leave the hall', game).text).toMatch(/name a direction/);
  });

  test('more undos than turns undo them all, and say so', () => {
    expect(after('wait / wait', 'undo 5', game).text).toBe(after('wait', 'undo', game).text);
  });
});

test('what is taken for granted is mentioned', () => {
  expect(after('', 'unlock door').text).toMatch(/^\(unlock blue door with tin key\)/);
  expect(after('', 'tkae mallet').text).toMatch(/^\(take mallet\)/);
  expect(after('', 'please take the mallet').text).not.toContain('(');
});

test('only UNLOCK finds its own key', () => {
  expect(after('', 'open door').text).toContain('locked');
  expect(after('', 'east').text).toContain('locked');
  expect(after('unlock door', 'lock door').text).toContain('which key');
});

test('the story’s own grammar comes first', () => {
  const text = story(thing('torch', 'switchable'), action('trying', ['use the item', 'hello'], 'phrase say-mine'));
  expect(transcript(text, 'use torch. hello. please use the torch').match(/Mine/g)).toHaveLength(3);
});

test('a walk stops when something happens, goes round a locked door, and never through a deadly way', () => {
  const text = story(
    header('use scoring'),
    room('Hall', 'north to the Lane', 'east to the Mill through the gate'),
    room(
      'Lane',
      'east to the Bank',
      block('after the player entering while the player has the bone', 'phrase say-woof'),
    ),
    room('Bank', 'south to the Mill', 'east to the Weir', 'east is deadly while the player has the bone: say-splash'),
    room('Weir'),
    room('Mill'),
    door('gate', 'lockable, starts locked'),
    thing('bone'),
  );
  const game = loadGame(compileValid(text).program);
  const explored = 'n / e / e / w / s / n / w / s';
  expect(after(explored, 'go to mill', game).done.map(([, , , way]) => way)).toEqual(['north', 'east', 'south']);
  expect(after(`${explored} / take bone`, 'go to mill', game).text).toMatch(
    /Woof\.\s+\(You stop short of the Mill\.\)$/,
  );
  expect(after(`${explored} / take bone / go to mill`, 'again', game).done).toHaveLength(2);
  expect(after(`${explored} / take bone / n / e`, 'go to weir', game).tookTurn).toBe(false);
});

test('the player is told when a rule takes the light away, and once when they do it themselves', () => {
  const text = story(
    room('Hall', 'dark', looks('Brick.')),
    ida('carries the lamp'),
    thing(
      'lamp',
      'light-source, switchable, starts on',
      'unplaced',
      block('after the player touching', 'remove the lamp'),
    ),
  );
  expect(transcript(text, 'touch lamp')).toContain('[looking-room-dark]');
  expect(transcript(text, 'turn off lamp')).not.toContain('[looking-room-dark]');
});

test.each([
  ['an X-ray', 'an MRI scan', 'an 8-ball', 'an 18th-century map', 'an hour glass', 'an umbrella'],
  ['a U-boat', 'a urinal', 'a UFO', 'a NASA badge', 'a 100-year egg', 'a B-flat horn'],
])('an article goes by sound: %s', (...names) => {
  const said = transcript(story(...names.map((name) => thing(name.replace(/^an? /, '')))), 'look');
  for (const name of names) expect(said).toContain(name);
});

test.each([
  ['the-salt-observatory', 'south', 'embarking', 'board train', 'get on the train', 'enter carriage'],
  ['the-salt-observatory', 'west / take rake', 'raking', 'rake crust with rake', 'use rake'],
  [
    'the-salt-observatory',
    'w.n.d.n.u.e.e / open cabinet / take lens / w.u.n',
    'mending',
    'put lens in telescope',
    'fit the lens in the mount',
  ],
  [
    'first-light',
    'n / open coat / take key / s / use key / go to tower foot / take matches / climb stairs',
    'kindling',
    'light wick with a match',
  ],
  ['soup-for-the-ferry', '', 'goals', 'ask for my goals'],
  ['soup-for-the-ferry', 'west', 'chopping', 'chop wood on the block', 'split four logs'],
])('%s takes what its text invites: %s, %s', (id, before, meant, ...lines) => {
  const game = loadGame(compileValid(sample(id)).program);
  expect(lines.map((line) => after(before, line, game).done.at(-1)?.[0])).toEqual(lines.map(() => meant));
});

test('any jumble of words is answered, and changes nothing unless it takes a turn', () => {
  const words = Object.values(KINDS)
    .flat(2)
    .join(' ')
    .split(' ')
    .filter((word) => !/undo|restart/.test(word));
  const [roll, session] = [dice(7), new Session(boathouse)];
  session.start();
  for (let line = 0; line < 1500; line++) {
    const typed = Array.from({ length: 1 + roll(7) }, () => words[roll(words.length)]).join(' ');
    const before = session.world.state.join();
    const { events, tookTurn } = session.send(typed);
    expect(textOf(events), typed).not.toMatch(/^$|undefined/);
    if (!tookTurn) expect(session.world.state.join(), typed).toBe(before);
  }
});
