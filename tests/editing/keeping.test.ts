import { describe, expect, test } from 'vitest';
import { goingInWords } from '../../engine/graphs/calling';
import { lines, play } from '../support/stories';
import { CHORD_4, HALL, hallWith, phrase, YARD } from './examples/example';
import { made, storyOf } from './support';

// A gesture keeps all that still applies, and takes along what no longer does.

describe('an exit', () => {
  test('keeps its door when the name is retyped', () => {
    const blocks = (door: string) => [
      `${HALL} / north to the Yard through the ${door}`,
      YARD,
      `create the ${door} / a door, lockable`,
    ];
    const find = storyOf(...blocks('gate'));
    for (const name of ['iron gate', 'Gate'])
      expect(made(find, 'setDoor', { exit: find.node('north'), name }).text).toBe(lines(...blocks(name)));
  });

  test('turns with what blocks it in either room', () => {
    const blocks = (way: string, back: string) => [
      `${HALL} / ${way} to the Yard / ${way} is blocked: no / west is blocked: no`,
      `${YARD} / ${back} is deadly: no`,
      phrase('no', 'No.'),
    ];
    const find = storyOf(...blocks('north', 'south'));
    const exit = find.node('north to');
    expect(made(find, 'turnExit', { exit, direction: 'up' }).text).toBe(lines(...blocks('up', 'down')));
    expect(made(find, 'turnExit', { exit, direction: 'west' }).notices).toEqual([
      '“Hall” already blocks the way west, and that now applies to this exit.',
    ]);
  });
});

describe('a step', () => {
  const arc = (...rows: string[]) => [
    'story / states: calm, wet, wild / use arcs',
    HALL,
    'define counter dread',
    `define arc Main${rows.map((row) => ` / ${row}`).join('')} / end arc`,
  ];
  const asking = (question: string[], step = 'step in') =>
    arc('chapter one', `  ${step}`, ...question.map((row) => `    ${row}`));

  test.each([
    [['any 1 of', '  calm', '  wet'], 'ask-all', ['all of', '  calm', '  wet']],
    [['all of', '  calm', '  wet'], 'ask-any', ['any 1 of', '  calm', '  wet']],
    [['all of', '  calm', '  wet or wild'], 'ask-when', ['when calm and (wet or wild)']],
    [['any 1 of', '  calm', '  wet'], 'ask-when', ['when calm or wet']],
    [['when calm and wet'], 'ask-all', ['all of', '  calm', '  wet']],
    [['when calm and wet'], 'ask-any', ['any 1 of', '  calm and wet']],
    [['count dread to 3'], 'ask-all', ['all of', '  dread is at least 3']],
  ] as const)('keeps the conditions of %j as %s', (before, form, after) => {
    const find = storyOf(...asking([...before]));
    expect(made(find, 'replaceLine', { node: find.node(before[0]), spec: { form } }).text).toBe(
      lines(...asking([...after])),
    );
  });

  test('says what its new question cannot keep', () => {
    const find = storyOf(...asking(['any 2 of', '  calm', '  wet', '  wild'], 'step in, pooled by or'));
    expect(made(find, 'replaceLine', { node: find.node('any'), spec: { form: 'ask-when' } })).toMatchObject({
      text: lines(...asking(['when calm and wet and wild'])),
      notices: [expect.stringContaining('2 of 3'), expect.stringContaining('no longer pooled by “or”')],
    });
  });

  test('gets a free key in another chapter, and keeps its title', () => {
    const [calm, wet, wild] = ['calm', 'wet', 'wild'].map((state) => `    when ${state}`);
    const find = storyOf(
      ...arc('chapter one', '  step go "Go"', calm!, 'chapter two', '  step stay', wet!, '  step go', wild!),
    );
    const intent = { node: find.node('step go'), sibling: find.node('step go "'), side: 'before' } as const;
    expect(made(find, 'moveBeside', intent).text).toBe(
      lines(
        ...arc('chapter one', '  step go-2 "go"', wild!, '  step go "Go"', calm!, 'chapter two', '  step stay', wet!),
      ),
    );
  });
});

test('a statement of another form keeps its phrase and its condition', () => {
  const blocks = (form: string) => [hallWith(`${form} end-text when the player is here`), phrase('end-text', 'So.')];
  const find = storyOf(...blocks('win'));
  expect(made(find, 'replaceLine', { node: find.node('win'), spec: { form: 'lose' } }).text).toBe(
    lines(...blocks('lose')),
  );
});

describe('another kind', () => {
  const find = storyOf(
    HALL,
    'create the box / a container with max items 3 / in the Hall',
    'create the cup / in the box',
  );
  const entity = find.node('create the box');

  test('keeps the capacity and the contents', () => {
    expect(made(find, 'setKind', { entity, kind: 'supporter' }).text).toBe(
      lines(HALL, 'create the box / a supporter with capacity 3 / in the Hall', 'create the cup / on the box'),
    );
  });

  test('puts beside it what it can no longer hold', () => {
    expect(made(find, 'setKind', { entity, kind: 'thing' })).toMatchObject({
      text: lines(HALL, 'create the box / in the Hall', 'create the cup / in the Hall'),
      notices: ['What “the box” held is now beside it.'],
    });
  });

  test('loses only what cannot apply', () => {
    const bo = storyOf(HALL, 'create the guard / a person, scenery, passive / in the Hall');
    expect(made(bo, 'setKind', { entity: bo.node('create the guard'), kind: 'room' })).toMatchObject({
      text: lines(HALL, 'create the guard / a room, scenery'),
      notices: ['“passive” and “in the Hall” cannot apply to a room, and went.'],
    });
  });
});

