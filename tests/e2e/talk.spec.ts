import { answer, canvas, drag, field, fit, laidOut, portOf, search } from './support/canvas';
import {
  button,
  card,
  expect,
  expectAccessible,
  openStudio,
  play,
  readSource,
  row,
  showView,
  test,
  transcript,
} from './support/studio';

const GATEHOUSE = `story "The Gatehouse" by "Tests"

create the Lane
  a room
  north to the Court through the gate

  A lane.

create the Court
  a room

  A court.

create the gate
  a door

create the player
  starts in the Lane

create Odo
  a person, proper
  in the Lane
`;

async function openTalk(page) {
  await openStudio(page, GATEHOUSE);
  await showView(page, 'Talk');
  await field(card(page, 'Odo'), 'Open the talk').click();
  await expect(row(page, 'first greeted')).toBeVisible();
  await laidOut(page);
}

const answers = (page) => page.getByRole('group', { name: 'Answers' });

/** Gives how many clicks and typed lines it took. */
async function askWhoGoesThere(page) {
  const gestures = [
    async () => (await portOf(row(page, 'first greeted'))).click(),
    ...['Who goes there?', 'Nobody', 'A pedlar', 'A friend, sir'].map((text) => () => answer(page, text)),
    async () => (await portOf(row(page, 'A friend, sir'))).click(),
    () => answer(page, 'open the gate'),
    () => field(card(page, 'Change'), 'next').click(),
    () => answer(page, 'award'),
    () => answer(page, 'befriended'),
  ];
  for (const gesture of gestures) await gesture();
  return gestures.length;
}

test('a question with three answers, one of which gives points and opens a door, takes ten gestures, and plays', async ({
  page,
}) => {
  await openTalk(page);
  expect(await askWhoGoesThere(page)).toBe(10);
  await page.keyboard.press('Escape');
  await play(page, 'open gate. talk to odo');
  await expect(transcript(page)).toContainText('The gate is barred.');
  await expect(answers(page).getByRole('button')).toHaveText(['1 Nobody', '2 A pedlar', '3 A friend, sir']);
  await expect(card(page, 'Odo asks')).toContainText('waiting now');
  await expectAccessible(page);
  await button(answers(page), '3 A friend, sir').click();
  await expect(card(page, 'Award')).toHaveClass(/lit/);
  await expect(answers(page)).toBeHidden();
  await play(page, 'open gate. north');
  await expect(transcript(page)).toContainText('A court.');
});

test('answers rejoin and loop by wire, and a talk is tried from the selected card', async ({ page }) => {
  await openTalk(page);
  await askWhoGoesThere(page);
  await page.keyboard.press('Escape');
  await fit(page);
  await (await portOf(row(page, 'A pedlar'))).click();
  await answer(page, 'Show me your wares, then.');
  await fit(page);
  await drag(field(card(page, 'Odo says'), 'next'), card(page, 'Change').locator('.card-title'));
  await fit(page);
  await drag(await portOf(row(page, 'Nobody')), card(page, 'Odo asks').locator('.card-title'));
  await fit(page);
  await expect(search(page)).toBeHidden();
  expect((await readSource(page)).match(/award befriended/g)).toHaveLength(1);

  await card(page, 'Odo says').locator('.card-title').click();
  await button(canvas(page), 'Try this conversation').click();
  await expect(transcript(page)).toContainText('Show me your wares, then.');
  await expect(card(page, 'Award')).toHaveClass(/lit/);
  await play(page, 'restart. talk to odo. 1');
  await expect(transcript(page).locator('.turn').last()).toContainText('Who goes there?');
  await expect(answers(page).getByRole('button')).toHaveCount(3);
});
