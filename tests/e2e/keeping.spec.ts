import { strToU8, unzipSync, zipSync } from 'fflate';
import { addToCanvas } from './support/canvas';
import {
  breakWrites,
  describeHall,
  dropFile,
  notices,
  projects,
  selectHall,
  stallService,
  story,
  zipOf,
} from './support/files';
import {
  button,
  card,
  downloaded,
  expect,
  expectSaved,
  expectSource,
  inspector,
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

test('the page is closed in the middle of a word', async ({ page, context }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  await selectHall(page);
  await inspector(page).getByRole('textbox', { name: 'Description' }).fill('Half a wor');
  await page.close();
  const reopened = await context.newPage();
  await openStudio(reopened);
  await expectSource(reopened, 'Half a wor');
});

for (const [label, typed, written] of [
  ['Description', 'Half a wor', '  Half a wor'],
  ['Also called', 'lobby', '  aka lobby'],
] as const)
  test(`the page is reloaded before the story has what was typed in ${label}`, async ({ page }) => {
    await openStudio(page, story('Tide'));
    await expectSaved(page);
    await selectHall(page);
    const field = inspector(page).getByRole('textbox', { name: label, exact: true });
    await field.focus();
    await stallService(page);
    await field.fill(typed);
    await page.reload();
    await expectSource(page, written);
    await expect(notices(page)).toHaveText('Your last changes were recovered.');
    await expectSaved(page);
    const recovered = await readSource(page);
    await page.reload();
    await expect(button(page, 'Project: Tide')).toBeVisible();
    expect(await readSource(page)).toBe(recovered);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('rescue')))).toEqual([]);
  });

test('a story that throws while opening leaves the open project as it was', async ({ page }) => {
  await openByDropping(page, story('Tide'));
  await expectSaved(page);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker & { isBroken?: boolean }, message: any, options?: any) {
      this.isBroken ||= message.argumentList?.[0]?.value?.text?.sources?.files.has('bad.story');
      if (this.isBroken && message.type === 'APPLY') throw new Error('Sabotage.');
      postMessage.call(this, message, options);
    };
  });
  await dropFile(page, 'bad.story', story('Bad'));
  await expect(notices(page)).toContainText('failed while opening “bad.story”, and has changed nothing');
  expect(await readSource(page)).toBe(story('Tide'));
  await describeHall(page, 'Still here.');
  await expectSaved(page);
  await page.reload();
  await expect.poll(() => readSource(page)).toBe(story('Tide', 'Still here.'));
  await runCommand(page, 'Projects');
  await expect(projects(page).locator('strong')).toHaveText(['Tide', 'First Light']);
});

test('an answer that is drawn only after the next write does not disorder the typing', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await selectHall(page);
  const field = inspector(page).getByRole('textbox', { name: 'Description' });
  await field.press('ControlOrMeta+End');
  await page.evaluate('fretboard.settled()');
  // A change of the top bar would draw the answers sooner.
  await breakWrites(page);
  await field.pressSequentially('!');
  await expect(page.locator('[data-save]')).toHaveText('Not saved');
  // Questions to the service, and React's own turns to draw, wait until they are let go.
  await page.evaluate(() => {
    const [ask, draw] = [Worker.prototype.postMessage, MessagePort.prototype.postMessage];
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (this: Worker, message: any) {
      if (message.path?.[0] === 'ask') held.push(() => ask.call(this, message));
      else ask.call(this, message);
    };
    MessagePort.prototype.postMessage = function (this: MessagePort, message: unknown) {
      (window as any).draw = () => draw.call(this, message);
    };
    (window as any).answer = () => held.splice(0).forEach((send) => send());
    (window as any).letGo = () => {
      [Worker.prototype.postMessage, MessagePort.prototype.postMessage] = [ask, draw];
      (window as any).answer();
    };
  });
  await page.keyboard.insertText(' One');
  await expectSource(page, 'One');
  // The answers for the first word arrive between the typing of the second and its writing.
  await page.evaluate(() => {
    void (window as any).fretboard.settled();
    document.execCommand('insertText', false, ' two');
    (window as any).answer();
  });
  await expectSource(page, 'One two');
  await page.evaluate('draw()');
  await page.keyboard.insertText(' three');
  await page.evaluate('letGo()');
  await page.evaluate('draw()');
  await page.keyboard.insertText(' four.');
  await expect(field).toHaveValue('Bare.! One two three four.');
  await expect.poll(() => readSource(page)).toBe(story('Tide', 'Bare.! One two three four.'));
});

