import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { FORMS } from '../../engine/language/forms';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { restoreWorld, saveWorld } from '../../engine/runtime/saves';
import { Session } from '../../engine/runtime/session';
import { World } from '../../engine/runtime/game';
import { thingStatuses } from '../../engine/runtime/status';
import { walk } from '../../engine/compiler/syntax/tree';
import { decodeStory, encodeStory } from '../../src/storage/story-file';
import { codes, FIRST_LIGHT_WIN, HALL, lines, play, sample, SAMPLES, compileValid } from '../support/stories';
import { dice, wander } from '../support/wandering';

const SPELLINGS = Object.values(FORMS).flatMap(({ spellings }) =>
  spellings.map((it) => (typeof it === 'string' ? it : it.text)),
);
const WORDS = [
  ...new Set(SPELLINGS.join(' ').split(' ')),
  '\n',
  '\n  ',
  '\n    ',
  '"',
  '{',
  '}',
  '(',
  ')',
  'it',
  '0',
  '-1',
  '99999999999',
  'the player',
  'constructor',
];

const damaged = fc
  .tuple(
    fc.constantFrom(...SAMPLES.map(sample)),
    fc.array(
      fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: 'binary', maxLength: 4 }))),
      { minLength: 1, maxLength: 4 },
    ),
  )
  .map(([text, cuts]) =>
    cuts
      .reduce((words, [at, count, word]) => words.toSpliced(at % words.length, count, word), text.split(' '))
      .join(' '),
  );
const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 80 }).map((words) => words.join(' '));

test('any text compiles, its nodes cover every word in order, and whatever is valid can be played', () => {
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, soup, fc.string({ unit: 'binary' })), (text) => {
      const { model, diagnostics, program } = compile(text);
      let [printed, at] = ['', 0];
      for (const node of [...model.trees.values()][0]!.nodes) {
        expect(text.slice(at, node.span.start).trim()).toBe('');
        printed += text.slice(at, node.span.end);
        at = node.span.end;
        walk(node, ({ span }) => void (span.end <= at || expect.fail('A part lies outside its block.')));
      }
      expect(printed + /\s*$/.exec(text.slice(at))![0]).toBe(text);
      for (const { span } of diagnostics) expect(span.end).toBeLessThanOrEqual(text.length);
      if (!program) return;
      const [session, roll] = [new Session(loadGame(program)), dice(text.length)];
      session.start();
      for (let turn = 0; turn < 15; turn++) session.send(wander(program, session.world, roll));
    }),
  );
}, 600_000);

test('any command gets a reply and leaves a world that saves and restores', () => {
  const games = SAMPLES.map((id) => loadGame(compileValid(sample(id)).program));
  const noise = fc.array(
    fc.constantFrom(
      ...'take put all but and it them in on with the me again undo , . key lens coat north ask about'.split(' '),
    ),
    { minLength: 1, maxLength: 6 },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      fc.nat(),
      fc.array(
        fc.oneof(
          noise.map((words) => words.join(' ')),
          fc.string({ unit: 'binary' }),
        ),
      ),
      (game, seed, typed) => {
        const [session, roll] = [new Session(game, { seed }), dice(seed)];
        session.start();
        for (const input of typed) {
          for (let turn = 0; turn < 5; turn++) session.send(wander(game.program, session.world, roll));
          expect(textOf(session.send(input).events)).not.toMatch(/^$|undefined|\[object/);
        }
        const holders = new Map(thingStatuses(session.world).map(([name, status]) => [name, status.in]));
        for (const name of holders.keys()) {
          const chain = [name];
          for (let holder = holders.get(name); holder; holder = holders.get(holder)) {
            expect(chain).not.toContain(holder);
            chain.push(holder);
          }
        }
        const copy = new World(game);
        expect(restoreWorld(copy, saveWorld(session.world))).toBe('restored');
        expect(copy.state).toEqual(session.world.state);
      },
    ),
  );
}, 600_000);

