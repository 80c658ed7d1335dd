import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { firstOrAll } from '../support/thorough';
import { activate, BY_KEYBOARD, field, fit, laidOut, use, write } from './support/canvas';
import { button, card, expect, expectSource, openStudio, readSource, row, runCommand, test } from './support/studio';

const showView = (page: Page, name: string) => activate(button(page.getByRole('group', { name: 'View' }), name));

async function choose(page: Page, title: string) {
  await fit(page);
  const own = card(page, title).first();
  if (BY_KEYBOARD.has(page)) await own.locator('..').press('Enter');
  else await own.locator('.card-title').click({ position: { x: 24, y: 3 } });
  await laidOut(page);
}

async function retype(within: Locator, label: string, text: string) {
  await use(within.first(), label);
  await write(within.page(), `${text}\n`);
}

/** A first click on a card's name only chooses the card. */
async function rename(page: Page, title: string, text: string, label = 'Name') {
  await choose(page, title);
  await retype(card(page, title), label, text);
}

async function remove(page: Page, title: string) {
  await choose(page, title);
  if (BY_KEYBOARD.has(page)) return page.keyboard.press('Delete');
  await card(page, title)
    .first()
    .locator('.card-title')
    .click({ button: 'right', position: { x: 24, y: 3 } });
  await page.getByRole('menuitem', { name: /^Delete/ }).click();
}

async function removeRow(page: Page, text: string) {
  if (BY_KEYBOARD.has(page)) return field(row(page, text), 'Name').press('Delete');
  await row(page, text).click({ button: 'right', position: { x: 24, y: 1 } });
  await page.getByRole('menuitem', { name: /^Delete/ }).click();
}

const inView = (name: string) => (page: Page) => showView(page, name);
const room = (title: string) => (page: Page) => showView(page, 'World').then(() => choose(page, title));

const thing = (name: string) => async (page: Page) => {
  await showView(page, 'World');
  await fit(page);
  await activate(row(page, name).getByRole('button').first());
};

async function door(page: Page) {
  await showView(page, 'World');
  await fit(page);
  await activate(
    BY_KEYBOARD.has(page) ? page.getByLabel(/^From Mill Yard to Meal Floor/) : page.locator('[data-wire^=locked]'),
  );
}

const rulesOf = (owner: string) => async (page: Page) => {
  await showView(page, 'Rules');
  await laidOut(page);
  const back = button(page, /^Back to the overview/);
  if (await back.count()) await activate(back);
  await laidOut(page);
  await use(
    card(page, owner)
      .filter({ has: page.locator('[data-field=Open]') })
      .first(),
    'Open',
  );
};

type Act = (page: Page) => Promise<unknown>;

