import { expect, test } from 'vitest';
import { newStoryText } from '../../engine/editing/new-story';
import { lines, play, sample } from '../support/stories';
import { charting } from './charting';

const [COIN, LEVER, BARN] = ['entity:coin#get', 'entity:lever#do#action:pulling', 'entity:barn#reach'];

/** The coin frees the lever, which opens the way to the Barn. */
async function chain() {
  const chart = charting(newStoryText('Chain'));
  await chart.add('get', 'coin', 'First Room');
  await chart.must({ control: 'leadsTo', id: COIN }, 'New Do', 'pull the lever', 'First Room', 'refused');
  await chart.must({ control: 'leadsTo', id: LEVER }, 'New Reach', 'Barn', 'First Room', 'blocked');
  return chart;
}

test('a card that is drawn out of a port is built and wired in one go', async () => {
  const chart = await chain();
  expect(await chart.wires()).toEqual([`${COIN} > ${LEVER}`, `${LEVER} > ${BARN}`]);
  expect(chart.verdicts()).toEqual(['holds', 'holds']);
});

test('a wire that would make a circle is refused, with the circle', async () => {
  const chart = await chain();
  const before = chart.text();
  expect(await chart.follow({ control: 'obstacle', before: BARN, after: COIN })).toEqual({
    kind: 'refuse',
    reason: 'That would make a circle: Reach the Barn → Get the coin → Pull the lever → Reach the Barn.',
    circle: [COIN, LEVER, BARN],
  });
  expect(chart.text()).toBe(before);
});

test('deleting a wire shows its lines first, and then takes them out with its promise', async () => {
  const chart = await chain();
  expect((await chart.cut(LEVER, BARN)).lines).toEqual([
    expect.stringContaining('north is blocked while the lever is not pulled'),
  ]);
  await chart.cut(LEVER, BARN, 'Remove');
  expect([chart.text().includes('blocked'), await chart.wires()]).toEqual([false, [`${COIN} > ${LEVER}`]]);
  expect((await chart.board()).drawing.cards.map(({ id }) => id)).toContain(BARN);
});

test('a shortcut breaks only its own wire, and closing the gap mends it', async () => {
  const chart = await chain();
  chart.setText(chart.text().replace('  north to the Barn\n', '  north to the Barn\n  up to the Barn\n'));
  expect(chart.verdicts()).toEqual(['holds', 'broken']);
  await chart.must({ control: 'obstacle', before: LEVER, after: BARN, isMending: true }, 'blocked');
  expect(chart.verdicts()).toEqual(['holds', 'holds']);
  expect(chart.text().match(/blocked while the lever is not pulled:/g)).toHaveLength(2);
});

test('a promise whose milestone was deleted is dropped, with a notice', async () => {
  const chart = await chain();
  await chart.must({ control: 'cutCard', id: BARN }, 'Delete');
  expect(chart.verdicts()).toEqual(['holds', 'dropped']);
  expect((await chart.notes()).dropped).toMatchObject([
    { message: expect.stringContaining('“barn” is no longer in the story') },
  ]);
});

test('an idea changes nothing until it is built, and its words stay on the card', async () => {
  const chart = charting(newStoryText('Ideas'));
  await chart.add('idea', 'Something <b>with</b> the cat?');
  expect(chart.text()).toBe(newStoryText('Ideas'));
  await chart.must({ control: 'newMilestone', idea: chart.plan()[0]!.id }, 'Get', 'cat', 'First Room');
  const [card, other] = (await chart.board()).drawing.cards;
  expect([card!.id, card!.rows.map(({ text }) => text), other]).toEqual([
    'entity:cat#get',
    expect.arrayContaining(['Something <b>with</b> the cat?']),
    undefined,
  ]);
});

test('a milestone that cannot happen is red with its cause, and what follows is blocked', async () => {
  const chart = await chain();
  chart.setText(chart.text().replace('create the coin\n  in the First Room\n', 'create the coin\n'));
  const looks = Object.fromEntries((await chart.board()).drawing.cards.map(({ id, look }) => [id, look]));
  expect(looks).toEqual({ [COIN]: 'cannot', [LEVER]: 'blocked', [BARN]: 'blocked' });
  expect((await chart.notes()).causes).toMatchObject([
    { title: 'Get the coin', blocked: ['Pull the lever', 'Reach the Barn'] },
  ]);
});

test('milestones tick as they are played, and stay ticked when a thing is put down', async () => {
  const chart = await chain();
  chart.play('take coin. pull lever. drop coin');
  const { inPlay } = await chart.marks({ view: 'puzzles', plan: chart.plan(), order: [] });
  expect([...inPlay.keys()]).toEqual([COIN, LEVER]);
});

test('a chapter is framed under its title, with what its steps need', async () => {
  const chart = await chain();
  await chart.must({ control: 'newChapter', milestones: [BARN] }, 'The harvest');
  await chart.must({ control: 'newChapter', milestones: [LEVER] }, 'Wake the mill');
  const { groupLabels, drawing } = await chart.board();
  expect(drawing.cards.map(({ group }) => (groupLabels[group!] as { text: string }).text)).toEqual([
    'Wake the mill',
    'Wake the mill',
    'The harvest',
  ]);
  expect(chart.text()).toMatch(/Wake the mill[^]*The harvest/);
});

