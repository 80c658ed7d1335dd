import { expect, test } from 'vitest';
import { DEFAULT_PRESENTATION } from '../../engine/export/presentation';
import { publicationOf, searchToPublish } from '../../engine/export/publishing';
import { warningsFor } from '../../engine/export/warnings';
import { NO_NAMES } from '../../engine/rewards/naming';
import { DEFAULT_REWARDS } from '../../engine/rewards/plan';
import { compileValid, lines } from '../support/stories';

const HALL = 'create the Hall / a room /  / Bare.';
const BELL = (place: string) => `create the bell${place} /  / after examining it /   win / end after`;

/** Each warning, with the line that it leads to. */
function publish(text: string, { cover = undefined as string | undefined, isOutOfTime = false } = {}) {
  const { program, model } = compileValid(text);
  const searched = searchToPublish(program, DEFAULT_REWARDS.thresholds, () => false);
  const report = isOutOfTime ? { ...searched, win: { verdict: 'unknown' as const } } : searched;
  const choices = { settings: DEFAULT_REWARDS, names: NO_NAMES, presentation: { ...DEFAULT_PRESENTATION, cover } };
  const publication = publicationOf(program, report, choices, [['there.png', 'data:,']]);
  const warnings = warningsFor(model, publication, report).map(({ message, site }) => {
    const head = model.sites[site ?? -1]?.head;
    return [message, head && text.slice(head.start, head.end).trim()];
  });
  return { warnings, plan: publication.plan };
}

test('a story without scores is searched for its win, and ships no route', () => {
  expect(publish(lines(HALL, BELL(' / in the Hall')))).toMatchObject({ warnings: [], plan: { routes: [] } });
  expect(publish(lines(HALL, BELL(''))).warnings).toEqual([[expect.stringContaining('no play reaches a win'), 'win']]);
  expect(publish(lines('story / title: T', HALL)).warnings).toEqual([
    [expect.stringContaining('nothing in the story says “win”'), 'story'],
  ]);
});

test('a search that runs out of time does not claim that there is no win', () => {
  const [first] = publish(lines(HALL, BELL(' / in the Hall')), { isOutOfTime: true }).warnings;
  expect(first).toEqual([expect.stringContaining('There may still be one'), 'win']);
});

test('unwritten texts and rooms with no description lead to their lines', () => {
  const text = lines(
    HALL,
    BELL(' / in the Hall'),
    'create the Yard / a room',
    'define phrase hi / Write this text. / end phrase',
  );
  expect(publish(text).warnings).toEqual([
    [expect.stringContaining('“hi” is not written yet'), 'Write this text.'],
    ['The room “Yard” has no description.', 'create the Yard'],
  ]);
});

test.each([
  ['there.png', []],
  ['gone.png', [['The cover “gone.png” is missing, so the title screen has none.', undefined]]],
  ['tune.mp3', [['The cover “tune.mp3” is not an image, so the title screen has none.', undefined]]],
])('the cover %s', (cover, expected) => {
  expect(publish(lines(HALL, BELL(' / in the Hall')), { cover }).warnings).toEqual(expected);
});
