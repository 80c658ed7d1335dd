import type { Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dragOutRoom } from './support/canvas';
import {
  button,
  card,
  downloaded,
  expect,
  expectSource,
  type Fields,
  fillIn,
  inspector,
  lagWorkers,
  openStudio,
  pick,
  play,
  readSource,
  row,
  runCommand,
  selectCard,
  showView,
  submit,
  test,
  transcript,
} from './support/studio';

async function add(page: Page, what: string, fields: Fields) {
  await runCommand(page, `Add ${what}`);
  await submit(page, fields);
}

async function find(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Find anything' }).pressSequentially(name);
  await page.keyboard.press('Enter');
  await expect(inspector(page).getByRole('heading', { level: 2, name: name })).toBeVisible();
}

/** Adds a rule to something, and then its steps. */
async function addRule(page: Page, owner: string, phase: string, action: string, steps: [string, Fields][]) {
  await find(page, owner);
  await runCommand(page, 'Add a rule');
  await pick(page, 'Rule for an action');
  await submit(page, { Runs: phase, Action: action });
  for (const [form, fields] of steps) {
    await runCommand(page, 'Add a step to this rule');
    await pick(page, form);
    await submit(page, fields);
  }
}

async function addTrait(page: Page, thing: string, trait: string) {
  await find(page, thing);
  await fillIn(inspector(page), { 'Add a trait': trait });
}

async function startStory(page: Page, title: string) {
  await openStudio(page);
  await runCommand(page, 'New story');
  await submit(page, { Title: title });
  await expect(card(page, 'First Room')).toBeVisible();
}

test('Enter in Find anything finds what was made a moment before, however slow the story service is', async ({
  page,
}) => {
  await page.addInitScript(lagWorkers, 300);
  await startStory(page, 'The Vault');
  await dragOutRoom(page, 'First Room', 'north', 'Vault');
  await find(page, 'First Room');
  await button(inspector(page), 'north Vault').click();
  await fillIn(inspector(page), { Door: 'steel door' });
  await find(page, 'steel door');
  await expectSource(page, 'through the steel door');
});

