import { readFileSync } from 'node:fs';
import { answer, canvas, drag, field, fit, laidOut, portOf, search, use, write } from './support/canvas';
import { BRIEFLY, publishText } from './support/published';
import {
  button,
  card,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  expectSource,
  lagWorkers,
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
  await expectAccessibleInBothThemes(page);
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
  await use(card(page, 'Odo asks'), 'Add an answer');
  await page.keyboard.type('A thief');
  await page.keyboard.press('Escape');
  await button(page, 'Go on').click();
  await expect(search(page).getByRole('combobox')).toHaveValue('A thief');
  await answer(page, '');
  await expectSource(page, 'answer "A thief"');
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
  await expect(answers(page).getByRole('button')).toHaveCount(4);
});

test('a line for anything else and a thread’s first beat are typed at once, and answers are reordered', async ({
  page,
}) => {
  // The topic is then typed before the search has learnt what to ask.
  await page.addInitScript(lagWorkers, 60);
  await openTalk(page);
  await use(card(page, 'Odo'), 'anything else', 'No idea.');
  await expectSource(page, 'on asking it');
  await use(card(page, 'Odo'), 'Add: thread', 'my sister');
  await write(page, 'She left in spring.');
  await expectSource(page, 'She left in spring.');
  await fit(page);
  await (await portOf(row(page, 'first greeted'))).click();
  for (const text of ['Well?', 'North', 'South']) await answer(page, text);
  await page.keyboard.press('Escape');
  await fit(page);
  const grip = { x: 60, y: 8 };
  await row(page, 'South').dragTo(row(page, 'North'), { sourcePosition: grip, targetPosition: grip });
  await expectSource(page, 'answer "South":\n  answer "North":');
});

test('in the published game an answer is tapped, and a story with nobody modelled carries none of the layer', async ({
  page: game,
}) => {
  // A game with hints carries every layer.
  const side = JSON.stringify({ version: 1, settings: { presentation: { version: 1, hints: false } } });
  const publish = (id: string) =>
    new URL(
      publishText(
        readFileSync(`samples/${id}/${id}.story`, 'utf8'),
        { 'game.fretboard.json': side },
        `${id}.html`,
        ...BRIEFLY,
      ),
    );
  const [plain, talking] = [publish('first-light'), publish('the-missing-marrow')];
  for (const sign of ['talk-gossip', 'valence', '.choices .number']) {
    expect(readFileSync(plain, 'utf8')).not.toContain(sign);
    expect(readFileSync(talking, 'utf8')).toContain(sign);
  }
  await game.setViewportSize({ width: 390, height: 760 });
  await game.goto(talking.href);
  await button(game, 'Begin').click();
  await button(transcript(game), 'Hester').first().click();
  await button(game, 'talk to').click();
  await expectAccessible(game);
  await button(answers(game), '1 Leave it to me').click();
  await expect(transcript(game)).toContainText('Bless you.');
});

test('the pane marks a lie, and a question that is lost to another talk', async ({ page }) => {
  const text = readFileSync('samples/the-missing-marrow/the-missing-marrow.story', 'utf8');
  await openStudio(page, text.replace(/(?<=create Wilf\n[^]*?)in the Allotments/, 'in the Marquee'));
  await play(page, 'ask wilf about marrow. talk to hester');
  await expect(button(transcript(page), 'a lie')).toBeVisible();
  await expect(button(transcript(page), 'question lost: the talk with Wilf has not ended')).toBeVisible();
  await button(page, 'State').click();
  await page.getByPlaceholder('Filter').last().fill('wilf · lie');
  await expect(page.getByLabel('State', { exact: true }).last()).toContainText('goat');
});

test('F2 renames the card that has the focus, and a new line lands wholly in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page, GATEHOUSE);
  await laidOut(page);
  await page.keyboard.press('Alt+1');
  await expect(card(page, 'Court').locator('..')).toBeFocused();
  await page.keyboard.press('F2');
  await page.keyboard.type('Yard\n');
  await expectSource(page, 'create the Yard');
  await showView(page, 'Talk');
  await field(card(page, 'Odo'), 'Open the talk').click();
  await laidOut(page);
  await (await portOf(row(page, 'first greeted'))).click();
  await answer(page, '"What runs but never walks?" asks Odo.');
  await expect(card(page, 'Odo says')).toBeInViewport({ ratio: 0.99 });
});
