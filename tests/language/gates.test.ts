import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { convert, TARGETS } from '../../engine/export/convert';
import { designer } from '../graphs/designer';
import { codes, compileValid, lines, play } from '../support/stories';

const HEADER = 'story / title: Gates / use arcs / use scoring /   rank "Able" at 5 /   rank "Wise" at 8';

/** The way north waits for the test, and so do a rule, a phrase and an every-turn rule. */
const gated = (test: string, not: string) =>
  lines(
    HEADER,
    `create the Hall / a room / north to the Yard / north is blocked while ${not}: shut`,
    'create the Yard / a room / after entering it /   win / end after',
    'create the pin / in the Hall / score found worth 5 / after taking it /   award found / end after',
    'create the cup / in the Hall / score found worth 3 / after taking it /   award found when the player has the pin / end after',
    `create the bell / scenery / in the Hall / on touching it /   refuse when ${not}: mute /   phrase ring / end on`,
    `create the sign / scenery / in the Hall /  / It says {word}. /  / on every turn while ${test}, once /   phrase chime / end on`,
    'create the player / starts in the Hall',
    'define arc the quest / chapter first "First" /   step pinned "Pinned" /     when the player has the pin /   step cupped "Cupped" /     when the player has the cup / end arc',
    `define phrase word while ${test} / open / end phrase`,
    ...['shut', 'mute', 'ring', 'chime'].map((key) => `define phrase ${key} / It is ${key}. / end phrase`),
  );

const GATES = [
  ['the player has [not ]earned the score found of the cup', 'take pin', 'take cup'],
  ['the player has [not ]scored 6 points', 'take pin', 'take cup'],
  ['the player has [not ]reached the rank "Able"', 'take cup', 'take pin'],
  ['step cupped of chapter first is [not ]done', 'take pin', 'take cup'],
  ['chapter first is [not ]done', 'take pin', 'take cup'],
  ['turn 5 has [not ]come', 'wait', 'wait. wait'],
] as const;

describe.each(GATES)('%s', (wording, tooLittle, enough) => {
  const text = gated(wording.replace('[not ]', ''), wording.replace('[not ]', 'not '));

  test('gates a way, a rule and a phrase', () => {
    expect(codes(text)).toEqual([]);
    expect(play(text, `${tooLittle}. north`).last).toBe('It is shut.');
    expect(play(text, `${tooLittle}. touch bell`).last).toBe('It is mute.');
    expect(play(text, `${tooLittle}. examine sign`).last).not.toContain('open');
    expect(play(text, `${tooLittle}. ${enough}. touch bell`).last).toContain('It is ring.');
    expect(play(text, `${tooLittle}. ${enough}. examine sign`).last).toContain('It says open.');
    expect(play(text, `${tooLittle}. ${enough}. north`).ending).toBe('win');
  });

  test('is passed by the audit', () => {
    const { win } = runAudit(compileValid(text).program, () => false);
    expect(play(text, win.commands!.join('. ')).ending).toBe('win');
  });

  test.each(TARGETS)('plays the same as plain Chord %s', (target) => {
    const { story, notes } = convert(compileValid(text), target);
    const plain = story.sources.files.get(story.sources.main)!;
    expect(notes.filter(({ kind }) => kind === 'refused')).toEqual([]);
    expect(plain).not.toMatch(/has (not )?(earned|scored|reached|come)|is (not )?done/);
    if (target !== '3.3') return;
    const command = fc.constantFrom(
      'take pin',
      'take cup',
      'drop cup',
      'drop pin',
      'touch bell',
      'examine sign',
      'north',
    );
    const told = (source: string, commands: string[]) => {
      const { said, score, ending } = play(source, commands.join('. '));
      return [said.map((turn) => turn.match(/It is \w+|It says \w*/g)), score, ending];
    };
    fc.assert(
      fc.property(fc.array(command, { maxLength: 8 }), (commands) => {
        expect(told(plain, commands)).toEqual(told(text, commands));
      }),
      { numRuns: 25 },
    );
  });
});

test('a test that names nothing says what there is', () => {
  const message = (test: string) => () => compileValid(gated(test, test));
  expect(message('the player has earned the score found')).toThrow('“of the pin” or “of the cup”');
  expect(message('the player has earned the score fond')).toThrow('Did you mean “found”?');
  expect(message('the player has reached the rank "Old"')).toThrow('The ranks are “Able” and “Wise”.');
  expect(message('step pined of chapter first is done')).toThrow('Did you mean “pinned”?');
});

test('counters called “score” and “turn” keep their meaning', () => {
  const text = lines(
    'define counter score starts 7',
    'define counter turn starts 7',
    'create the Hall / a room / on every turn while the score is at least 7 and turn is at least 7 /   win / end on',
    'create the player / starts in the Hall',
  );
  expect(play(text, 'wait').ending).toBe('win');
});

test('a score that is only asked about is never awarded', () => {
  const text = gated('turn 2 has come', 'the player has not earned the score spare').replace(
    '  use arcs',
    '  use arcs\n  score spare worth 1',
  );
  expect(codes(text)).toEqual(['score-never-awarded']);
  const { win } = runAudit(compileValid(text).program, () => false);
  expect(win.because!.at(-1)!.message).toBe('Nothing awards the score “spare”.');
});

describe('from their cards', () => {
  const OPEN = gated('turn 2 has come', 'turn 2 has not come').replace(/ {2}north is blocked.*\n/, '');

  test.each([
    ['scores', 'Ranks > Able', 'is reached', [], 'the player has not reached the rank "Able"'],
    ['scores', 'Ranks > 0 so far', 'a total', ['6'], 'the player has not scored 6 points'],
    ['scores', 'found > 5 points', 'is earned', [], 'the player has not earned the score found of the pin'],
    ['arcs', 'First > once done', 'chapter is done', [], 'chapter first is not done'],
    ['arcs', 'First > ○ Cupped', 'is done', [], 'step cupped of chapter first is not done'],
  ] as const)('%s: %s', async (view, row, port, more, written) => {
    const story = designer(OPEN, { view });
    await story.use(row, port, 'way north', ...more);
    expect(story.text()).toContain(`north is blocked while ${written}: hall-north-blocked`);
  });

  test('a rank’s wire is drawn, follows its name, and can be cut', async () => {
    const story = designer(OPEN, { view: 'scores' });
    await story.use('Ranks > Able', 'is reached', 'way north');
    const { item } = await story.find('Ranks > Able');
    await story.perform({ gesture: 'editLine', node: item.node!, values: { name: 'Apt' } });
    expect(story.text()).toContain('has not reached the rank "Apt"');
    await story.cut('Ranks', 'Hall');
    expect(story.text()).not.toContain('north is blocked');
  });
});
