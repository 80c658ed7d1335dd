import { describe, expect, test } from 'vitest';
import { convert } from '../../engine/export/convert';
import { textOf } from '../../engine/compiler/text/sources';
import { compileValid, HALL, lines, play } from '../support/stories';
import { designer } from './designer';
import { RULES, stepsOf, THINGS, WHEEL, withRule } from './wheel';

describe.each(['3.3', '4.1', '4.2'] as const)('in Chord %s', (dialect) => {
  const start = lines(...HALL, WHEEL, ...THINGS);
  const text = dialect === '3.3' ? start : textOf(convert(compileValid(start), dialect).story.sources);

  test('a rule is built from its ports, and reads in plain English', async () => {
    const canvas = designer(text, RULES);
    await canvas.add('rule', 'pushed');
    await canvas.use('When', 'next', 'only if', 'player has crank');
    await canvas.use('Only if', 'Add a test', 'boiler is on');
    await canvas.use('Only if', 'then', 'change wheel turning');
    await canvas.use('Change', 'next', 'award', '');
    await canvas.use('Award', 'next', 'win');
    expect((await canvas.words()).slice(1).map((card) => card.replace(/ \| \+ variant.*/, ''))).toEqual([
      'When | the player pushes the wheel | + only while… every time',
      'Only if | the player has the crank | and the boiler is on + | then | otherwise',
      'Refuse | Write this text.',
      'Change | the wheel becomes turning',
      'Award | wheel pushed 5 points | a score of wheel',
      'Win | Write this text.',
    ]);
    expect(play(canvas.text(), 'take crank. push wheel').ending).toBeNull();
    expect(play(canvas.text(), 'take crank. switch on boiler. push wheel')).toMatchObject({ ending: 'win', score: 5 });
    expect(canvas.text()).toContain(
      'must have the crank: cannot-push-wheel\n    the boiler must be on: cannot-push-wheel\n',
    );
    expect(compileValid(canvas.text()).model.dialect).toBe(dialect);
  });

  test('a toggle between two states is written as a choice by state', async () => {
    const canvas = designer(text, RULES);
    await canvas.add('rule', 'push');
    await canvas.use('When', 'next', 'branch', 'wheel is still', 'change wheel turning');
    await canvas.use('Branch', 'no', 'change wheel still');
    const states = ['push wheel', 'push wheel. push wheel'].map(
      (commands) => play(canvas.text(), commands).things.wheel!.state,
    );
    expect(states).toEqual(['turning', 'still']);
    expect(canvas.text()).toContain(
      "    select on the wheel's state\n      when still\n        change the wheel to turning\n",
    );
  });

  test('any other toggle notes its answer first, and still reads as one branch', async () => {
    const canvas = designer(text, RULES);
    await canvas.add('rule', 'push');
    await canvas.use('When', 'next', 'branch', 'player has crank', 'move', 'crank', 'Hall');
    await canvas.use('Branch', 'no', 'give crank');
    const holds = ['push wheel', 'push wheel. push wheel'].map((commands) =>
      play(canvas.text(), `${commands}. i`).last.includes('crank'),
    );
    expect(holds).toEqual([true, false]);
    expect((await canvas.words()).slice(2)).toEqual([
      'Branch | Does the player have the crank? + | yes | no | either way',
      'Move | the crank to the Hall',
      'Move | the crank to the player',
    ]);
    await canvas.remove('Move > the crank to the Hall');
    await canvas.remove('Move');
    expect(canvas.text()).not.toMatch(/counter|raise|lower/);
  });
});

test('a branch whose sides leave its question alone is plain `when` clauses', async () => {
  const canvas = designer(withRule('after', 'win'), RULES);
  await canvas.use('When', 'next', 'branch', 'player has crank', 'say');
  await canvas.use('Branch', 'no', 'change wheel turning');
  expect(stepsOf(canvas.text())).toEqual([
    'phrase wheel-pushed when the player has the crank',
    'change the wheel to turning when not the player has the crank',
    'win',
  ]);
});

test('a side that changes what is asked is written last, which needs no counter', async () => {
  const canvas = designer(withRule('after', 'change it to turning when it is still'), RULES);
  await canvas.use('Branch', 'no', 'say');
  expect(stepsOf(canvas.text())).toEqual([
    'phrase wheel-pushed when it is not still',
    'change it to turning when it is still',
  ]);
  expect((await canvas.words())[2]).toContain('Is the wheel still?');
});

test('two opposite clauses that can both run are shown as the two branches that they are', async () => {
  const canvas = designer(
    withRule('after', 'change it to turning when it is still', 'change it to still when it is not still'),
    RULES,
  );
  expect((await canvas.words()).filter((card) => card.startsWith('Branch'))).toHaveLength(2);
});

test('a step that is changed so that it affects its branch’s question keeps the branch exact', async () => {
  const text =
    withRule('after', 'change the lever to up when it is still', 'win when it is still') +
    '\ncreate the lever\n  states: down, up\n';
  const canvas = designer(text, RULES);
  await canvas.use('Change', 'Target', 'wheel', 'turning');
  expect(play(canvas.text(), 'push wheel').ending).toBe('win');
});

