import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { addToCanvas, laidOut } from './support/canvas';
import { breakWrites, describeHall, dialog, notices, pathsOf, projects, story, svg } from './support/files';
import {
  button,
  card,
  downloaded,
  expect,
  expectAccessible,
  expectSaved,
  expectSource,
  openFiles,
  openByDropping,
  openStudio,
  readSource,
  runCommand,
  selectCard,
  showView,
  submit,
  test,
} from './support/studio';

const backUp = async (page: Page) => (await downloaded(page, () => runCommand(page, 'Back up all projects'))).bytes;

async function expectListed(page: Page, name: string, words: string) {
  await runCommand(page, 'Projects');
  await expect(projects(page).filter({ hasText: name })).toContainText(words);
  await page.keyboard.press('Escape');
}

async function keepTest(page: Page) {
  await button(page, 'Keep this play as a test').last().click();
  await expect(page.getByText('Kept as a test')).toBeVisible();
}

/** Deletes the stored content of a project's files, or only of its present story. */
function loseContents(page: Page, id: string, isAll: boolean) {
  return page.evaluate(
    async ([project, all]) => {
      const done = (request: IDBRequest) =>
        new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('fretboard')))
        .transaction('records', 'readwrite')
        .objectStore('records');
      const prefix = `content/${project}/${all ? '' : (await done(store.get(`project/${project}`))).files[0][1]}`;
      await done(store.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
    },
    [id, isAll] as const,
  );
}

/** Whether the page would ask before closing. */
const guardsClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('the whole project leaves, and the list says truly whether a copy exists', async ({ page }) => {
  await openByDropping(page, story('Tide'));
  await expectListed(page, 'Tide', 'a copy exists outside');
  await describeHall(page, 'One file.');
  await expectListed(page, 'Tide', 'changed since the copy of');
  expect((await downloaded(page, () => runCommand(page, 'Download the .story'))).path).toMatch(/test\.story$/);
  await expectListed(page, 'Tide', 'a copy exists outside');

  await openFiles(page, { 'map.svg': svg(10), 'more.chord': '## More\n' });
  await keepTest(page);
  await runCommand(page, 'Files in this project');
  await downloaded(page, () => button(page, 'Download test.story').click());
  await page.keyboard.press('Escape');
  await expectListed(page, 'Tide', 'changed since the copy of');
  expect(await pathsOf(page)).toEqual(['map.svg', 'more.chord', 'test.story', 'test.tests.json']);
  await expectListed(page, 'Tide', 'a copy exists outside');

  await describeHall(page, 'Edited again.');
  await runCommand(page, 'Projects');
  await expect(projects(page)).toContainText(['changed since the copy of', 'only in this browser']);
  await downloaded(page, () => button(page, 'Back up all').click());
  await expect(projects(page)).toContainText(['a copy exists outside', 'a copy exists outside']);
});

test('Export takes imports, media and tests along, and only as written counts as a copy', async ({ page }) => {
  const exportedPaths = async (form: RegExp) => {
    await button(page, 'Export').click();
    await button(page, form).click();
    const { bytes } = await downloaded(page, () => dialog(page).locator('footer .primary').click());
    await page.keyboard.press('Escape');
    return Object.keys(unzipSync(bytes)).sort();
  };
  await openStudio(page);
  await openFiles(page, {
    'tide.story': `${story('Tide')}\nimport "more"\n`,
    'more.chord': 'create the rope\n  in the Hall\n',
    'map.svg': svg(10),
  });
  await expect(card(page, 'Hall')).toBeVisible();
  await keepTest(page);
  expect(await exportedPaths(/^Chord 4\.2/)).toEqual(
    expect.arrayContaining(['map.svg', 'more.chord', 'tide.story', expect.stringMatching(/^tide\.tests\/./)]),
  );
  await expectListed(page, 'Tide', 'changed since the copy of');
  expect(await exportedPaths(/^As written/)).toEqual(['map.svg', 'more.chord', 'tide.story', 'tide.tests.json']);
  await expectListed(page, 'Tide', 'a copy exists outside');
});

test('a restore lists the files that it changes, and is one Undo and one Redo', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Keep a named version');
  await submit(page, { Name: 'Draft one' });
  await openFiles(page, { 'map.svg': svg(10) });
  await keepTest(page);
  await runCommand(page, 'History');
  await button(page, /^Draft one/).click();
  await expect(page.getByRole('list', { name: 'Files that restoring would change' }).getByRole('listitem')).toHaveText([
    /map.svg.*is removed/,
    /test.tests.json.*is removed/,
  ]);
  await expect(dialog(page)).toContainText('Restoring removes 2 files.');
  await expectAccessible(page);
  await button(page, 'Restore this version').click();
  await button(page, 'Undo: Restore a version').click();
  expect(await pathsOf(page)).toEqual(['map.svg', 'test.story', 'test.tests.json']);
  await button(page, 'Redo: Restore a version').click();
  expect(await pathsOf(page)).toEqual(['test.story']);
});

