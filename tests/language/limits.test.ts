import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import { convert } from '../../engine/export/convert';
import { codes, HALL, lines, play, compileValid } from '../support/stories';

const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));
const repeated = (count: number, text: string, joiner: string) => times(count, () => text).join(joiner);
const story = (...blocks: string[]) => lines('story / title: Bell / states: calm, wild', ...HALL, ...blocks);
const bell = (...statements: string[]) =>
  `create the bell / in the Hall / after taking it${statements.map((line) => ` /   ${line}`).join('')} / end after`;
const nested = (depth: number, head: string, end: string, inner: string) => [
  ...times(depth, (at) => '  '.repeat(at) + head),
  '  '.repeat(depth) + inner,
  ...times(depth, (at) => '  '.repeat(depth - 1 - at) + end),
];
const phrase = (key: string, text: string) => `define phrase ${key} / ${text} / end phrase`;
const splicing = (levels: number, each: number, joiner = ' ') => [
  ...times(levels, (at) => phrase(`p${at}`, repeated(each, `{p${at + 1}}`, joiner))),
  phrase(`p${levels}`, 'Ding.'),
];
const multiplying = (levels: number, last: string) => [
  ...times(levels, (at) => `define condition c${at}: ${repeated(10, `c${at + 1}`, ' and ')}`),
  `define condition c${levels}: ${last}`,
];

/** The faults of taking the bell, each as the line that it names and what it says. */
function faultsOf(text: string) {
  const { sites } = compileValid(text).model;
  return play(text, 'take bell').turns[1]!.flatMap((event) => {
    if (event.kind !== 'fault') return [];
    const { start, end } = sites[event.site]!.head;
    return `${text.slice(start, end)}: ${event.message}`;
  });
}

const auditVerdict = (text: string) => runAudit(compileValid(text).program, () => false).win.verdict;

describe('conditions', () => {
  test.each([
    ['and', 'calm', 'wild'],
    ['or', 'wild', 'calm'],
  ])('20,000 terms joined by “%s” are all tried', (joiner, term, other) => {
    const ending = (last: string) =>
      play(story(bell(`win when ${repeated(20_000, term, ` ${joiner} `)} ${joiner} ${last}`)), 'take bell').ending;
    expect([ending(term), ending(other)]).toEqual(joiner === 'and' ? ['win', null] : [null, 'win']);
  });

  test('a long one is audited and exported', () => {
    const text = story(bell(`win when ${repeated(20_000, 'calm', ' and ')}`));
    expect(auditVerdict(text)).toBe('found');
    const [exported] = convert(compileValid(text), '4.2').story.sources.files.values();
    expect(play(exported!, 'take bell').ending).toBe('win');
  });

  test('any mixture of “and”, “or” and “not” means what it says', () => {
    const { condition } = fc.letrec<{ condition: [string, boolean] }>((tie) => ({
      condition: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom<[string, boolean]>(['calm', true], ['wild', false]),
        tie('condition').map(([text, holds]): [string, boolean] => [`(not ${text})`, !holds]),
        fc
          .tuple(fc.constantFrom('and', 'or'), fc.array(tie('condition'), { minLength: 2, maxLength: 3 }))
          .map(([joiner, parts]): [string, boolean] => [
            `(${parts.map(([text]) => text).join(` ${joiner} `)})`,
            parts[joiner === 'and' ? 'every' : 'some'](([, holds]) => holds),
          ]),
      ),
    }));
    fc.assert(
      fc.property(condition, ([text, holds]) => {
        expect(play(story(bell(`win when ${text}`)), 'take bell').ending).toBe(holds ? 'win' : null);
      }),
    );
  });

  test('the deepest brackets in each of the deepest names still play, and are audited', () => {
    const deep = (inner: string) => `${'(wild or calm and '.repeat(62)}${inner}${')'.repeat(62)}`;
    const names = times(62, (at) => `define condition c${at}: ${deep(`c${at + 1}`)}`);
    const text = story(bell('win when c0'), ...names, 'define condition c62: calm');
    expect(play(text, 'take bell').ending).toBe('win');
    expect(auditVerdict(text)).toBe('found');
  });

  test.each([
    ['“not”', story(bell(`win when ${'not '.repeat(5000)}calm`))],
    ['blocks', story('define condition c: it is a thing', bell(...nested(100, 'each c', 'end each', 'win')))],
    ['names', story(...times(500, (at) => `define condition c${at}: c${at + 1}`), 'define condition c500: calm')],
  ])('%s nested past the limit are refused', (_, text) => {
    expect(compile(text).diagnostics[0]).toMatchObject({ code: 'too-deep', message: expect.stringContaining('64') });
  });

  test.each([
    ['in a statement', [bell('win when c0'), ...multiplying(12, 'calm')]],
    ['in a rule’s “while”', [bell('win').replace('taking it', '$& while c0'), ...multiplying(12, 'calm')]],
    ['over a long condition', [bell('win when c0'), ...multiplying(5, repeated(3000, 'calm', ' and '))]],
  ])('names that multiply %s are stopped at a line and a limit', (_, blocks) => {
    const text = story(...blocks);
    expect(faultsOf(text)).toEqual([expect.stringMatching(/^c\d+: .*limit of 200,600 steps/)]);
  });

  test('the audit of names that multiply ends', () => {
    expect(auditVerdict(story(bell('win when c0'), ...multiplying(12, 'wild')))).toBe('impossible');
  });

  test('a room that is dark while it is dark is stopped, and named', () => {
    const text = story(bell('win')).replace('a room', 'a room, dark while the Hall is dark');
    expect([...new Set(faultsOf(text))]).toEqual([expect.stringMatching(/^the Hall is dark: .*1,000 deep/)]);
  });
});