test.each([
  ['player has crank', 'the player must have the crank: cannot-push-wheel'],
  ['player does not have crank', 'refuse when the player has the crank: cannot-push-wheel'],
  ['wheel is not turning', 'refuse when the wheel is turning: cannot-push-wheel'],
  ['crank is here', 'refuse when the crank is not here: cannot-push-wheel'],
])('“Only if %s” is written as Sharpee takes it', async (test, line) => {
  const canvas = designer(withRule('after', 'win'), RULES);
  await canvas.use('When', 'next', 'require', test);
  expect(canvas.text()).toContain(`on pushing it\n    ${line}\n  end on\n\n  after pushing it\n    win`);
  expect((await canvas.words())[2]!.replaceAll('the ', '')).toContain(test);
});

test('a condition that Chord cannot refuse by is given a name, and still reads as it was built', async () => {
  const canvas = designer(`story\n  states: calm, stormy\n\n${withRule('on', 'win')}`, RULES);
  await canvas.use('When', 'next', 'only if', 'stormy');
  expect(canvas.text()).toContain('define condition not-stormy: not stormy');
  expect((await canvas.words())[2]).toMatch(/^Only if \| stormy/);
  expect(play(canvas.text(), 'push wheel').ending).toBeNull();
});

test('where nothing can be refused, a search for “Require” says why', async () => {
  const canvas = designer(lines(...HALL, `${WHEEL} / on every turn /   win / end on`), RULES);
  expect(await canvas.tryUse('When', 'next', 'Require')).toMatch(/nothing to refuse/);
});

test('tests are grouped, joined and turned round on the card', async () => {
  const canvas = designer(withRule('after', 'win'), RULES);
  await canvas.use('When', 'Only while', 'player has crank');
  await canvas.use('When', 'Add a test', 'wheel is still');
  await canvas.use('When > and', 'Test', 'or', 'boiler is on');
  expect(canvas.text()).toContain('while the player has the crank and (the wheel is still or the boiler is on)\n');
  await canvas.use('When > only while', 'Test', 'opposite');
  await canvas.use('When > or', 'Test', 'remove');
  await canvas.use('When', 'Joiner', 'or');
  expect(canvas.text()).toContain('while not the player has the crank or the wheel is still\n');
  expect((await canvas.words())[1]).toContain('only while the player does not have the crank | or the wheel is still');
});

test('a branch by state has a port for each, and one by turns a port for each way', async () => {
  const canvas = designer(withRule('after'), RULES);
  await canvas.use('When', 'next', 'branch by state', 'its state', 'still', 'change wheel turning');
  await canvas.use('Branch', 'turning', 'branch each time', 'say', 'win');
  const cases = [
    'when still',
    '  change the wheel to turning',
    'when turning',
    '  select cycling',
    '    phrase wheel-pushed',
    '  or',
    '    win wheel-victory',
    '  end select',
  ];
  expect(stepsOf(canvas.text())).toEqual(['select on its state', ...cases.map((line) => `  ${line}`), 'end select']);
});

test('a branch by state has a port for each state of its subject, and of nothing else', async () => {
  const rule = withRule('after', "select on the wheel's state", '  when still', '    win', 'end select');
  const canvas = designer(`${rule}\n${lines('create the lamp / in the Hall / states: dim, bright')}`, RULES);
  const { card } = await canvas.find('Branch');
  expect(card!.rows.filter(({ out }) => out).map(({ text }) => text)).toEqual(['still', 'turning', 'afterwards']);
});

describe('wires', () => {
  const start = () => designer(withRule('after', 'remove the crank', 'change it to turning', 'win'), RULES);

  test('a wire says which step comes next, and a card that is dropped on one is spliced in', async () => {
    const canvas = start();
    await canvas.wire('When', 'next', 'Change');
    expect(stepsOf(canvas.text())).toEqual(['change it to turning', 'remove the crank', 'win']);
    await canvas.drop('Change', ['Remove from play', 'Win']);
    expect(stepsOf(canvas.text())).toEqual(['remove the crank', 'change it to turning', 'win']);
  });

  test('deleting one deletes what only it leads to', async () => {
    const canvas = start();
    await canvas.cut('Remove from play', 'Change');
    expect(stepsOf(canvas.text())).toEqual(['remove the crank']);
  });

  test('a wire from the end of one side to a step on the other rejoins them', async () => {
    const canvas = designer(
      withRule('after', 'remove the crank when it is still', 'win when it is still', 'lose when it is not still'),
      RULES,
    );
    await canvas.remove('Lose');
    await canvas.use('Branch', 'no', 'say');
    await canvas.wire('Say', 'next', 'Win');
    expect(stepsOf(canvas.text())).toEqual([
      'remove the crank when it is still',
      'phrase wheel-pushed when it is not still',
      'win',
    ]);
  });
});