test('a backup of projects that are here already asks before it adds any', async ({ page }) => {
  await openByDropping(page, story('Tide'));
  const backup = await backUp(page);
  await describeHall(page, 'Since the backup.');
  await openFiles(page, { 'backup.zip': backup });
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Tide.*older than the one here/, /already here/]);
  await expect(button(page, 'Restore')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Tide' }).check();
  await button(page, 'Restore 1 project').click();
  await expect(projects(page).locator('strong')).toHaveText(['Tide', 'Tide (from the backup)', 'First Light']);
  await expectSource(page, 'Since the backup.');
});

test('a damaged project is named at start-up and by a backup, and is recovered from its history', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await describeHall(page, 'Soon lost.');
  await expectSaved(page);
  await loseContents(page, new URL(page.url()).hash.slice(1), false);
  await page.reload();
  await expect(card(page, 'Quay')).toBeVisible();
  await expect(notices(page)).toContainText('“Tide” is damaged');
  expect(Object.keys(unzipSync(await backUp(page))).filter((path) => path.endsWith('.story'))).toEqual([
    expect.stringContaining('first-light.story'),
  ]);
  await expect(notices(page)).toContainText('The backup holds all but this: “Tide” is damaged');
  await expectListed(page, 'Tide', 'damaged');
  await button(page, 'Recover it').click();
  await expect(button(page, 'Project: Tide (recovered)')).toBeVisible();
  expect(await readSource(page)).toBe(story('Tide'));
});

test('files that storage loses while their project is open are stored again', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  await loseContents(page, new URL(page.url()).hash.slice(1), true);
  expect(Object.values(unzipSync(await backUp(page))).map((file) => strFromU8(file))).toContain(story('Tide'));
  await page.reload();
  await expect(card(page, 'Hall')).toBeVisible();
});

test('closing asks first for as long as a save has failed, and a backup holds the unsaved work', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  expect(await guardsClosing(page)).toBe(false);
  await breakWrites(page);
  await describeHall(page, 'Crowded.');
  await expect(page.locator('[data-save]')).toHaveText('Not saved');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  const held = Object.values(unzipSync(await backUp(page))).map((file) => strFromU8(file));
  expect(held).toContain(story('Tide', 'Crowded.'));
  await page.evaluate(() => (window as any).mend());
  await expectSaved(page);
  expect(await guardsClosing(page)).toBe(false);
  await expectListed(page, 'Tide', 'a copy exists outside');
});

test('a card moved by keyboard is saved, even if the page goes at once, and is one Undo', async ({ page }) => {
  await openStudio(page);
  const node = page.locator('.react-flow__node', { has: card(page, 'Quay') });
  const place = () => node.evaluate((element) => (element as HTMLElement).style.transform);
  const before = await place();
  await selectCard(page, 'Quay');
  await node.focus();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowDown');
  const after = await place();
  expect(after).not.toBe(before);
  await button(page, 'Undo: Move').click();
  await expect.poll(place).toBe(before);
  await expectSaved(page);
  await breakWrites(page);
  await button(page, 'Redo: Move').click();
  await page.reload();
  await expect.poll(place).toBe(after);
  await expectSaved(page);
  expect(await pathsOf(page)).toContain('first-light.fretboard.json');
  await runCommand(page, 'Files in this project');
  await expect(button(page, 'Download first-light.fretboard.json')).toBeVisible();
});

for (const view of ['Phrases', 'Scores', 'Puzzles']) {
  test(`arrow keys leave a card in ${view} where it will be after a reload`, async ({ page }) => {
    await openStudio(page);
    await showView(page, view);
    const node = page
      .getByRole('region', { name: `The ${view} canvas` })
      .locator('.react-flow__node-card')
      .first();
    const place = () => node.evaluate((element) => (element as HTMLElement).style.transform);
    await laidOut(page);
    const before = await place();
    await node.press('Enter');
    await expect(node).toHaveClass(/selected/);
    for (let presses = 0; presses < 3; presses++) await node.press('ArrowDown');
    await laidOut(page);
    const after = await place();
    expect(after).not.toBe(before);
    await page.reload();
    await showView(page, view);
    await expect.poll(place).toBe(after);
  });
}

test('a slow database is waited for, with a notice', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  await page.clock.install();
  await page.addInitScript(() => {
    const listen = IDBOpenDBRequest.prototype.addEventListener;
    const answered = new Promise((resolve) => ((window as any).answer = resolve));
    IDBOpenDBRequest.prototype.addEventListener = function (this: IDBRequest, type: string, listener: any) {
      listen.call(this, type, type === 'success' ? (event) => void answered.then(() => listener(event)) : listener);
    };
  });
  await page.reload();
  await expect(notices(page)).toContainText('slow to answer');
  await page.clock.fastForward(60_000);
  await page.evaluate(() => (window as any).answer());
  await expect(card(page, 'Hall')).toBeVisible();
  await expect(notices(page)).toHaveText('');
  await expectSaved(page);
});