test('the page crashes during typing that never pauses', async ({ page, context }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  await selectHall(page);
  await inspector(page).getByRole('textbox', { name: 'Description' }).fill('');
  await page.keyboard.type('The first words are safe while the rest of this long sentence is still being typed', {
    delay: 45,
  });
  const crashed = page.waitForEvent('crash');
  void (await context.newCDPSession(page)).send('Page.crash').catch(() => undefined);
  await crashed;
  const reopened = await context.newPage();
  await openStudio(reopened);
  await expectSource(reopened, 'The first words are safe');
});

test('storage is full', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await expectSaved(page);
  await breakWrites(page);
  await describeHall(page, 'Crowded.');
  await expect(notices(page)).toContainText('Storage is full');
  await expect(page.locator('[data-save]')).toHaveText('Not saved');
  const { bytes } = await downloaded(page, () => button(page, 'Download the project').click());
  expect(Buffer.from(unzipSync(bytes)['test.story']!).toString()).toContain('Crowded.');
  await page.evaluate(() => (window as any).mend());
  await expectSaved(page);
});

test('storage is unavailable from the start', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('No.', 'SecurityError');
    };
  });
  await openByDropping(page, story('Tide'));
  await expect(notices(page)).toContainText('storing nothing');
  await describeHall(page, 'Fleeting.');
  expect(Buffer.from((await zipOf(page))['test.story']!).toString()).toContain('Fleeting.');
});

test('a duplicate is edited and reloaded, then trashed and restored', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Duplicate this project');
  await expect(button(page, 'Project: Tide (copy)')).toBeVisible();
  await describeHall(page, 'Copied.');
  await page.reload();
  await expectSource(page, 'Copied.');
  await runCommand(page, 'Projects');
  await button(page, 'Move Tide (copy) to the trash').click();
  await expect.poll(() => readSource(page)).toBe(story('Tide'));
  await button(page, 'Restore').click();
  await projects(page).getByText('Tide (copy)').click();
  await expectSource(page, 'Copied.');
});

test('stories of one title, and titles in other scripts, stay apart, and a backup restores them', async ({
  page,
  browser,
  baseURL,
}) => {
  await openStudio(page);
  const texts = [story('Tide', 'One.'), story('Tide', 'Two.'), story('Прилив'), story('潮')];
  for (const text of texts) {
    await openFiles(page, { 'same.story': text });
    await expect.poll(() => readSource(page)).toBe(text);
  }
  const { bytes } = await downloaded(page, () => runCommand(page, 'Back up all projects'));
  const kept = Object.values(unzipSync(bytes)).map((file) => Buffer.from(file).toString());
  expect(kept).toEqual(expect.arrayContaining(texts));
  const fresh = await browser.newPage({ baseURL });
  await openStudio(fresh);
  await openFiles(fresh, { 'backup.zip': bytes });
  await expect(fresh.getByText('5 projects were restored')).toBeVisible();
  await expect(projects(fresh).locator('strong')).toHaveText([
    'First Light',
    '潮',
    'Прилив',
    'Tide (2)',
    'Tide',
    'First Light',
  ]);
  await fresh.close();
});

test('a named version shows its difference and is restored', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Keep a named version');
  await submit(page, { Name: 'Draft one' });
  await describeHall(page, 'Rewritten.');
  await runCommand(page, 'History');
  await button(page, /^Draft one/).click();
  await expect(page.getByRole('dialog').locator('del')).toContainText('Rewritten.');
  await button(page, 'Restore this version').click();
  await expect.poll(() => readSource(page)).toBe(story('Tide'));
});

test('the file changes on disk, with and without edits here', async ({ page }) => {
  await page.addInitScript(() => {
    (window as any).showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('work', { create: true });
  });
  const onDisk = (text?: string) =>
    page.evaluate(async (content) => {
      const file = await (await (window as any).showDirectoryPicker()).getFileHandle('test.story');
      if (content) await file.createWritable().then((stream: any) => stream.write(content).then(() => stream.close()));
      return (await file.getFile()).text();
    }, text);
  await openStudio(page, story('Tide'));
  await runCommand(page, 'Save to a folder');
  await expect(page.locator('[data-save]')).toContainText('Saved to work');
  await onDisk(story('Tide', 'From outside.'));
  await expectSource(page, 'From outside.');
  await selectHall(page);
  await inspector(page).getByRole('textbox', { name: 'Description' }).fill('Mine.');
  await onDisk(story('Tide', 'Theirs.'));
  await expect(notices(page)).toContainText('changed both here and in the folder');
  expect(await onDisk()).toContain('Theirs.');
  await button(page, 'Keep mine').click();
  await expect.poll(() => onDisk().catch(() => '')).toContain('Mine.');
  await runCommand(page, 'History');
  await button(page, /^The folder’s version/).click();
  await expect(page.getByRole('dialog').locator('ins')).toContainText('Theirs.');
});