test('a whole game is built in the inspector and the dialogs, and the CLI plays it the same way', async ({ page }) => {
  await startStory(page, 'The Vault');
  await dragOutRoom(page, 'First Room', 'east', 'Garden');
  await dragOutRoom(page, 'First Room', 'north', 'Vault');
  for (const [room, things] of Object.entries({
    'First Room': ['key', 'gong'],
    Garden: ['coin', 'toadstool', 'nettle'],
    Vault: ['crown'],
  }))
    for (const Name of things) {
      await find(page, room);
      await add(page, 'a thing', { Name });
    }
  await find(page, 'First Room');
  await button(inspector(page), 'north Vault').click();
  await fillIn(inspector(page), { Door: 'steel door' });
  await addTrait(page, 'steel door', 'lockable');
  await button(inspector(page), 'lockable').click();
  await fillIn(inspector(page), { Key: 'the key' });

  await find(page, 'The Vault');
  await add(page, 'a score', { Name: 'entered', Worth: '10' });
  for (const thing of ['key', 'coin']) {
    await find(page, thing);
    await add(page, 'a score', { Name: 'found' });
    await addRule(page, thing, 'after', 'taking', [['Award a score', { Score: 'found' }]]);
  }
  await add(page, 'an action', { Name: 'polishing' });
  await add(page, 'a score', { Name: 'diligent' });
  await runCommand(page, 'Add a rule');
  await pick(page, 'Award a score');
  await submit(page, { Score: 'diligent' });
  await add(page, 'a phrase', { Key: 'boom', Strategy: 'cycling', Text: 'Boom.' });
  await button(inspector(page), 'Add a variant').click();
  const variant = inspector(page).getByRole('textbox').last();
  await expect(variant).toHaveValue('');
  await variant.fill('Bong.');
  await add(page, 'a trait', { Name: 'resonant' });
  await add(page, 'a score', { Name: 'sounded' });
  await addRule(page, 'resonant', 'after', 'polishing', [
    ['Award a score', { Score: 'sounded' }],
    ['Say a phrase', { Phrase: 'boom' }],
  ]);
  await addTrait(page, 'gong', 'resonant');

  await runCommand(page, 'Add a phrase');
  await button(page, '+ Only while…').click();
  await submit(page, {
    Key: 'glint',
    'Kind of condition': 'is-in',
    Subject: 'the coin',
    Place: 'the Garden',
    Text: ', and something glints',
  });
  await find(page, 'Garden');
  await fillIn(inspector(page), { Description: 'Weeds grow here{glint}.' });
  await addRule(page, 'Vault', 'after', 'entering', [['Award a score', { Score: 'entered' }]]);
  await addRule(page, 'crown', 'after', 'taking', [['Win', { Phrase: 'crowned', Text: 'It fits.' }]]);
  await addRule(page, 'nettle', 'after', 'taking', [['Lose', { Phrase: 'stung', Text: 'You give up.' }]]);
  await addRule(page, 'toadstool', 'after', 'taking', [
    ['Kill the player', { Phrase: 'poisoned', Text: 'A mistake.' }],
  ]);
  await showView(page, 'Scores');
  for (const [Name, Points] of [
    ['Novice', '0'],
    ['Burglar', '10'],
    ['Monarch', '30'],
  ] as const)
    await add(page, 'a rank', { Name, Points });
  await expect(button(page, 'Problems 0')).toBeVisible();

  const end = page.getByRole('region', { name: 'Score card' });
  await play(page, 'east. take nettle');
  await expect(end).toContainText('Lost');
  await play(page, 'undo. take toadstool');
  await expect(end).toContainText('Died');
  await button(page, 'Restart').click();
  const route =
    'take key. polish gong. polish gong. east. take coin. west. north. unlock door with key. open door. north. take crown';
  await play(page, route);
  await expect(transcript(page)).toContainText(
    /Boom\..*Burglar.*Bong\..*here, and something glints\..*locked.*Monarch.*It fits\./,
  );
  await expect(page.getByRole('group', { name: 'Ledger' }).getByRole('listitem').filter({ hasText: '✓' })).toHaveText([
    /key: found.*turn 2/,
    /turn 3/,
    /turn 3/,
    /coin: found.*turn 6/,
    /entered.*turn 11/,
  ]);

  const zip = await downloaded(page, () => runCommand(page, 'Download the project as a zip'));
  const text = strFromU8(unzipSync(zip.bytes)['the-vault.story']!);
  expect(text).toMatchSnapshot('the-vault.story');
  const path = test.info().outputPath('the-vault.story');
  writeFileSync(path, text);
  const output = execFileSync(process.execPath, ['dist/cli/fretboard.js', 'play', path, '--json'], {
    input: route.replaceAll('. ', '\n'),
  });
  expect(JSON.parse(output.toString().trim().split('\n').at(-1)!)).toMatchObject({
    score: 30,
    maxScore: 30,
    rank: 'Monarch',
    ending: 'win',
  });
});

const CAMP = `story\n  title: Camp\n\ndefine counter logs starts 0\n\ncreate the Camp\n  a room\n  north to the Wood\n\ncreate the Wood\n  a room\n\ncreate the tree\n  scenery, pushable\n  in the Camp\n\n  on pushing it\n    raise logs by 1\n  end on\n\ncreate the sage\n  in the Camp\n\ncreate the rue\n  in the Camp\n`;

