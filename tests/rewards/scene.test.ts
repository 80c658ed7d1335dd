import { expect, test } from 'vitest';
import { Playthrough, type PlaythroughOptions } from '../../engine/rewards/playthrough';
import { loadGame } from '../../engine/runtime/load';
import { compileValid } from '../support/stories';
import { story, verb } from '../support/tiny-stories';

const TEXT = story(
  'define image hen from "hen.png"\ndefine image fox from "fox.png"\ndefine music reel from "reel.ogg"\ndefine sound rain from "rain.ogg"',
  verb('dance', 'play music reel looping', 'show image hen'),
  verb('prowl', 'show image fox', 'play ambient rain', 'play sound rain', 'phrase say-vixen'),
  verb('blink', 'hide image'),
  verb('hush', 'stop music', 'stop ambient'),
  verb('wipe', 'clear'),
);
const game = loadGame(compileValid(TEXT).program, { capabilities: ['sound', 'music', 'images'] });

function browser() {
  const kept: { save?: string; place?: string } = {};
  const open = (lines: string[], options: Partial<PlaythroughOptions> = {}) => {
    const playthrough = new Playthrough(game, {
      seed: 1,
      hasHints: true,
      saves: { read: () => kept.save, write: (save) => void (kept.save = save) },
      onPlace: (place) => void (kept.place = place),
      ...options,
    });
    for (const line of lines) playthrough.send(line);
    return playthrough;
  };
  return { kept, open };
}

const namesIn = ({ media }: Playthrough) => media.scene.map(({ name }) => name).join(' ');

test.each([
  ['dance, prowl', 'reel fox rain'],
  ['dance, prowl, undo', 'reel hen'],
  ['dance. prowl, undo, undo', ''],
  ['dance, blink', 'reel'],
  ['dance, prowl, hush', 'fox'],
  ['dance, prowl, wipe', ''],
  ['dance, wipe, undo, wait', 'reel hen'],
  ['dance, restart', ''],
  ['dance, restore', 'reel hen'],
  ['dance. save. wipe, restore', 'reel hen'],
  ['dance. save. wipe. restore', 'reel hen'],
  ['save, prowl, restore, undo', 'fox rain'],
])('after %s the scene is “%s”', (lines, names) => {
  expect(namesIn(browser().open(lines.split(', ')))).toBe(names);
});

test('a picture is drawn once, with the line that last brought it into view', () => {
  const { media } = browser().open(['dance', 'blink', 'undo', 'wait']);
  expect([0, 1, 2, 3, 4].map((line) => media.picturesAt(line).length)).toEqual([0, 0, 0, 1, 0]);
});

test('a place and a save keep the scene, the words read and the use of hints', () => {
  const { kept, open } = browser();
  open(['prowl', 'hint', 'save']);
  for (const later of [open([], { from: kept.place }), open(['restore'])])
    expect([namesIn(later), later.media.scene.length, later.read.has('vixen'), later.isHinted]).toEqual([
      'fox rain',
      2,
      true,
      true,
    ]);
  expect(open(['hint', 'restart']).isHinted).toBe(false);
});

test.each(['', ',"scene":[null,7],"read":3'])('a place with no usable extras still opens: %s', (extras) => {
  const later = browser().open([], {
    from: `{"format":"fretboard-save","version":1,"values":[["Hall.visited",1]]${extras}}`,
  });
  expect([namesIn(later), later.recording.isPartial]).toEqual(['', true]);
});