for (const [fault, content, words] of [
  ['cut short', '{"version": 1, "layo', /cut short/],
  ['of a newer version', '{"version": 99, "cards": []}', /newer/],
] as const)
  test(`a side file and a test file that are ${fault} are explained and left alone`, async ({ page }) => {
    await openStudio(page);
    await openFiles(page, { 'tide.story': story('Tide'), 'tide.fretboard.json': content, 'tide.tests.json': content });
    await expect(notices(page)).toContainText(words);
    await button(page, /^Tests/).click();
    await expect(page.getByRole('region', { name: 'Checks' })).toContainText(words);
    await describeHall(page, 'Edited.');
    await button(page, 'Keep this play as a test').click();
    const files = await zipOf(page);
    expect(['tide.fretboard.json', 'tide.tests.json'].map((name) => Buffer.from(files[name]!).toString())).toEqual([
      content,
      content,
    ]);
  });

test('a test file of 2,000 turns runs, and editing goes on', async ({ page }) => {
  const cards = Array.from({ length: 2000 }, () => ({
    type: 'turn',
    command: 'look',
    assertions: { contains: ['Bare.'] },
  }));
  await openStudio(page);
  await openFiles(page, {
    'tide.story': story('Tide'),
    'tide.tests.json': JSON.stringify({ version: 1, story: 'tide', seed: 1, cards }),
  });
  await expect(button(page, /^Tests.*✓/)).toBeVisible();
  await describeHall(page, 'Changed.');
  await expect(button(page, /^Tests 2,?000 differ/)).toBeVisible();
  await expectSaved(page);
});

test('bad zips are refused with the reason, and the open story stays', async ({ page }) => {
  await openByDropping(page, story('Tide'));
  const good = zipSync({ 'a.story': strToU8(story('Zip')) });
  for (const [zip, words] of [
    [good.subarray(0, good.length - 30), /damaged/],
    [
      zipSync({ 'a.story': strToU8(story('Zip')), 'big.png': new Uint8Array(201 * 2 ** 20) }, { level: 1 }),
      /limit is 200 MB/,
    ],
    [zipSync({ '../a.story': strToU8(story('Zip')) }), /outside the project/],
  ] as const) {
    await openFiles(page, { 'bad.zip': zip });
    await expect(notices(page)).toContainText(words);
    expect(await readSource(page)).toBe(story('Tide'));
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the studio opens with no network once it has been visited', async ({ page, context }) => {
    await openStudio(page, story('Tide'));
    await expectSaved(page);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await context.setOffline(true);
    await page.reload();
    await expect(card(page, 'Hall')).toBeVisible();
  });
});

test.describe(() => {
  test.use({ allowedErrors: /Sabotage/ });

  test('a panel throws while drawing', async ({ page }) => {
    await openStudio(page, story('Tide'));
    await showView(page, 'Arcs');
    await page.evaluate(() => {
      const { createElement } = Document.prototype;
      Document.prototype.createElement = function (this: Document, name: string) {
        if (name === 'select') throw new Error('Sabotage.');
        return createElement.call(this, name);
      } as typeof createElement;
    });
    await showView(page, 'World');
    await selectCard(page, 'Hall');
    await expect(page.getByRole('alert')).toContainText('Your work is safe');
    await addToCanvas(page, 'Room', 'Yard');
    await expectSaved(page);
    await page.reload();
    await expect(card(page, 'Yard')).toBeVisible();
  });
});

test('Undo in a description is the story’s own', async ({ page }) => {
  await openStudio(page, story('Tide'));
  await selectHall(page);
  const field = inspector(page).getByRole('textbox', { name: 'Description' });
  await field.press('End');
  await field.pressSequentially(' Oops.');
  await field.press('ControlOrMeta+z');
  await expect(field).toHaveValue('Bare.');
  await field.press('ControlOrMeta+y');
  await expect(field).toHaveValue('Bare. Oops.');
  await expectSource(page, 'Bare. Oops.');
});