test('a deadline waits for no milestone, and two ways in are drawn as either-or', async () => {
  const chart = charting(
    lines(
      'create the Hall / a room / north to the Vault / north is blocked while not the player has the torch and not the player has the lamp: gloom',
      'create the Vault / a room',
      'create the torch / in the Hall',
      'create the lamp / in the Hall',
      'define sequence dusk / at turn 9 /   lose too-late / end sequence',
      'define phrase gloom / Too dark. / end phrase',
      'define phrase too-late / Too late. / end phrase',
    ),
  );
  const either = 'entity:vault#reach#either entity:torch#get entity:lamp#get';
  expect(await chart.wires()).toEqual([
    `entity:torch#get > ${either}`,
    `entity:lamp#get > ${either}`,
    `${either} > entity:vault#reach`,
  ]);
});

test('while the text has an error the last chart stays, with no lines to act on', async () => {
  const chart = charting(sample('first-light'));
  const { drawing, lineOf } = await chart.board();
  expect(lineOf('entity:iron key#get')).toBeDefined();
  chart.setText(`${chart.text()}\ncreate the\n`);
  const broken = await chart.board();
  expect([broken.drawing.cards.length, broken.lineOf('entity:iron key#get')]).toEqual([
    drawing.cards.length,
    undefined,
  ]);
});

test('deleting a wire or a card takes only what it shows', async () => {
  const text = lines(
    'define trait squeaky / on pushing it /   award squeak / end on / end trait',
    'story / title: T / use scoring / score squeak worth 1',
    'create the Hall / a room',
    'create the duck / pushable, squeaky / in the Hall',
    'create the mouse / pushable, squeaky / in the Hall',
    'create the sack / in the Hall / after taking it /   phrase heavy /   move the gem to the Hall / end after',
    'create the gem / score shiny worth 1 / after taking it /   award shiny / end after',
    'define phrase heavy / Oof. / end phrase',
  );
  const chart = charting(text);
  expect((await chart.follow({ control: 'cutCard', id: 'entity:duck#do#action:pushing' })).reason).toContain(
    'belongs to a trait',
  );
  await chart.cut('entity:sack#get', 'entity:gem#get', 'Remove');
  expect(chart.text()).toBe(
    text.replace('    move the gem to the Hall\n', '').replace('create the gem\n', 'create the gem\n  in the Hall\n'),
  );
});

test('nothing can come before the room that the player starts in', async () => {
  const chart = await chain();
  await chart.add('reach', 'First Room');
  expect(
    (await chart.follow({ control: 'obstacle', before: COIN, after: 'entity:first room#reach' })).reason,
  ).toContain('as the game begins');
});

test('points for a thing that a rule hands over are earned by that too', async () => {
  const chart = charting(
    lines(
      'create the Hall / a room',
      'create the gem',
      'create the bush / scenery / in the Hall / after examining it /   move the gem to the player / end after',
    ),
  );
  await chart.perform({ gesture: 'extendMilestone', milestone: 'entity:gem#get', by: 'points' });
  expect(play(chart.text(), 'examine bush').score).toBeGreaterThan(0);
});

test('a card that could never happen is not made', async () => {
  await expect(charting(newStoryText('New')).add('do', 'enter the boat', 'First Room')).rejects.toThrow(
    'would ever answer “enter”',
  );
});

test('closing a gap leaves alone a way that is locked already', async () => {
  const chart = charting(newStoryText('Door'));
  await chart.add('get', 'coin', 'First Room');
  await chart.must({ control: 'leadsTo', id: COIN }, 'New Reach', 'Barn', 'First Room', 'locked');
  chart.setText(chart.text().replace('create the First Room\n  a room\n', '$&  up to the Barn\n'));
  const mending = { control: 'obstacle', before: COIN, after: BARN, isMending: true };
  expect((await chart.follow(mending)).choices).toMatchObject([
    { label: 'The way up from the First Room is blocked until then' },
  ]);
  await chart.must(mending, 'blocked');
  expect([chart.verdicts(), chart.text().match(/\w+ is blocked/g)]).toEqual([['holds'], ['up is blocked']]);
});

test('a thing that appears is told of once, and that line goes with its wire', async () => {
  const chart = await chain();
  await chart.add('get', 'rake', 'First Room');
  await chart.wire(LEVER, 'entity:rake#get', 'appears');
  expect(
    play(chart.text(), 'take coin. pull lever. pull lever').said.map((text) => text.includes('find the rake')),
  ).toEqual([false, false, true, false]);
  expect((await chart.cut(LEVER, 'entity:rake#get')).lines).toHaveLength(2);
  await chart.cut(LEVER, 'entity:rake#get', 'Remove');
  expect(chart.text()).not.toContain('appears');
});

test('a card with two refusals says what each waits for', async () => {
  const chart = await chain();
  await chart.add('get', 'oil', 'First Room');
  await chart.must({ control: 'obstacle', before: 'entity:oil#get', after: LEVER }, 'refused');
  const { rows } = (await chart.board()).drawing.cards.find(({ id }) => id === LEVER)!;
  expect(rows.flatMap(({ text }) => (text.startsWith('until') ? text : [])).sort()).toEqual([
    'until the player has the coin',
    'until the player has the oil',
  ]);
});