describe('a file as people save it plays as the clean one', () => {
  const clean = sample('first-light');
  const utf8 = (text: string) => new TextEncoder().encode(text);
  test.each<[string, Uint8Array]>([
    ['a byte-order mark and CRLF', utf8(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['tabs', utf8(clean.replace(/^( {2})+/gm, (spaces) => '\t'.repeat(spaces.length / 2)))],
    ['four spaces', utf8(clean.replace(/^ +/gm, '$&$&'))],
    [
      'trailing and non-breaking spaces',
      utf8(clean.replaceAll('\n', '  \n').replaceAll('  a room', '\u00a0\u00a0a\u00a0room')),
    ],
    ['curly quotes and no last newline', utf8(clean.replace(/rank "(.*)"/g, 'rank “$1”').trimEnd())],
  ])('%s', (_, bytes) => {
    const decoded = decodeStory(bytes);
    if (!decoded.ok) throw new Error(decoded.message);
    expect(play(decoded.text, FIRST_LIGHT_WIN).said).toEqual(play(clean, FIRST_LIGHT_WIN).said);
    expect([...encodeStory(decoded.text, decoded.encoding)]).toEqual([...bytes]);
  });
});

describe('limits', () => {
  test('deep nesting is refused', () => {
    const condition = `${'('.repeat(5000)}one chance in 2${')'.repeat(5000)}`;
    expect(compile(lines(...HALL, `define condition deep: ${condition}`)).diagnostics[0]!.message).toMatch(/64/);
  });

  test.each([
    ['boxes', (at: number) => `create the box${at} / a container / in the box${(at + 1) % 3000}`],
    ['regions', (at: number) => `create the Land${at} / a region / containing the Land${(at + 1) % 3000}`],
  ])('a ring of 3,000 %s, each inside the next, is one error', (_, block) => {
    expect(codes(lines(...HALL, ...Array.from({ length: 3000 }, (_, at) => block(at))))).toEqual(['too-deep']);
  });

  test('a long command is refused and takes no turn', () => {
    const { last, turn } = play(lines(...HALL), 'x'.repeat(1001));
    expect([turn, /1,?000/.test(last)]).toEqual([1, true]);
  });

  test('imports may not loop or leave the folder', () => {
    const files = new Map([
      ['a.story', `import "b"\n\n${lines(...HALL)}`],
      ['b.chord', 'import "b"\n'],
    ]);
    expect(compile({ main: 'a.story', files }).diagnostics.map(({ code }) => code)).toEqual(['import-cycle']);
    expect(codes(`import "../b"\n\n${lines(...HALL)}`)).toEqual(['import-outside']);
  });

  test('rules that trigger each other are stopped and named', () => {
    const room = (name: string, other: string) =>
      `create the ${name} / a room / north to the ${other}, one-way / after the player entering /   move the player to the ${other} / end after`;
    const text = lines(
      room('Hall', 'Yard'),
      room('Yard', 'Hall'),
      'create Ida / a person, playable / starts in the Hall',
      'before the game starts / change the player to Ida / end before',
    );
    const fault = play(text, 'north').turns[1]!.find((event) => event.kind === 'fault');
    expect(fault).toMatchObject({ code: 'rule-budget', rules: [expect.any(Number), expect.any(Number)] });
  });
});

test.each([
  ['an unknown room', lines('create the Hall / a room / north to the Yrad', 'create the Yard / a room'), /Yard/],
  ['an unknown trait', lines(...HALL, 'create the cup / scenrey / in the Hall'), /scenery/],
  ['a missing end', lines(...HALL, 'create the cup / in the Hall / after taking it /   win'), /end after/],
  [
    'an arc without “use arcs”',
    lines(
      'story / title: T',
      ...HALL,
      'define arc trip / chapter c /   step s /     when the player is in the Hall / end arc',
    ),
    /use arcs/,
  ],
])('%s is one error, with a fix that mends it', async (_, text, words) => {
  const { applyChange } = await import('../../engine/compiler/text/change');
  const { diagnostics, sources } = compile(text);
  expect(diagnostics).toHaveLength(1);
  expect(`${diagnostics[0]!.message} ${diagnostics[0]!.fix!.title}`).toMatch(words);
  expect(compile(applyChange(sources, diagnostics[0]!.fix!.change)).program).toBeDefined();
});

test('unreachable rooms, scores never awarded and phrases never used are warnings', () => {
  const text = lines(
    'story / use scoring / score idle worth 1',
    ...HALL,
    'create the Attic / a room',
    'define phrase spare / Spare. / end phrase',
  );
  expect(
    compile(text).diagnostics.map(({ severity, message }) => [severity, /idle|Attic|spare/.exec(message)?.[0]]),
  ).toEqual([
    ['warning', 'idle'],
    ['warning', 'Attic'],
    ['warning', 'spare'],
  ]);
});

test('awarding another owner’s half-typed score gives both mistakes, and no fix that would copy the line', () => {
  const text = lines(
    ...HALL,
    'create the coin / in the Hall / score found worth',
    'create the cup / in the Hall /  / after taking it /   award found / end after',
  );
  const { diagnostics } = compile(text);
  expect(diagnostics).toHaveLength(2);
  const foreign = diagnostics.find(({ code }) => code === 'foreign-score');
  expect(foreign).toBeDefined();
  expect(foreign!.fix).toBeUndefined();
  expect(
    compile(text.replace('worth', 'worth 5')).diagnostics.find(({ code }) => code === 'foreign-score')?.fix,
  ).toBeDefined();
});
