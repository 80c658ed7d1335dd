import type { Page } from '@playwright/test';
import { gridStory } from '../bench/stories';
import {
  button,
  expect,
  expectSaved,
  fillIn,
  inspector,
  openFiles,
  openStudio,
  play,
  runCommand,
  selectCard,
  test,
  transcript,
} from './support/studio';

const AUDIT_WORKER = /\/assets\/audit-[^/]*\.js$/;
const pane = (page: Page) => page.getByRole('region', { name: 'Play' });
const typed = (page: Page) => transcript(page).locator('.typed');
const storyWorker = (page: Page) => page.workers().findLast((worker) => /\/story-[^/]*\.js$/.test(worker.url()))!;

/** Holds back what is sent to the story service, as a long compile would, until the result is called. */
async function holdService(page: Page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (...args: [any, any]) {
      held.push(() => postMessage.apply(this, args));
    };
    (window as any).release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => page.evaluate('release()');
}

test('each project keeps its whole tree of play and its place, through a switch and a reload', async ({ page }) => {
  await openStudio(page);
  await play(page, 'north. x cat. south');
  await button(page, 'Rewind to after north').click({ force: true });
  await play(page, 'stroke cat. open coat');
  await button(page, 'Rewind to after stroke cat').click({ force: true });
  const expectPlace = async () => {
    await expect(typed(page)).toHaveText(['> north', '> stroke cat']);
    await button(page, 'Branches').click();
    await expect(page.getByRole('group', { name: 'Branches' }).getByRole('listitem')).toHaveText([
      /○ north … south\s*turn 4/,
      /● after turn 2: stroke cat … open coat\s*turn 4/,
    ]);
  };
  await expectPlace();

  await openFiles(page, { 'hall.story': 'create the Hall\n  a room\n' });
  await expect(transcript(page)).toContainText('Hall');
  await expect(typed(page)).toHaveCount(0);
  await play(page, 'jump');
  await runCommand(page, 'Projects');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^First Light.*4 rooms/ })
    .click();
  await expectPlace();
  await expectSaved(page);
  await page.reload();
  await expectPlace();
});

test('keys that outrun the story service mean what they would have meant', async ({ page }) => {
  await openStudio(page);
  await expect(transcript(page)).toContainText('Dusk');
  const field = page.locator('#play-command');
  await field.focus();
  let release = await holdService(page);
  for (const keys of ['nor', 'Tab', 'Enter', 'exami', 'Tab', 'harb', 'Tab', 'Enter', 'south', 'Enter', 'inven', 'Tab'])
    await (/^[A-Z]/.test(keys) ? page.keyboard.press(keys) : page.keyboard.type(keys));
  await release();
  await expect(typed(page)).toHaveText(['> north', '> examine harbour cat', '> south']);
  await expect(field).toHaveValue('inventory ');
  await expect(field).toBeFocused();

  await field.fill('exami');
  await expect(button(page.getByRole('group', { name: 'Suggestions' }), 'examine')).toBeVisible();
  release = await holdService(page);
  await page.keyboard.press('Tab');
  await expect(field).toHaveValue('examine ');
  await release();
});

test('a story service that dies is replaced, and play goes on where it was', async ({ page }) => {
  await openStudio(page);
  await play(page, 'north. open coat');
  await expect(typed(page)).toHaveCount(2);
  const worker = storyWorker(page);
  const release = await holdService(page);
  await play(page, 'take key');
  await Promise.all([worker.waitForEvent('close'), worker.evaluate('setTimeout(close)')]);
  await release();
  await play(page, 'south');
  await expect(typed(page)).toHaveText(['> north', '> open coat', '> take key', '> south']);
  await expect(pane(page)).toContainText(/Quay.*5 \/ 30/);
  await expect(page.getByRole('group', { name: 'Ledger' })).toContainText(/✓ iron key: found/);
});

test('an audit whose worker dies or cannot start says so, and can be run again', async ({ page }) => {
  const checks = page.getByRole('region', { name: 'Checks' });
  await openStudio(page, gridStory(100));
  const [worker] = await Promise.all([
    page.waitForEvent('worker', (started) => AUDIT_WORKER.test(started.url())),
    page
      .context()
      .route(
        AUDIT_WORKER,
        async (route) => {
          // It dies with no word as it takes its first request.
          const body = `addEventListener('message', (event) => { event.stopImmediatePropagation(); close(); });`;
          await route.fulfill({ contentType: 'text/javascript', body: body + (await (await route.fetch()).text()) });
        },
        { times: 1 },
      )
      .then(() => button(page, /^Audit/).click()),
  ]);
  await expect(checks).toContainText('The search failed. The work ended unexpectedly.');
  expect(page.workers()).not.toContain(worker);

  await page.context().route(AUDIT_WORKER, (route) => route.abort(), { times: 1 });
  await button(checks, 'Search').click();
  await expect(checks).toContainText('The search failed. The work could not start.');
  await button(checks, 'Search').click();
  await expect(checks).toContainText(/Searching… [\d,]+ states/);
});

test('a long list of state can be scrolled to its end', async ({ page }) => {
  await openStudio(page, gridStory(100));
  await button(page, 'State').click();
  const list = page.getByRole('group', { name: 'State' });
  await expect(list).toContainText('alalalal');
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(list).toContainText('alaljojo');
  await expect(list).not.toContainText('…');
});

test('an edit that changes a turn far back leads to it', async ({ page }) => {
  await openStudio(page);
  await play(page, `north. south. ${Array(30).fill('z').join('. ')}`);
  await selectCard(page, 'Net Loft');
  await fillIn(inspector(page), { Description: 'Rope everywhere.' });
  await button(page, /^An edit first changed turn 2/).click();
  await expect(transcript(page).getByText('Rope everywhere.')).toBeInViewport();
});

test('an audit can be stopped, and a finished one speaks in the inspector', async ({ page }) => {
  const checks = page.getByRole('region', { name: 'Checks' });
  await openStudio(page);
  // A worker that never answers stands for a search with nothing to report yet.
  await page
    .context()
    .route(AUDIT_WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }), { times: 1 });
  await Promise.all([
    page.waitForEvent('worker', (started) => AUDIT_WORKER.test(started.url())),
    button(page, /^Audit/).click(),
  ]);
  await button(checks, 'Stop').click();
  await expect(checks).toContainText('stopped before it had anything to report');
  await button(checks, 'Search').click();
  await expect(checks).toContainText('The search finished.');
  await selectCard(page, 'Net Loft');
  await expect(inspector(page)).toContainText('Can be reached in 1 command.');
});

test('the inspector plays to a room, and a long replay can be stopped', async ({ page }) => {
  await openStudio(page);
  await selectCard(page, 'Tower Foot');
  await button(inspector(page), '▶ Play to here').click();
  await expect(pane(page).locator('.play-header')).toContainText('Tower Foot');

  await expectSaved(page);
  await page.addInitScript(() => {
    const commands = Array.from({ length: 20_000 }, (_, at) => ['l. l. l. l. l. l. l. l. l. l', at]);
    const tree = { version: 1, seed: 1, seat: 1, isShown: false, commands, current: commands.length };
    const { value: id } = JSON.parse(localStorage.getItem('fretboard.preference.project')!);
    localStorage.setItem(`fretboard.play.${id}`, JSON.stringify(tree));
  });
  await page.reload();
  await button(pane(page), 'Stop').click();
  await expect(typed(page).last()).toContainText('l. l');
  await expect(pane(page)).not.toContainText(/Replaying|turn 200001/);
  await play(page, 'north');
  await expect(pane(page).locator('.play-header')).toContainText('Net Loft');
});