test('the browser is asked to keep its storage only once there is work in it', async ({ page }) => {
  await page.addInitScript(() => {
    (window as any).asked = 0;
    navigator.storage.persist = async () => ++(window as any).asked > 0;
  });
  await openStudio(page);
  await expectListed(page, 'First Light', 'only in this browser');
  expect(await page.evaluate(() => (window as any).asked)).toBe(0);
  await addToCanvas(page, 'Room', 'Yard');
  await expect.poll(() => page.evaluate(() => (window as any).asked)).toBe(1);
});

test.describe('a folder', () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      (window as any).showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle('work', { create: true });
    }),
  );
  const onDisk = (page: Page) =>
    page
      .evaluate(async () => {
        const file = await (await (window as any).showDirectoryPicker()).getFileHandle('test.story');
        return (await file.getFile()).text();
      })
      .catch(() => '');

  async function openInFolder(page: Page) {
    await openStudio(page, story('Tide'));
    await runCommand(page, 'Save to a folder');
    await expect(page.locator('[data-save]')).toContainText('Saved to work');
  }

  test('keeps an outside edit that is made while the studio is writing', async ({ page }) => {
    await openInFolder(page);
    await page.evaluate(
      (outside) => {
        const { createWritable } = FileSystemFileHandle.prototype;
        FileSystemFileHandle.prototype.createWritable = async function (this: FileSystemFileHandle) {
          FileSystemFileHandle.prototype.createWritable = createWritable;
          const stream = await this.createWritable();
          await stream.write(outside);
          await stream.close();
          return this.createWritable();
        };
      },
      story('Tide', 'Theirs.'),
    );
    await describeHall(page, 'Mine.');
    await expect(notices(page)).toContainText('changed both here and in the folder');
    expect(await onDisk(page)).toContain('Theirs.');
    await expectListed(page, 'Tide', 'not yet in work');
    await button(page, 'Take the folder’s').click();
    await expectSource(page, 'Theirs.');
    await expect(page.locator('[data-save]')).toContainText('Saved to work');
  });

  test('is written by one tab at a time, and two tabs do not take each other for outside edits', async ({
    page,
    context,
  }) => {
    await openInFolder(page);
    const other = await context.newPage();
    await openStudio(other);
    await other.evaluate(
      () =>
        new Promise((held) => {
          void navigator.locks.request(
            'fretboard.folders',
            () => new Promise((release) => held(((window as any).release = release) && 0)),
          );
        }),
    );
    await describeHall(page, 'Waiting.');
    await expectSource(other, 'Waiting.');
    const waitingForFolder = async () =>
      (await navigator.locks.query()).pending?.filter(({ name }) => name === 'fretboard.folders').length;
    await expect.poll(() => page.evaluate(waitingForFolder)).toBe(2);
    expect(await onDisk(page)).toContain('Bare.');
    await other.evaluate(() => (window as any).release());
    for (const [at, tab] of [page, other, page, other].entries()) {
      await describeHall(tab, `Turn ${at}.`);
      await expect.poll(() => onDisk(page)).toContain(`Turn ${at}.`);
      for (const each of [page, other]) await expectSource(each, `Turn ${at}.`);
    }
    for (const tab of [page, other]) {
      await expect(tab.locator('[data-save]')).toContainText('Saved to work');
      await expect(notices(tab)).not.toContainText(/in the folder|another tab/i);
    }
    await runCommand(page, 'Stop saving to the folder');
    await expect(other.locator('[data-save]')).toContainText('Saved in this browser');
    await expectListed(page, 'Tide', 'a copy exists outside');
  });
});

test('downloads are confirmed, and a project opened again gets a name of its own', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openByDropping(page, story('Tide'));
  const { bytes } = await downloaded(page, () => runCommand(page, 'Download the project as a zip'));
  await expect(notices(page)).toContainText('“test.zip” is downloading. It leaves History out');
  await backUp(page);
  await expect(notices(page)).toContainText('with every project and its History. Personal bests are not');
  await openFiles(page, { 'test.zip': bytes });
  await expect(button(page, 'Project: Tide (2)')).toBeVisible();
  await describeHall(page, 'Changed.');
  await runCommand(page, 'Projects');
  await expect(projects(page).locator('strong')).toHaveText(['Tide (2)', 'Tide', 'First Light']);
});

test('the first steps lie clear of the map', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  const guide = page.getByRole('region', { name: 'First steps' });
  await expect(guide).toBeInViewport({ ratio: 1 });
  await expect(card(page, 'Quay')).toBeVisible();
  const [steps, stage] = [await guide.boundingBox(), await page.locator('.stage').boundingBox()];
  expect(Number(steps?.x) + Number(steps?.width)).toBeLessThanOrEqual(Number(stage?.x));
});
