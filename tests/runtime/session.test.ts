import { expect, test } from 'vitest';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { play, compileValid } from '../support/stories';
import { header, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const CUP = story(thing('cup'));

test('“again” repeats the last command that was understood', () => {
  const text = story(thing('cup'));
  expect(transcript(text, 'again. take cup. qqq. g')).toMatchInlineSnapshot(`
    "> again (no turn)
      You have not done anything yet. [again-nothing-to-repeat]
    > take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > qqq (no turn)
      refusal: This story does not know the verb “qqq”.
    > g
      refusal: You have the cup already. [taking-already-have]"
  `);
});

test('undo takes back whole turns, and what “it” meant', () => {
  const text = story(thing('cup'), thing('pin'));
  expect(transcript(text, 'undo. x cup. take pin. score. undo. take it')).toMatchInlineSnapshot(`
    "> undo (no turn)
      There is no move to take back. [undoing-nothing-to-undo]
    > x cup
      Nothing about the cup catches your eye. [examining-default-description]
    > take pin
      You pick up the pin. [taking-taken]
      = pin: in player
    > score (no turn)
      This story keeps no score. [scoring-no-scoring]
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
      = pin: in Hall
    > take it
      You pick up the cup. [taking-taken]
      = cup: in player"
  `);
});

test('restart begins again, with nothing to undo', () => {
  const text = story(thing('cup'));
  expect(transcript(text, 'take cup. restart. undo. x it')).toMatchInlineSnapshot(`
    "> take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > restart (no turn)
      The story begins again. [restarting-restart-requested]
      title: Untitled
      heading: Hall
      You notice a cup. [looking-contents-list]
      = cup: in Hall
    > undo (no turn)
      There is no move to take back. [undoing-nothing-to-undo]
    > x it (no turn)
      refusal: It is not clear what “it” means. Name it once, first."
  `);
});

test('after quitting only undo, restore and restart go on', () => {
  const text = story(thing('cup'));
  expect(transcript(text, 'save. take cup. quit. look. undo. quit. restore. look. quit. restart. quit. quit'))
    .toMatchInlineSnapshot(`
    "> save (no turn)
      Your place is saved. [saving-game-saved]
    > take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > quit (no turn)
      Thank you for playing. [quitting-quit-confirmed]
    > look (no turn)
      refusal: The story is over. You can UNDO, RESTORE, RESTART or QUIT.
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
      = cup: in Hall
    > quit (no turn)
      Thank you for playing. [quitting-quit-confirmed]
    > restore (no turn)
      You are back at your saved place. [restoring-game-restored]
      heading: Hall
      You notice a cup. [looking-contents-list]
    > look
      heading: Hall
      You notice a cup. [looking-contents-list]
    > quit (no turn)
      Thank you for playing. [quitting-quit-confirmed]
    > restart (no turn)
      The story begins again. [restarting-restart-requested]
      title: Untitled
      heading: Hall
      You notice a cup. [looking-contents-list]
    > quit (no turn)
      Thank you for playing. [quitting-quit-confirmed]
    > quit (no turn)
      Thank you for playing. [quitting-quit-confirmed]"
  `);
});

test('the story tells about itself', () => {
  const text = story(header(under('authors:', 'Ann', 'Ben'), 'story-version: 1.2.0', 'description: A small tale.'));
  expect(transcript(text, 'about. version. goals')).toMatchInlineSnapshot(`
    "> about (no turn)
      Tiny⏎A story by Ann, Ben (version 1.2.0)⏎⏎A small tale. [about-success]
    > version (no turn)
      Tiny, version 1.2.0, running on Fretboard. [version-version-no-date]
    > goals (no turn)
      refusal: This story does not know the verb “goals”."
  `);
});

test('a story that says little of itself still answers', () => {
  const text = story();
  expect(transcript(text, 'about. version')).toMatchInlineSnapshot(`
    "> about (no turn)
      Untitled⏎A story by nobody in particular (version unnumbered) [about-success]
    > version (no turn)
      Untitled, version unnumbered, running on Fretboard. [version-version-no-date]"
  `);
});

test('help lists commands, and takes no turn', () => {
  expect(play(CUP, 'help')).toMatchObject({ last: expect.stringContaining('EXAMINE'), turn: 0 });
});

test('a command may be 1,000 characters', () => {
  expect(play(CUP, 'take cup'.padEnd(1000)).things.cup!.in).toBe('player');
  expect(play(CUP, 'take cup'.padEnd(1001))).toMatchObject({ last: expect.stringContaining('at most 1000'), turn: 0 });
});

test('a thousand turns can be undone', () => {
  const { turn, last } = play(CUP, 'z. '.repeat(1002) + 'undo. '.repeat(1001));
  expect([turn, last]).toEqual([2, 'There is no move to take back.']);
});

test('a reply says where each of its turns ended, and looking around takes none', () => {
  const session = new Session(loadGame(compileValid(story(thing('cup'), verb('finish', 'win'))).program));
  session.start();
  expect(textOf(session.lookAround())).toBe('Hall\nYou notice a cup.');
  const { events, turnEnds = [], commands } = session.send('take cup. score. finish. wait');
  expect(commands.map(({ action }) => action)).toEqual(['taking', 'scoring', 'finish-ing']);
  expect(turnEnds.map(({ turn }) => turn)).toEqual([1, 1, 2]);
  expect(textOf(events.slice(0, turnEnds[0]!.events))).toBe('You pick up the cup.');
});
