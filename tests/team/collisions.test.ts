import { describe, expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { singleSource, textOf, UNNAMED_STORY } from '../../engine/compiler/text/sources';
import { Authorship } from '../../src/server/authorship';
import type { Tried } from '../../src/server/trial';
import { collisionAt } from '../../src/studio/team/collisions';
import { placedBlocks, puttingBack } from '../../src/studio/team/placed-blocks';
import { colourOf, readPeers } from '../../src/studio/team/presence-format';
import type { TeamChange } from '../../src/team/protocol';

const HEAD = 'story\n  title: Two Hands\n  authors:\n    Nobody\n  id: two-hands\n  story-version: 1.0.0';
const PLAYER = 'create the player\n  starts in the Hall';
const HALL = 'create the Hall\n  a room\n\n  Bare.';
const HALL_WITH_EXIT = HALL.replace('a room', 'a room\n  down to the Cellar');
const CELLAR = 'create the Cellar\n  a room\n\n  Damp.\n\n  And cold.';
const named = (name: string) => CELLAR.replace('Cellar', name);

const story = (...blocks: string[]) => singleSource(`${[HEAD, PLAYER, ...blocks].join('\n\n')}\n`);
const errorsIn = (sources: ReturnType<typeof story>) =>
  compile(sources).diagnostics.filter(({ severity }) => severity === 'error');
const change = (author: string, before: string, after: string): TeamChange => ({
  id: author + before + after,
  author,
  began: 0,
  ended: 0,
  kind: 'text',
  file: UNNAMED_STORY,
  before,
  after,
});
const addsExit = change('Mapper', HALL, HALL_WITH_EXIT);

/** `changes` are latest first. */
function meeting(blocks: string[], changes: TeamChange[]) {
  const sources = story(...blocks);
  const [error] = errorsIn(sources);
  const found = collisionAt({ sources, blocks: placedBlocks(sources), changes }, error!.span);
  return { found, mended: found?.repair && applyChange(sources, [found.repair.edit]) };
}

describe('changes that merge into a broken story', () => {
  test('a deleted room comes back just as it was', () => {
    const { found, mended } = meeting([HALL_WITH_EXIT], [addsExit, change('Editor', CELLAR, '')]);
    expect(found?.says).toBe('Editor deleted the Cellar, and Mapper wrote “down to the Cellar”.');
    expect(textOf(mended!)).toBe(textOf(story(HALL_WITH_EXIT, CELLAR)));
    expect(errorsIn(mended!)).toEqual([]);
  });

  test('a rename is followed, through a later one', () => {
    const renames = [change('Third', named('Vault'), named('Deep Crypt')), change('Editor', CELLAR, named('Vault'))];
    const { found, mended } = meeting([HALL_WITH_EXIT, named('Deep Crypt')], [addsExit, ...renames]);
    expect(found?.says).toContain('Editor renamed the Cellar to the Vault');
    expect(textOf(mended!)).toContain('\n  down to the Deep Crypt\n');
    expect(errorsIn(mended!)).toEqual([]);
  });

  test('a room that went as another came was not renamed', () => {
    const attic = 'create the Attic\n  a room\n\n  Dusty.';
    const { found } = meeting([HALL_WITH_EXIT, attic], [addsExit, change('Editor', CELLAR, attic)]);
    expect(found?.repair?.title).toBe('Bring back the Cellar');
  });

  test('two who made the same name are both named', () => {
    const other = 'create the Cellar\n  a room\n\n  Dry.';
    const { found } = meeting([HALL, CELLAR, other], [change('Mapper', '', other), change('Editor', '', CELLAR)]);
    expect(found).toEqual({ says: 'Editor and Mapper both made the Cellar.' });
  });

  test.each([
    ['one person did both', [addsExit, change('Mapper', CELLAR, '')]],
    ['nobody deleted it', [addsExit]],
    ['another room was deleted', [addsExit, change('Editor', named('Wine Cellar'), '')]],
    [
      'the exit was there already',
      [change('Mapper', HALL_WITH_EXIT, `${HALL_WITH_EXIT} Wide.`), change('Editor', CELLAR, '')],
    ],
  ])('nothing is said where %s', (_, changes) => {
    expect(meeting([HALL_WITH_EXIT], changes).found).toBeUndefined();
  });
});

describe('putting a block back', () => {
  const putBack = (made: TeamChange, ...blocks: string[]) => {
    const sources = story(...blocks);
    const edit = puttingBack(sources, placedBlocks(sources), made);
    return edit && textOf(applyChange(sources, [edit]));
  };

  test('keeps what was written in it since', () => {
    expect(putBack(addsExit, `${HALL_WITH_EXIT} Wide.`, CELLAR)).toBe(textOf(story(`${HALL} Wide.`, CELLAR)));
  });

  test('is not offered twice, nor for a block that cannot be found', () => {
    expect(putBack(change('Editor', CELLAR, ''), HALL, CELLAR)).toBeUndefined();
    expect(putBack(addsExit, HALL)).toBeUndefined();
    expect(putBack(addsExit, CELLAR)).toBeUndefined();
  });
});

test('presence that makes no sense is left out, and a name is one line', () => {
  const good = { page: 'a', name: ' Map\nper ', view: 'world', mode: 'graph' };
  const bad = [null, 'here', {}, { ...good, page: 'b', camera: { subject: '', x: 0, y: 0, zoom: 0 } }];
  const selected = { file: 'a.story', position: { tname: 'anything' } };
  expect(readPeers([...bad, good, { ...good, selected }])).toEqual([
    { ...good, name: 'Map per', selected: { file: 'a.story', position: {} } },
  ]);
  expect(new Set(['Editor', 'Mapper', 'Reader', '🦉'].map(colourOf)).size).toBeGreaterThan(1);
});

test('a block that is made and deleted in one sitting is kept as it last stood', async () => {
  const [authorship, saved] = [new Authorship(), [] as TeamChange[]];
  const texts = [[HALL], [HALL, CELLAR], [HALL, `${CELLAR} Dark.`], [HALL]].map((blocks) => textOf(story(...blocks)));
  for (const [at, text] of texts.slice(1).entries()) {
    const tried = { touched: new Map(), prints: new Map(), texts: new Map([[UNNAMED_STORY, [texts[at], text]]]) };
    authorship.note('Editor', tried as unknown as Tried, at);
  }
  await authorship.save(async (changes) => void saved.push(...changes));
  expect(saved.map(({ before, after }) => [before, after])).toEqual([
    ['', `${CELLAR} Dark.`],
    [`${CELLAR} Dark.`, ''],
  ]);
});
