import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { newStoryText } from '../../engine/editing/new-story';
import { firstOrAll } from '../support/thorough';
import {
  activate,
  addToCanvas,
  BY_KEYBOARD,
  answer,
  drag,
  dragOutRoom,
  field,
  fit,
  laidOut,
  portOf,
  search,
  use,
  wireLabel,
  write,
} from './support/canvas';
import { button, card, expect, openStudio, readSource, row, runCommand, test } from './support/studio';

const showView = (page: Page, name: string) => activate(button(page.getByRole('group', { name: 'View' }), name));
const toOverview = (page: Page) => activate(button(page, /^Back to the overview/));
const selectCard = (page: Page, name: string) =>
  activate(
    BY_KEYBOARD.has(page)
      ? page.locator(`.react-flow__node:has([data-card="${name}"])`)
      : card(page, name).locator('strong'),
  );

async function addRoom(page: Page, from: string, direction: string, name: string) {
  if (!BY_KEYBOARD.has(page)) return dragOutRoom(page, from, direction, name);
  await selectCard(page, from);
  await use(card(page, from), 'Add an exit', direction, name);
}

async function addPatrolAndLock(page: Page) {
  const way = page.locator('[data-wire][data-item="way:east:entity:mill yard"]');
  if (BY_KEYBOARD.has(page)) {
    await use(card(page, 'Causeway'), 'Patrol to', 'Mill Yard');
    await activate(page.getByLabel(/^From Mill Yard to Meal Floor/));
    return use(card(page, 'Mill Yard'), 'Lock it', 'iron key');
  }
  await page.locator('.react-flow__pane').click({ position: { x: 8, y: 80 } });
  await fit(page);
  await drag(await portOf(row(page, 'Odile')), card(page, 'Mill Yard').locator('strong'));
  await fit(page);
  await drag(await portOf(row(page, 'iron key')), way, () =>
    expect(page.locator('.wire-hint')).toHaveText(/Lock the way to the Meal Floor/),
  );
}

async function addThing(page: Page, room: string, kind: 'Thing' | 'Person', name: string, description: string) {
  await fit(page);
  await selectCard(page, room);
  await addToCanvas(page, kind, name);
  await write(page, description);
}

async function open(page: Page, name: string) {
  await showView(page, 'World');
  await fit(page);
  await activate(row(page, name).getByRole('button'));
  await laidOut(page);
}

const last = (page: Page, title: string) => card(page, title).last();

async function buildMap(page: Page) {
  await selectCard(page, 'First Room');
  await laidOut(page);
  await page.keyboard.press('F2');
  await write(page, 'Causeway\n');
  await laidOut(page);
  await card(page, 'Causeway').getByRole('textbox').fill('Mud on both sides, and the tide on its way.');
  for (const [from, direction, name, text] of [
    ['Causeway', 'north', 'Mill Yard', 'Gulls walk the wall.'],
    ['Mill Yard', 'west', 'Boat Shed', 'Tar, rope and no boat.'],
    ['Mill Yard', 'east', 'Meal Floor', 'Flour lies on every ledge.'],
    ['Meal Floor', 'north', 'Sack Loft', 'Sacks to the rafters.'],
    ['Meal Floor', 'east', 'Counting Room', 'One desk, one stool.'],
    ['Meal Floor', 'south', 'Wheel Pit', 'Black water, and the wheel above it.'],
    ['Wheel Pit', 'east', 'Mill Race', 'The water runs out to sea.'],
  ] as const) {
    await addRoom(page, from, direction, name);
    await write(page, text);
  }
  await addThing(page, 'Boat Shed', 'Thing', 'iron key', 'Rusty, but whole.');
  await addThing(page, 'Sack Loft', 'Thing', 'crank', 'An iron handle, bent twice.');
  await use(card(page, 'Sack Loft'), 'When taken, say a line and give points');
  await write(page, 'It is heavier than it looks.');
  await addThing(page, 'Counting Room', 'Thing', 'sluice lever', 'It works the sluice.');
  await use(card(page, 'Counting Room'), 'Add a state', 'lowered, raised');
  await addThing(page, 'Wheel Pit', 'Thing', 'great wheel', 'Green with weed.');
  await use(card(page, 'Wheel Pit'), 'Add a trait', 'scenery');
  await use(card(page, 'Wheel Pit'), 'Add a state', 'still, turning');
  await addThing(page, 'Causeway', 'Person', 'Odile', 'The miller, white to the elbows.');
  await addPatrolAndLock(page);
  await expect(wireLabel(page, 'locked · iron key')).toBeVisible();
}

