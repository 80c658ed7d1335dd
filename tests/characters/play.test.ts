import { describe, expect, test } from 'vitest';
import { compile, startGame } from '../../engine/index';
import { convert } from '../../engine/export/convert';
import { textOf } from '../../engine/compiler/text/sources';
import { mindFacts } from '../../engine/playtest/minds';
import { compileValid, MARROW_WIN, play, sample } from '../support/stories';
import { block, define, header, person, thing, under } from '../support/tiny-stories';
import { generatedCommands, generatedStory } from './generated';
import { asking, calm, topics, village } from './support';

const YES_OR_NO = ['answer "Yes, do.", "aye": phrase say-good', 'answer "no": phrase say-pity'];
const question = (...more: string[]) => village(calm('Ada'), ...asking(...YES_OR_NO), ...more);
const mind = (text: string, commands: string, name: string) =>
  mindFacts(play(text, commands).session.world, new Map()).find((fact) => fact.name === name)?.value;

function choicesAfter(text: string, ...commands: string[]) {
  const game = startGame(compile(text).story!, { seed: 1 });
  return commands.map((command) => game.send(command).choices).at(-1);
}

describe('a question', () => {
  test.each(['1', 'yes', 'yes do', 'aye', 'say Yes, do.', 'answer aye', 'tell ada about aye'])(
    'is answered by “%s”',
    (typed) => {
      const { session } = play(question(), 'talk to ada');
      expect(session.send(typed).events).toContainEqual(expect.objectContaining({ text: 'Good.' }));
    },
  );

  test('lists its answers until one is given, and again after an undo or a restore', () => {
    expect(choicesAfter(question(), 'talk to ada')).toEqual(['Yes, do.', 'no']);
    expect(choicesAfter(question(), 'talk to ada', '2')).toEqual([]);
    expect(choicesAfter(question(), 'talk to ada', '2', 'undo')).toHaveLength(2);
    expect(choicesAfter(question(), 'talk to ada', 'save', '2', 'restore')).toHaveLength(2);
  });

  test('is not denied by a yes that fits no one answer, and leaves a yes to its rule or action', () => {
    const two = asking(
      'answer "Yes, now": phrase say-good',
      'answer "Yes, later": phrase say-pity',
      'answer "No problem": win',
    );
    for (const word of ['yes', 'no'])
      expect(play(village(calm('Ada'), ...two), `talk to ada. ${word}`).last).toBe(
        'That is no answer to what Ada asked.',
      );
    const heeding = calm('Ada', 'on saying_yes it', '  phrase say-pity', 'end on');
    expect(play(village(heeding, ...asking(...YES_OR_NO)), 'talk to ada. yes').last).toBe('Pity.');
    const own = 'define action agreeing\n  grammar\n    yes\n  phrase say-pity\n';
    expect(play(question(own), 'talk to ada. yes').last).toBe('Pity.');
  });

  test('lasts through two silent turns and not three', () => {
    expect(play(question(), 'talk to ada. z. z. no').last).toBe('Pity.');
    expect(choicesAfter(question(), 'talk to ada', 'z', 'z', 'z')).toEqual([]);
  });

  test('keeps its answers to itself if the author says so', () => {
    expect(choicesAfter(question(header('hide choices')), 'talk to ada')).toEqual([]);
    expect(play(question(header('hide choices')), 'talk to ada. no').last).toBe('Pity.');
  });

  test('offers an answer only while its condition holds', () => {
    const text = village(
      calm('Ada'),
      thing('cup'),
      ...asking('answer "here", when the player has the cup: win', 'answer "no": lose'),
    );
    expect(choicesAfter(text, 'talk to ada')).toEqual(['no']);
    expect(choicesAfter(text, 'talk to ada', 'take cup')).toEqual(['here', 'no']);
  });

  test('has an answer that is also a command chosen by SAY, and one with no line acknowledged', () => {
    const text = village(calm('Ada', 'states: shy, warm'), ...asking('answer "Restart": change it to warm'));
    const { last, things } = play(text, 'talk to ada. say Restart');
    expect([last, things.Ada!.state]).toEqual(['Ada hears you out.', 'warm']);
  });

  test('is lost while a talk with another person lasts', () => {
    expect(choicesAfter(question(calm('Ben')), 'talk to ben', 'talk to ada')).toEqual([]);
    expect(choicesAfter(question(calm('Ben')), 'talk to ben', 'z', 'z', 'z', 'talk to ada')).toHaveLength(2);
  });
});

test.each([
  [['phrase say-one when it is calm', 'phrase say-two'], 'One.'],
  [['phrase say-one', 'phrase say-two'], 'One.\n\nTwo.'],
  [['phrase say-one when it is calm', 'phrase say-two when it is calm'], 'One.\n\nTwo.'],
  [['phrase say-one', 'deflect to "plain"'], 'One.'],
  [['phrase say-one', 'deflect to "shared"'], 'One.\n\nTwo.'],
  [['phrase say-one', 'deflect to "shut"'], 'One.'],
])('a topic of %j says %j', (lines, said) => {
  const others = [
    'about "plain": phrase say-two',
    'about "shut": refuse say-no',
    under('about "shared":', 'refuse say-no', 'phrase say-two'),
  ];
  const text = village(calm('Ada'), topics('Ada', under('about "it":', ...lines), ...others));
  expect(play(text, 'ask ada about it').last.replace(/\n+/g, '\n\n')).toBe(said);
});