describe('rules', () => {
  test('loops within loops are stopped', () => {
    const text = story('define condition c: it is a thing', bell(...nested(40, 'each c', 'end each', 'clear')));
    expect(faultsOf(text)).toEqual([expect.stringMatching(/limit of 200,600 steps/)]);
  });

  test('deep rules that set each other off are stopped', () => {
    const block = (name: string, other: string) =>
      `create the ${name} / a room / north to the ${other}, one-way / after the player entering${nested(
        60,
        'each c',
        'end each',
        `move the player to the ${other}`,
      )
        .map((line) => ` /   ${line}`)
        .join('')} / end after`;
    const text = lines(
      block('Hall', 'Yard'),
      block('Yard', 'Hall'),
      'define condition c: it is a person',
      'create Ida / a person, playable / starts in the Hall',
      'before the game starts / change the player to Ida / end before',
    );
    expect(play(text, 'north').turns[1]!.filter(({ kind }) => kind === 'fault')).toMatchObject([
      { message: expect.stringContaining('1,000 deep') },
    ]);
  });

  test('one rule may say 150,000 things', () => {
    const text = story(bell('phrase p0').replace(' /   phrase p0', '$&'.repeat(150_000)), phrase('p0', 'Ding.'));
    expect(play(text, 'take bell').last.match(/Ding/g)).toHaveLength(150_000);
  });

  test('play may nest things to any depth', () => {
    const depth = 12_000;
    const moves = times(depth, (at) => `move the box${at} to the ${at < depth - 1 ? `box${at + 1}` : 'player'}`);
    const boxes = times(depth, (at) => `create the box${at} / a container${at === 0 ? ', light-source' : ''}`);
    const text = story(bell(...moves), ...boxes).replace('a room', 'a room, dark while the player has the bell');
    const { said } = play(text, 'take bell. examine box1. inventory');
    expect(said.slice(2)).toEqual([expect.stringContaining('box0'), expect.stringContaining('(holding a box11998')]);
  });
});

describe('phrases', () => {
  test.each([
    ['twelve that each splice the next ten times', splicing(12, 10), /8 deep/],
    ['the same with no spaces', splicing(12, 10, ''), /8 deep/],
    ['five that do so', splicing(5, 10), /2,000/],
    ['one that splices itself', [phrase('p0', `Ding ${repeated(3000, '{p0}', ' ')}`)], /8 deep/],
  ])('%s get a warning and a fault that name the limit', (_, blocks, limit) => {
    const text = story(bell('phrase p0'), ...blocks);
    const [warning] = compile(text).diagnostics;
    expect(warning).toMatchObject({ severity: 'warning', message: expect.stringMatching(limit) });
    expect(text.slice(warning!.span.start, warning!.span.end)).toBe('define phrase p0');
    expect(faultsOf(text)).toEqual([expect.stringMatching(limit)]);
  });

  test.each([
    [8, 1],
    [1, 2000],
  ])('%i deep and %i wide is said whole', (levels, each) => {
    const text = story(bell('phrase p0'), ...splicing(levels, each));
    expect([codes(text), faultsOf(text)]).toEqual([[], []]);
    expect(play(text, 'take bell').last.match(/Ding/g)).toHaveLength(each);
    for (const more of [splicing(levels + 1, each), splicing(levels, each + 2000)])
      expect(codes(story(bell('phrase p0'), ...more))).toContain('too-many-splices');
  });

  test('one that splices itself until its variants run out gets no warning', () => {
    const text = story(bell('phrase p0'), phrase('p0, stopping', 'Ding. {p0} / or / Dong.'));
    expect([codes(text), play(text, 'take bell').last]).toEqual([[], expect.stringContaining('Ding. Dong.')]);
  });

  test('a turn’s text has a limit, and the next turn starts afresh', () => {
    const long = phrase('p1', repeated(100_000, 'word', ' '));
    const text = story(bell('phrase p0'), phrase('p0', repeated(2000, '{p1}', ' ')), long);
    expect(faultsOf(text)).toEqual([expect.stringMatching(/2,000,000 characters/)]);
    expect(play(text, 'take bell. inventory').last).toContain('bell');
  });
});