async function buildRules(page: Page) {
  await open(page, 'sluice lever');
  await showView(page, 'Rules');
  await addToCanvas(page, 'Rule', 'push');
  await answer(page, 'branch', 'sluice lever is lowered', 'change lever raised');
  await use(card(page, 'Change'), 'next', 'say');
  await write(page, 'The sluice groans up.');
  // Two clauses would both run, so the branch now chooses by the lever's state.
  await use(card(page, 'Branch'), 'raised', 'say');
  await write(page, 'It is up already.');

  await toOverview(page);
  await addToCanvas(page, 'Trait', 'windable');
  await use(card(page, 'windable'), 'has it', 'great wheel');
  await use(card(page, 'windable'), 'Add a rule', 'wind');
  await answer(page, 'only if', 'player has crank');
  await write(page, 'You have nothing to wind it with.');
  await use(card(page, 'Only if'), 'Add a test', 'lever is raised');
  await use(card(page, 'Only if'), 'then', 'change great wheel turning');
  await use(card(page, 'Change'), 'next', 'say');
  await write(page, 'The wheel groans round.');
  await use(card(page, 'Say'), 'Add a variant');
  await write(page, 'It needs no more winding.');
  await use(card(page, 'Say'), 'Strategy', 'then the last');
  await use(card(page, 'Say'), 'next', 'award', 'wound');
  await write(page, '15\n');

  await toOverview(page);
  await use(card(page, 'winding'), 'Open');
  await use(card(page, 'winding'), 'Try a command', 'spin the wheel');
  await use(card(page, 'winding'), 'Add a reply');
  await write(page, 'That has no axle.');

  await toOverview(page);
  await addToCanvas(page, 'Deadline', '60');
  await write(page, 'The tide covers the causeway, and the day is lost.');
  await toOverview(page);
  await addToCanvas(page, 'More', 'sequence', 'weather', '5', 'say');
  await write(page, 'A thin rain begins.');
  await addToCanvas(page, 'More', 'machine', 'millstones');
  await use(card(page, 'idle'), 'a way to another state', 'grinding', 'wheel is turning');
  await use(card(page, 'grinding'), 'on entering', 'say');
  await write(page, 'Overhead, the stones begin to grind.');
}

async function buildProgress(page: Page) {
  await showView(page, 'Scores');
  await addToCanvas(page, 'Score', 'first flour');
  await write(page, '10\n');
  await addToCanvas(page, 'Rank', 'Miller', '20');
  await write(page, 'The mill knows your step now.');

  await showView(page, 'Arcs');
  await activate(button(page, 'Add a first arc'));
  await answer(page, 'the tide mill', 'Get Inside', 'Find the key', 'player has iron key');
  await use(card(page, 'Get Inside'), 'next chapter', 'Wake the Mill', 'Start the wheel', 'wheel is turning');
  await use(card(page, 'Wake the Mill'), 'Add a step', 'See the race', 'player is in mill race');
  await use(card(page, 'Wake the Mill'), 'on completion', 'award', 'first flour');
  await use(last(page, 'Award'), 'next', 'win');
  await write(page, 'The first flour in nine years sifts down.');

  await showView(page, 'Phrases');
  await addToCanvas(page, 'Phrase', 'gull cry');
  await write(page, 'One of them laughs.');
  await page.getByLabel('Search phrases').fill('gull');
  await fit(page);
  if (BY_KEYBOARD.has(page)) return use(card(page, 'Mill Yard'), 'a phrase for its description', 'gull cry');
  await drag(field(card(page, 'Mill Yard'), 'a phrase for its description'), card(page, 'gull cry').locator('strong'));
  await laidOut(page);
}

for (const [how, dialect, file] of firstOrAll([
  ['pointer', '3.3', 'the-tide-mill.story'],
  ['keyboard', '4.2', 'the-tide-mill-4.story'],
] as const))
  test(`a game of every kind of card is built on the canvas alone, by ${how} in Chord ${dialect}, and the audit wins it`, async ({
    page,
  }) => {
    test.setTimeout(600_000);
    if (how === 'keyboard') BY_KEYBOARD.add(page);
    await openStudio(page, newStoryText('The Tide Mill', dialect));
    await expect(card(page, 'First Room')).toBeVisible();
    await runCommand(page, 'Show or hide the left panel');
    await page.evaluate(() => {
      const note = () => ((window as any).metPanel ||= document.querySelector('[role=dialog], .inspector') !== null);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await buildMap(page);
    await buildRules(page);
    await buildProgress(page);
    await expect(search(page)).toHaveCount(0);
    expect(await page.evaluate('metPanel')).toBe(false);
    await expect(button(page, 'Problems 0')).toBeVisible();

    const text = await readSource(page);
    expect(text).toMatchSnapshot(file);
    const path = test.info().outputPath(file);
    writeFileSync(path, text);
    const report = execFileSync(process.execPath, ['dist/cli/fretboard.js', 'audit', path]).toString();
    expect(report).toMatch(/^Winnable: in 16 commands/);
  });