/** How to reach a card, a change to it, the source that the change writes, and its deletion, which takes that away. */
const KINDS: Record<string, readonly [reach: Act, change: Act, written: string, remove: Act]> = {
  room: [
    room('Mill Race'),
    (page) => retype(card(page, 'Mill Race'), 'Name', 'Tail Race'),
    'create the Tail Race',
    (page) => remove(page, 'Tail Race'),
  ],
  thing: [
    thing('crank'),
    (page) => use(card(page, 'Sack Loft'), 'Place', 'Mill Race'),
    'in the Mill Race\n  score',
    (page) => removeRow(page, 'crank'),
  ],
  person: [
    thing('Odile'),
    (page) => retype(row(page, 'Odile'), 'Name', 'Maud'),
    'create Maud',
    (page) => removeRow(page, 'Maud'),
  ],
  patrol: [
    thing('Odile'),
    (page) => use(card(page, 'Causeway'), 'Patrol to', 'Boat Shed'),
    'the Mill Yard, the Boat Shed]',
    (page) => use(card(page, 'Causeway'), 'Trait patrol', 'remove'),
  ],
  door: [
    door,
    (page) => retype(card(page, 'Mill Yard'), 'Door', 'oak door'),
    'create the oak door',
    (page) => use(card(page, 'Mill Yard'), 'Remove this door'),
  ],
  lock: [
    door,
    (page) => use(card(page, 'Mill Yard'), 'Key', 'crank'),
    'lockable with the crank',
    (page) => use(card(page, 'Mill Yard'), 'Key', 'no lock'),
  ],
  trait: [
    rulesOf('windable'),
    (page) => rename(page, 'windable', 'geared'),
    'define trait geared',
    (page) => remove(page, 'geared'),
  ],
  action: [
    rulesOf('winding'),
    (page) => retype(row(page, 'spin the target'), 'Pattern', 'twirl the target'),
    'twirl the target',
    (page) => remove(page, 'winding'),
  ],
  rule: [
    rulesOf('crank'),
    (page) => use(card(page, 'When'), 'Action', 'drop'),
    'dropping',
    (page) => remove(page, 'When'),
  ],
  branch: [
    rulesOf('sluice lever'),
    (page) =>
      use(card(page, 'Branch'), 'lowered', 'lose')
        .then(() => write(page, 'It snaps.'))
        .then(() => page.keyboard.press('Tab')),
    'lose sluice',
    (page) => remove(page, 'Branch'),
  ],
  machine: [
    rulesOf('millstones'),
    (page) => use(card(page, 'millstones'), 'State', 'grinding'),
    'starts grinding',
    (page) => remove(page, 'millstones'),
  ],
  sequence: [
    rulesOf('weather'),
    (page) => retype(card(page, 'When'), 'Turn', '9'),
    'at turn 9',
    (page) => remove(page, 'weather'),
  ],
  score: [
    inView('Scores'),
    (page) => retype(card(page, 'wound'), 'Points', '12'),
    'wound worth 12',
    (page) => remove(page, 'wound'),
  ],
  rank: [
    inView('Scores'),
    (page) => retype(card(page, 'Ranks'), 'Points', '25'),
    '"Miller" at 25',
    (page) => use(card(page, 'Ranks'), 'Remove this rank'),
  ],
  phrase: [
    inView('Phrases'),
    (page) => rename(page, 'gull cry', 'gull laugh'),
    'gull-laugh',
    (page) => remove(page, 'gull laugh'),
  ],
  chapter: [
    inView('Arcs'),
    (page) => rename(page, 'Get Inside', 'Break In', 'Title'),
    '"Break In"',
    (page) => remove(page, 'Break In'),
  ],
  step: [
    inView('Arcs'),
    (page) => retype(row(page, 'See the race'), 'Step title', 'Watch the water'),
    '"Watch the water"',
    (page) => use(row(page, 'Watch the water'), 'Remove this step'),
  ],
};

// The whole game is built by pointer in 3.3 and by keyboard in 4.2, so here it is the other way round.
for (const [how, file] of firstOrAll([
  ['keyboard', 'the-tide-mill.story'],
  ['pointer', 'the-tide-mill-4.story'],
] as const))
  test(`every kind of card in ${file} is changed and deleted on the canvas by ${how}`, async ({ page }) => {
    test.setTimeout(400_000);
    if (how === 'keyboard') BY_KEYBOARD.add(page);
    const text = readFileSync(`tests/e2e/expected/${file}`, 'utf8');
    await openStudio(page, text);
    await runCommand(page, 'Show or hide the left panel');
    for (const [kind, [reach, change, written, removal]] of Object.entries(KINDS))
      await test.step(kind, async () => {
        expect(text).not.toContain(written);
        await reach(page);
        await change(page);
        await expectSource(page, written);
        await laidOut(page);
        const changed = await readSource(page);
        await removal(page);
        await expect.poll(() => readSource(page)).not.toContain(written);
        await expect(page.locator('[role=dialog], .inspector')).toHaveCount(0);
        await page.keyboard.press('ControlOrMeta+z');
        await expect.poll(() => readSource(page)).toBe(changed);
        for (let left = 2; left > 0 && (await readSource(page)) !== text; left--) {
          await activate(button(page, /^Undo/).first());
          await laidOut(page);
        }
        expect(await readSource(page)).toBe(text);
      });
  });