test('a mood fades through others on its way home', () => {
  const text = village(calm('Ada'), topics('Ada', 'about "debt": change mood to furious'));
  const moods = [0, 1, 4, 20].map((turns) => mind(text, `ask ada about debt. ${'z. '.repeat(turns)}`, 'Ada · mood'));
  expect(moods).toEqual(['panicked', 'angry', 'nervous', 'calm']);
});

test('people see what the player does', () => {
  const text = village(calm('Ada'), calm('Ben'), thing('cup'));
  expect(mind(text, 'attack ben. attack ben', 'Ada · threat')).toBe('wary');
  expect(mind(text, 'attack ben', 'Ada · knows')).toBe('player harmed');
});

test('gossip passes only to someone in the room who listens', () => {
  const teller = calm('Ada', 'knows the debt, witnessed', 'spreads the debt to anyone');
  const text = village(
    teller,
    calm('Ben', 'spreads nothing'),
    calm('Cora'),
    calm('Dan', 'in the Barn', 'spreads nothing'),
  );
  expect(['Ben', 'Cora', 'Dan'].map((who) => mind(text, 'z', `${who} · knows`))).toEqual([
    'debt',
    'nothing',
    'nothing',
  ]);
});

test('a goal takes a step each turn, and talk holds it up', () => {
  const goal = block('goal leave, high', 'active when the player has the cup', 'move to the Barn');
  const text = village(calm('Ada', goal), thing('cup'), topics('Ada', 'about "hay": phrase say-dry'));
  const placeAfter = (commands: string) => play(text, commands).things.Ada!.in;
  expect(['z', 'take cup', 'take cup. z', 'ask ada about hay. take cup. z'].map(placeAfter)).toEqual([
    'Hall',
    'Yard',
    'Barn',
    'Hall',
  ]);
});

test('a thread goes on by prompt or by itself, and ends in its conclusion', () => {
  const thread = define(
    'conversation flood for Ada',
    'about "flood"',
    'beat: phrase say-rain',
    'beat: phrase say-water',
    'conclusion: phrase say-mud',
  );
  const { said } = play(village(calm('Ada'), thread), 'ask ada about flood. go on. z');
  expect(said.slice(1).map((text) => text.match(/Rain|Water|Mud/g))).toEqual([['Rain'], ['Water'], ['Mud']]);
});

describe('a lie', () => {
  const liar = (...more: string[]) =>
    village(
      define('fact the well', 'dry, full'),
      person('Ada', '', 'thinks the well is dry'),
      define('phrase fib, claims the well is full', 'Full.'),
      define('phrase truth, claims the well is dry', 'Dry.'),
      topics('Ada', 'about "well": phrase fib', 'about "truth": phrase truth'),
      ...more,
    );

  test('keeps the truth back until the fifth breaks the speaker', () => {
    expect(play(liar(), 'ask ada about truth').last).toBe('Dry.');
    expect(play(liar(), `${'ask ada about well. '.repeat(4)}ask ada about truth`).last).not.toBe('Dry.');
    expect(play(liar(), `${'ask ada about well. '.repeat(5)}ask ada about truth`).last).toBe('Dry.');
  });

  test('does not bind what is said into a silence', () => {
    const text = liar(define('initiative for Ada', 'on silence: phrase truth'));
    expect(play(text, 'ask ada about well. z. z').last).toContain('Dry.');
  });
});

test('a confidence is kept until fear outweighs duty', () => {
  const text = village(
    calm('Ada', 'knows the debt, told, confided', 'never betrays a confidence'),
    topics('Ada', 'about "debt": phrase say-owed'),
  );
  expect(play(text, 'ask ada about debt').last).not.toBe('Owed.');
  expect(play(text, `${'attack ada. '.repeat(4)}ask ada about debt`).last).toBe('Owed.');
});

test('TALK TO lists the topics that the player has met', () => {
  const text = village(
    calm('Ada'),
    thing('cup'),
    topics('Ada', 'about "cup": phrase say-mind-the-flood', 'about "flood": phrase say-wet'),
  );
  expect(play(text, 'talk to ada').last).toBe('You could ask Ada about cup.');
  expect(play(text, 'ask ada about cup. talk to ada').last).toBe('You could ask Ada about cup or flood.');
});

test('the sample is won by the rumour, in Chord 3.3 and 4.2', () => {
  const story = compileValid(sample('the-missing-marrow'));
  for (const text of [textOf(story.sources), textOf(convert(story, '4.2').story.sources)])
    expect(play(text, MARROW_WIN)).toMatchObject({ ending: 'win', score: 10 });
});

test.each([1, 2, 3, 4, 6, 7])('undo takes back all of a turn of generated story %i', (seed) => {
  const { session } = play(generatedStory(seed));
  for (const command of generatedCommands(seed, 40)) {
    const before = [...session.world.state];
    session.send(command);
    if (session.isOver || before.every((value, slot) => value === session.world.state[slot])) continue;
    session.send('undo');
    expect([...session.world.state], command).toEqual(before);
    session.send(command);
  }
});