describe('a rename', () => {
  const blocks = (name: string, terms: string) => [
    hallWith(`win when ${name} is not here`),
    `create ${name} / ${terms} / in the Hall`,
    `define topics for ${name} / about "hats": lose / end topics`,
  ];
  const [TOBIAS, GARDENER] = [blocks('Tobias', 'a person, proper'), blocks('the gardener', 'a person')];

  test.each(['the gardener', 'gardener'])('to %j gives a person an article', (name) => {
    const find = storyOf(...TOBIAS);
    const { text } = made(find, 'rename', { symbol: find.symbol('entity:tobias'), name });
    expect(text).toBe(lines(...GARDENER));
    expect(play(text, 'look').last).toContain('a gardener');
  });

  test('to a name takes the article away', () => {
    const find = storyOf(...GARDENER);
    expect(made(find, 'rename', { symbol: find.symbol('entity:gardener'), name: 'Tobias' }).text).toBe(
      lines(...TOBIAS),
    );
  });

  test('leaves a title its article', () => {
    const find = storyOf(...blocks('the Captain', 'a person'));
    expect(made(find, 'rename', { symbol: find.symbol('entity:captain'), name: 'Major' }).text).toBe(
      lines(...blocks('the Major', 'a person')),
    );
  });

  test.each([
    ['knife', 'singular of knives', 'spoon', 'singular'],
    ['spoon', 'singular', 'loaf of bread', 'singular of loaves of bread'],
    ['spoon', 'singular', 'matches', 'plural of match'],
    ['spoons', 'plural', 'sheep', 'plural of sheep'],
  ])('of %s, %s to %s is %s in Chord 4.2', (old, number, name, wanted) => {
    const story = (thing: string, term: string) => [
      ...CHORD_4.slice(0, 3),
      'create the pin / a thing, singular',
      `create the ${thing} / a thing, ${term}`,
    ];
    const find = storyOf(...story(old, number));
    expect(made(find, 'rename', { symbol: find.symbol(`entity:${old}`), name }).text).toBe(
      lines(...story(name, wanted)),
    );
  });
});

test('a new patrol is seen to go', () => {
  const find = storyOf(`${HALL} / north to the Yard`, YARD, 'create Bo / a person, proper / in the Hall');
  const { text } = made(find, 'addTerm', { entity: 'Bo', term: 'patrol with route [the Hall, the Yard]' });
  expect(play(text, 'wait').last).toMatch(/Bo .*north/);
});

test('a rule awards a score once', () => {
  const find = storyOf('story / use scoring / score seen worth 5', hallWith('award seen'));
  expect(() => made(find, 'awardScore', { rule: find.node('on entering'), score: find.symbol('score:seen') })).toThrow(
    'This rule already awards “seen”.',
  );
});

describe('a deletion', () => {
  const PHRASES = [
    phrase('only', 'Only{inner}.'),
    phrase('inner', 'just'),
    phrase('shared', 'Both.'),
    phrase('spare', 'Spare.'),
  ];
  const WALL = `${YARD} / up is blocked: shared`;

  test('takes the phrases that nothing else says', () => {
    const find = storyOf(hallWith('phrase only', 'win shared'), WALL, ...PHRASES);
    const { text, alsoGoes } = made(find, 'removeNodes', { nodes: [find.node('on entering')] });
    expect(text).toBe(lines(HALL, WALL, ...PHRASES.slice(2)));
    expect(alsoGoes?.map(goingInWords)).toEqual(['the phrase “only”', 'the phrase “inner”']);
  });

  test('takes a phrase from its table, and a table with its last', () => {
    const find = storyOf(hallWith('win one', 'lose two'), 'define phrases en-US / one: /   One. / two: /   Two.');
    expect(made(find, 'removeNodes', { nodes: [find.node('win')] }).text).toBe(
      lines(hallWith('lose two'), 'define phrases en-US / two: /   Two.'),
    );
    expect(made(find, 'removeNodes', { nodes: [find.node('on entering')] }).text).toBe(lines(HALL));
  });
});

describe('a sequence', () => {
  const sequence = (...steps: string[]) => [
    HALL,
    `define sequence bells${steps.map((step) => ` / ${step} /   emit ${step.replaceAll(' ', '-').replace(/^\d/, 'n')}`).join('')} / end sequence`,
  ];

  test('warns of a step whose turn is past, and moves it with those that are timed from it', () => {
    const find = storyOf(...sequence('at turn 1', 'at turn 5', 'at turn 2', '1 turns later', 'at turn 9'));
    const { diagnostics } = find.story;
    expect(diagnostics).toMatchObject([{ code: 'step-out-of-order', message: expect.stringContaining('turn 6') }]);
    const { text, story } = made(find, 'applyFix', diagnostics[0]!.fix!);
    expect(text).toBe(lines(...sequence('at turn 1', 'at turn 2', '1 turns later', 'at turn 5', 'at turn 9')));
    expect(story.diagnostics).toEqual([]);
  });

  test('warns where no other order would help', () => {
    const [warning] = storyOf(...sequence('at turn 2', '4 turns later', 'at turn 5')).story.diagnostics;
    expect([warning!.message, warning!.fix]).toEqual([expect.stringContaining('turn 7 at the earliest'), undefined]);
  });
});