test('an arc with every shape and pool is built in the inspector and played by three seats', async ({ page }) => {
  await openStudio(page, CAMP);
  await showView(page, 'Arcs');
  const panel = inspector(page);
  const has = (Thing: string) => ({ 'Kind of condition': 'has', Subject: 'the player', Thing });
  const shape = async (Title: string, pool: string, asks: string, ...conditions: Fields[]) => {
    // Until the story has answered, the Title on show is that of what was selected before.
    await page.evaluate(() => (window as any).fretboard.settled());
    await fillIn(panel, { Title });
    if (asks !== 'ask-when') {
      await fillIn(panel, { Asks: asks });
      if (asks === 'ask-count') await submit(page, conditions.shift());
      else await expect(button(panel, '+ Condition')).toBeVisible();
    }
    for (const [at, fields] of conditions.entries()) {
      if (at > 0) await button(panel, '+ Condition').click();
      await (at > 0 ? submit(page, fields) : fillIn(panel, fields));
    }
    await fillIn(panel, { 'In a party': pool });
  };
  const inWood = { 'Kind of condition': 'visited', Room: 'the Wood' };
  await add(page, 'an arc', { Name: 'the long night', ...inWood });
  await row(page, 'First step').getByText('○').dispatchEvent('click');
  await shape('Gather', 'sum', 'ask-count', { Count: 'logs', Need: '3' });
  await add(page, 'a step', { Title: 'Herbs', ...inWood });
  await shape('Herbs', 'or', 'ask-all', has('the sage'), has('the rue'));
  await add(page, 'a chapter', { Title: 'Dusk', ...inWood });
  await row(page, 'First step').getByText('○').dispatchEvent('click');
  await shape('Champion', 'max', 'ask-count', { Count: 'logs', Need: '2' });
  await add(page, 'a step', { Title: 'Scout', ...inWood });
  await shape('Scout', 'each', 'ask-when');
  await add(page, 'a chapter', { Title: 'Dawn', ...inWood });
  await row(page, 'First step').getByText('○').dispatchEvent('click');
  await shape('Remedy', 'any', 'ask-any', has('the rue'));
  await add(page, 'a step', { Title: 'Host', ...inWood });
  await shape('Host', '', 'ask-when', has('the sage'));
  await expectSource(
    page,
    'step herbs "Herbs", pooled by or\n      all of\n        the player has the sage\n        the player has the rue\n',
  );

  for (let seats = 1; seats < 3; seats++) await button(page, 'Add a seat').click();
  await button(page, 'Arc').click();
  const goals = page.getByRole('group', { name: 'Arc', exact: true });
  await play(page, '@1 push tree. @1 push tree');
  await expect(row(page, 'Champion')).toContainText('already true');
  await expect(goals).toContainText('2 / 3');
  await play(page, '@2 push tree. @1 take sage. @2 take rue');
  await expect(goals).toContainText(/Dusk.*✓ Champion/);
  await play(page, '@1 north. @2 north');
  await expect(goals).toContainText(/seat 3/i);
  await play(page, '@3 /leave');
  await expect(row(page, 'Host')).toContainText('✓');
  await expect(row(page, 'Remedy')).toContainText('✓');

  await selectCard(page, 'Dawn');
  for (const Title of ['Three', 'Four', 'Five', 'Six']) await add(page, 'a step', { Title, ...inWood });
  await runCommand(page, 'Add a step');
  await fillIn(page.getByRole('dialog'), { Title: 'Seven', ...inWood });
  await button(page.getByRole('dialog'), 'Add').click();
  await expect(page.getByRole('dialog')).toContainText(/six|6/);
});

test('a game is built and won by keyboard alone', async ({ page }) => {
  await openStudio(page);
  const keys = async (...steps: string[]) => {
    for (const step of steps) {
      await (step.startsWith('^') ? page.keyboard.press(step.slice(1)) : page.keyboard.type(step));
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    }
  };
  const command = async (label: string) => {
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keys('^ControlOrMeta+k');
    await expect(page.getByRole('combobox', { name: 'Find anything' })).toBeFocused();
    await keys(`>${label}`, '^Enter');
  };
  const focused = (label: string) =>
    expect(page.getByRole('dialog').getByLabel(label, { exact: true }).last()).toBeFocused();
  await command('New story');
  await focused('Title');
  await keys('Keys', '^Enter');
  await expect(card(page, 'First Room')).toBeVisible();
  await command('Add a thing');
  await focused('Name');
  await keys('crown', '^Enter');
  await command('Add a rule');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await keys('Rule', '^Enter');
  await focused('Runs');
  await keys('^Tab', 'taking', '^Enter');
  await command('Add a step to this rule');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await keys('Win', '^Enter');
  await focused('Phrase');
  await keys('^Enter');
  await command('Go to the play pane');
  await expect(page.locator('#play-command')).toBeFocused();
  await keys('take crown', '^Enter');
  await expect(page.getByRole('region', { name: 'The end' })).toContainText('Won');
});