test('the way that the last turn took is lit, with each answer, and the others fade', async () => {
  const text = withRule(
    'on',
    'the player must have the crank: no',
    'remove the boiler when it is still',
    'win when it is not still',
  );
  const canvas = designer(`${text}\ndefine phrase no\n  No.\nend phrase\n`, RULES);
  const shown = async (commands: string) => {
    canvas.play(commands);
    const [{ marks, inPlay }, { drawing }] = [await canvas.marks(RULES), await canvas.board()];
    const flow = drawing.cards.filter(({ group }) => group?.includes('clause'));
    return flow.map(({ id, title }) => [title, marks.get(id), inPlay.get(id)?.note].filter(Boolean).join(' '));
  };
  expect(await shown('push wheel')).toEqual([
    'When lit',
    'Only if lit ✗ turn 2',
    'Refuse lit',
    'Branch untaken',
    'Remove from play untaken',
    'Win untaken',
  ]);
  expect(await shown('take crank. push wheel')).toEqual([
    'When lit',
    'Only if lit ✓ turn 3',
    'Refuse untaken',
    'Branch lit yes on turn 3',
    'Remove from play lit',
    'Win untaken',
  ]);
});

describe('verbs', () => {
  test.each([
    ['take', 'after taking it'],
    ['grabbed', 'after taking it'],
    ['picks up', 'after taking it'],
    ['turning on', 'after switching_on it'],
    ['When the player examines it', 'after examining it'],
  ])('“%s” finds the action that it means', async (typed, head) => {
    const canvas = designer(lines(...HALL, WHEEL), RULES);
    await canvas.add('rule', typed);
    expect(canvas.text()).toContain(head);
    expect(canvas.text()).not.toContain('define action');
  });

  test.each([
    ['swing', 'swinging', 'swing'],
    ['visiting', 'visiting', 'visit'],
    ['pruned', 'pruning', 'prune'],
    ['wind up', 'winding_up', 'wind up'],
  ])('“%s” is a new action', async (typed, name, verb) => {
    const canvas = designer(lines(...HALL, WHEEL), RULES);
    await canvas.add('rule', typed);
    expect(canvas.text()).toContain(`define action ${name}\n  grammar\n    ${verb} the target\n`);
    expect(canvas.text()).toContain(`on ${name} it`);
  });

  test('replacing a stock verb is a second choice, with a warning', async () => {
    const canvas = designer(lines(...HALL, WHEEL), RULES);
    const { choices } = await canvas.ask('respond', {
      prompt: { control: 'canvas', view: 'rules', only: 'action' },
      typed: 'takes',
    });
    expect(choices).toMatchObject([
      { meaning: { kind: 'refuse' } },
      { label: 'Replace the stock verb “take”', detail: expect.stringContaining('no longer') },
    ]);
  });

  test('an action learns a command from an example', async () => {
    const canvas = designer(lines(...HALL, WHEEL, ...THINGS), RULES);
    await canvas.add('action', 'polish');
    canvas.show({ view: 'rules', owner: 'action:polishing' });
    const prompt = await canvas.sourceOf('polishing', 'Try a command');
    expect((await canvas.ask('respond', { prompt, typed: 'polish wheel' })).sentence).toContain(
      'Understood as polishing (target: wheel)',
    );
    await canvas.use('polishing', 'Try a command', 'buff the wheel with crank');
    expect(canvas.text()).toContain('    buff the target with the tool\n');
  });
});

test('a machine’s arrows are drawn by hand', async () => {
  const canvas = designer(lines(...HALL, WHEEL), RULES);
  await canvas.add('machine', 'pump');
  canvas.show({ view: 'rules', owner: 'machine:pump' });
  await canvas.use('idle', 'a way to another state', 'busy', 'player does', 'push', 'wheel');
  await canvas.wire('busy', 'a way to another state', 'idle', 'true', 'wheel is turning');
  await canvas.use('busy', 'on entering', 'win');
  expect(canvas.text()).toMatch(/when pushing the wheel: busy[^]*when the wheel is turning: idle/);
  expect(play(canvas.text(), 'push wheel').ending).toBe('win');
});

test('a deadline asks only for its turn', async () => {
  const canvas = designer(lines(...HALL), { view: 'rules', owner: undefined });
  await canvas.add('deadline', '2');
  expect(play(canvas.text(), 'wait. wait').ending).toBe('lose');
});

test('a designer’s own counter that one rule raises and lowers is not taken for a branch’s note', async () => {
  const canvas = designer(
    lines(
      ...HALL,
      'define counter busy starts 0 between 0 and 1',
      'define phrase ring / Ding. / end phrase',
      'create the bell / in the Hall / after taking it /   raise busy by 1 /   phrase ring /   lower busy by 1 / end after',
    ),
    { view: 'rules', isOverview: true },
  );
  expect(await canvas.words()).toContain('busy | its count');
});

test('the overview wires “is here”, and opens on the win', async () => {
  const canvas = designer(
    lines(
      ...HALL,
      'create the cat / in the Hall / after taking it /   lose / end after',
      'create the bell / in the Hall / after taking it while the cat is here /   win / end after',
    ),
    { view: 'rules', isOverview: true },
  );
  expect(await canvas.wireBetween('cat > with the player', 'bell')).toMatchObject({ cut: { control: 'unrequire' } });
  expect((await canvas.board()).opensOn).toBe((await canvas.find('bell')).card!.id);
});
