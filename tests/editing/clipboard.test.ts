import { describe, expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { copyText } from '../../engine/editing/clipboard';
import { lines, play, sample, SAMPLES } from '../support/stories';
import { CHORD_4, type Finder, HALL, hallWith, phrase, YARD } from './examples/example';
import { finderFor, made, storyOf } from './support';

const PLAYER = 'create the player / starts in the Attic';
const fresh = () => storyOf('story / title: New', 'create the Attic / a room', PLAYER);
const copied = (from: Finder, ...starts: string[]) => copyText(from.story, starts.map(from.node));

const GONG = [
  'create the gong / resonant / in the Hall / states: still, ringing / counter dents starts 1 / score struck worth 7',
  ' / A gong{glint}.',
  ' / after polishing it while ready',
  '   change it to ringing',
  '   raise its dents by 1',
  '   raise noise by 2',
  '   award struck',
  '   change the story to loud',
  '   phrase boom',
  '   move the crate to the Yard / end after',
]
  .join('\n')
  .replaceAll('\n   ', ' /   ');
const source = () =>
  storyOf(
    'story / states: quiet, loud / use scoring',
    `${HALL} / north to the Yard through the gate`,
    YARD,
    'create the gate / a door',
    'create the player / starts in the Hall',
    GONG,
    'create the crate / a container / in the Hall',
    'define trait resonant / end trait',
    'define action polishing / grammar /   polish the target',
    'define counter noise',
    'define condition ready: quiet and noise is less than 9',
    'define phrases en-US / boom: /   Boom.',
    phrase('glint', ', which glints'),
  );

describe('in another story', () => {
  test('a thing brings all that it needs, and plays', () => {
    const to = fresh();
    const { text, story } = made(to, 'paste', {
      text: copied(source(), 'create the gong'),
      near: to.node('create the Attic'),
    });
    const { said, score } = play(text, 'x gong. polish gong');
    expect([said[1], said[2], score]).toEqual(['A gong, which glints.', expect.stringContaining('Boom.'), 7]);
    expect(story.program!.entities.map(({ name, kind }) => `${name}: ${kind}`).sort()).toEqual([
      'Attic: room',
      'Yard: room',
      'crate: container',
      'gong: thing',
      'player: person',
    ]);
  });

  test('the room that a thing is in comes as a room', () => {
    const { text, notices } = made(fresh(), 'paste', { text: copied(source(), 'create the crate') });
    expect(text).toContain(lines('create the crate / a container / in the Hall', HALL));
    expect(notices).toEqual(['Also added, because it is needed: “Hall”.']);
  });

  test('a rule gives its new owner the states and counters that it uses, and leaves the old one behind', () => {
    const to = storyOf('create the Attic / a room', PLAYER, 'create the bell / in the Attic');
    const { text } = made(to, 'paste', { text: copied(source(), 'after polishing'), near: to.node('create the bell') });
    expect(text).toContain('  in the Attic\n  states: still, ringing\n  counter dents starts 1\n');
    expect(text).not.toContain('gong');
    expect(play(text, 'polish bell').score).toBe(7);
  });

  test('rooms keep the door between them', () => {
    const { text } = made(fresh(), 'paste', { text: copied(source(), 'create the Hall', 'create the Yard') });
    expect(text).toContain(lines(`${HALL} / north to the Yard through the gate`, YARD, 'create the gate / a door'));
  });

  test('a rule that is selected with its owner comes once, and one without goes into the selection', () => {
    const from = storyOf(hallWith('win'), `${YARD}\n / after entering it /   lose / end after`);
    const to = fresh();
    const text = copied(from, 'create the Hall', 'on entering', 'after entering');
    expect(made(to, 'paste', { text, near: to.node('create the Attic') }).text).toBe(
      lines(
        'story / title: New',
        'create the Attic / a room\n / after entering it /   lose / end after',
        hallWith('win'),
        PLAYER,
      ),
    );
  });

  test('a phrase of the same key is kept, and said to differ', () => {
    const to = storyOf(hallWith('phrase hi'), phrase('hi', 'Ours.'));
    const text = copied(storyOf(hallWith('win hi'), phrase('hi', 'Theirs.')), 'win');
    expect(made(to, 'paste', { text, near: to.node('phrase hi') })).toMatchObject({
      text: lines(hallWith('phrase hi', 'win hi'), phrase('hi', 'Ours.')),
      notices: ['The story’s own phrase “hi” is used, and its text differs.'],
    });
  });

  test.each(SAMPLES)('each declaration of %s pastes with no text left unwritten', (id) => {
    const from = finderFor(compile(sample(id)));
    const blocks = from.story.model.declarations.filter(
      (block) => block.form !== 'story' && block !== from.node('create the player'),
    );
    for (const block of blocks) {
      const { text } = made(fresh(), 'paste', { text: copyText(from.story, [block]) });
      expect(text).not.toContain('Write this text.');
    }
  });
});

describe('in the same story', () => {
  test('only the copy is new', () => {
    const from = source();
    const { story, notices } = made(from, 'paste', { text: copied(from, 'create the gong') });
    const added = [...story.model.symbols.values()].filter(({ key, owner }) => !owner && !from.symbol(key));
    expect([added.map(({ key }) => key), notices]).toEqual([['entity:gong 2'], []]);
  });

  test('a copy does not take part of its name for itself', () => {
    const blocks = [HALL, 'create the chest / a container', 'create the chest key / in the chest'];
    const from = storyOf(...blocks);
    expect(made(from, 'paste', { text: copied(from, 'create the chest key') }).text).toBe(
      lines(...blocks, 'create the chest key 2 / in the chest'),
    );
  });

  test('copies of numbered names each get their own', () => {
    const from = storyOf(HALL, phrase('bell-1', 'One.'), phrase('bell-2', 'Two.'));
    const { story } = made(from, 'paste', { text: copied(from, 'define phrase bell-1', 'define phrase bell-2') });
    expect(story.program!.phrases.map(({ key }) => key)).toEqual(['bell-1', 'bell-2', 'bell-3', 'bell-4']);
  });

  test('a score that two owners now award moves to the story', () => {
    const from = storyOf(
      'story / use scoring',
      hallWith('award seen').replace('a room', 'a room / score seen worth 3'),
      YARD,
    );
    const { story, notices } = made(from, 'paste', {
      text: copied(from, 'on entering'),
      near: from.node('create the Yard'),
    });
    expect(story.program!.scores).toMatchObject([{ name: 'seen', worth: 3, owner: { kind: 'story' } }]);
    expect(notices).toEqual(['“seen” has moved to the story, so that the pasted rule can award it.']);
  });
});

describe('the player', () => {
  test.each([
    [[HALL, 'create the player / starts in the Hall'], 'create the player'],
    [CHORD_4, 'create Alex'],
  ])('is not deleted, duplicated or pasted', (blocks, start) => {
    const find = storyOf(...blocks);
    const nodes = [find.node('create the Hall'), find.node(start)];
    expect(() => made(find, 'removeNodes', { nodes })).toThrow('the player cannot be deleted');
    expect(() => made(find, 'duplicate', { nodes })).toThrow('the player cannot be duplicated');
    expect(() => made(find, 'paste', { text: copied(find, start) })).toThrow('the player cannot be pasted');
    const { story, notices } = made(find, 'paste', { text: copyText(find.story, nodes) });
    expect(story.program!.entities.filter(({ kind }) => kind === 'person')).toHaveLength(1);
    expect(notices).toEqual(['The player was left out, since a story has only one.']);
  });

  test('keeps the line that gives the role', () => {
    const find = storyOf(...CHORD_4);
    expect(() => made(find, 'removeNodes', { nodes: [find.node('before the game')] })).toThrow('who the player is');
  });
});

describe('what is not Chord', () => {
  test.each(['hello', 'hello, world', 'a banana', 'Hello there.', 'hello there\nand welcome'])(
    '%j is refused',
    (text) => {
      const find = storyOf(HALL);
      expect(() => made(find, 'paste', { text, near: find.node('create') })).toThrow('paste it into a field');
    },
  );

  test('a trait that exists is not', () => {
    const find = storyOf(HALL);
    expect(made(find, 'paste', { text: 'dark', near: find.node('create') }).text).toBe(lines(`${HALL} / dark`));
  });
});

test('a holder that nothing declares is made as what can hold', () => {
  const text = 'create the cup\n  in the Loft\n\ncreate the hat\n  on the peg';
  expect(made(storyOf(HALL), 'paste', { text }).text).toContain(
    lines('create the Loft / a room', 'create the peg / a supporter'),
  );
});