const CELLAR = `create the Cellar\n  a room\n\ncreate the player\n  starts in the Cellar\n\ncreate the jar\n  in the Cellar\n\n  after taking it while the jar is in the Cellar\n    win\n  end after\n\ncreate the lamp\n  in the Cellar\n`;

/** Holds back all that the page says to the story service, as a long compile would, until the result is called. */
async function holdService(page: Page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (...args: any[]) {
      held.push(() => postMessage.apply(this, args as never));
    };
    (window as any).releaseService = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => page.evaluate('releaseService()');
}

/** Picks without waiting for a list. */
async function typeAndEnter(within: Locator, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields)) {
    const picker = within.getByRole('combobox', { name, exact: true });
    await picker.fill(text);
    await picker.press('Enter');
  }
}

test('edits that are made before the story has answered all count', async ({ page }) => {
  await openStudio(page, CELLAR);
  const panel = inspector(page);
  await find(page, 'jar');
  let release = await holdService(page);
  for (const state of ['full', 'empty']) await fillIn(panel, { 'Add states': state });
  await release();
  await expectSource(page, 'states: full, empty');

  await button(panel, /^after taking/).click();
  await expect(panel.getByLabel('Subject', { exact: true })).toHaveValue('the jar');
  release = await holdService(page);
  await typeAndEnter(panel, { Subject: 'the lamp', Place: 'the pla' });
  await fillIn(panel, { 'Only once': true });
  await release();
  await expectSource(page, 'while the lamp is in the player');
  await expectSource(page, ', once');
});

test('a dialog takes keys before the story has answered', async ({ page }) => {
  await openStudio(page, CELLAR);
  await find(page, 'lamp');
  await runCommand(page, 'Add a rule');
  await page.keyboard.press('Escape');
  const release = await holdService(page);
  await runCommand(page, 'Add a rule');
  await expect(page.getByRole('dialog', { name: 'What should be added?' }).getByRole('combobox')).toBeFocused();
  await page.keyboard.type('Rule');
  await page.keyboard.press('Enter');
  await release();
  await submit(page, { Action: 'pushing' });
  await expectSource(page, 'create the lamp\n  pushable\n  in the Cellar\n\n  after pushing it');
});

test('typing stays with its line, through an edit and a change of selection', async ({ page }) => {
  await openStudio(page, CELLAR);
  const panel = inspector(page);
  await find(page, 'jar');
  let release = await holdService(page);
  await typeAndEnter(panel, { 'Add a trait': 'openable' });
  const aliases = panel.getByLabel('Also called');
  await aliases.fill('pot');
  await release();
  await expect(button(panel, 'openable')).toBeVisible();
  await expect(aliases).toBeFocused();
  expect(await readSource(page)).not.toContain('pot');

  release = await holdService(page);
  await row(page, 'lamp').click();
  await panel.getByRole('textbox', { name: 'Description' }).fill('Cracked.');
  await release();
  await expect(panel.getByRole('heading', { level: 2, name: 'lamp' })).toBeVisible();
  await expect(aliases).toHaveValue('');
  await expect(panel.getByRole('textbox', { name: 'Description' })).toHaveValue('');
  await expect.poll(() => readSource(page)).toMatch(/create the jar.*aka pot.*Cracked\..*create the lamp/s);
});
