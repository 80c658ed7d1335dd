import { describe, expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { newStoryText } from '../../engine/editing/new-story';
import { problemsOf } from '../../engine/export/sharpee/hints';
import { compileValid, play } from '../support/stories';
import { charting } from './charting';

const [BUN, ROPE, COIN, LAMP] = ['entity:bun#get', 'entity:rope#get', 'entity:coin#get', 'entity:lamp#get'];
const RING = 'entity:bell#do#action:ringing';

/** The bell needs the rope and the key. */
async function village(dialect: '3.3' | '4.2', hasMarta = true) {
  const chart = charting(newStoryText('Village', dialect));
  for (const name of ['bun', 'rope', 'key']) await chart.add('get', name, 'First Room');
  if (hasMarta) await chart.add('learn', 'Marta', 'bell', 'First Room');
  await chart.add('do', 'ring the bell', 'First Room');
  await chart.add('win', 'Awake.');
  for (const before of [ROPE, 'entity:key#get'])
    await chart.perform({ gesture: 'buildObstacle', obstacle: 'refusal', before, after: RING });
  await chart.perform({ gesture: 'buildObstacle', obstacle: 'ending', before: RING, after: 'phrase:awake#win' });
  const trade = (before: string, after: string) =>
    chart.perform({ gesture: 'buildObstacle', obstacle: 'traded', before, after, other: 'Marta' });
  return { chart, trade };
}

function faultsOf(text: string): string[] {
  const { program, diagnostics } = compileValid(text);
  const { findings, stuck } = runAudit(program, () => false);
  return [stuck.verdict, ...[...diagnostics, ...findings].map(({ message }) => message)];
}

/** But for the prize that the trader carries, which an export places in their hands. */
const hintsOn = (text: string): string[] =>
  problemsOf(compileValid(text)).flatMap(({ message }) => (message.includes('“carries”') ? [] : message));

function heldAfter(text: string, commands: string): string[] {
  const { world } = play(text, commands).session;
  return world.game.things.filter(({ id }) => world.get(id) === world.player).map(({ name }) => name);
}

describe.each(['3.3', '4.2'] as const)('a trade in Chord %s', (dialect) => {
  test.each([true, false])('takes only its price, and leaves nothing to mend (known person: %s)', async (isKnown) => {
    const { chart, trade } = await village(dialect, isKnown);
    const before = chart.text();
    await trade(BUN, ROPE);
    const text = chart.text();
    expect(heldAfter(text, 'take key. give key to marta')).toEqual(['key']);
    expect(heldAfter(text, 'take key. take bun. give key to marta')).toEqual(['bun', 'key']);
    expect(heldAfter(text, 'take bun. give bun to marta. take rope. give rope to marta')).toEqual(['rope']);
    expect(hintsOn(text)).toEqual(hintsOn(before));
    expect(faultsOf(text)).toEqual(['impossible']);
    expect((await chart.wires()).filter((wire) => wire.includes('marta#do'))).toEqual([]);
  });

  test('can be one of two, and deleting both puts the refusal back', async () => {
    const { chart, trade } = await village(dialect);
    for (const name of ['coin', 'lamp']) await chart.add('get', name, 'First Room');
    const before = chart.text();
    await trade(BUN, ROPE);
    await trade(COIN, LAMP);
    const first = 'take coin. take bun. give bun to marta. take rope. give rope to marta';
    expect(heldAfter(chart.text(), first)).toEqual(['rope', 'coin']);
    expect(heldAfter(chart.text(), `${first}. give coin to marta. take lamp`)).toEqual(['rope', 'lamp']);
    expect(hintsOn(chart.text())).toEqual(hintsOn(before));
    await chart.perform({ gesture: 'removeObstacle', before: BUN, after: ROPE });
    expect(heldAfter(chart.text(), 'take coin. take bun. give bun to marta')).toEqual(['bun', 'coin']);
    await chart.perform({ gesture: 'removeObstacle', before: COIN, after: LAMP });
    expect(chart.text()).toBe(before);
  });
});

const EARLIER = `${newStoryText('Earlier')}
create Marta
  a person, proper
  in the First Room
  carries the rope

create the rope

create the bun
  in the First Room

  after giving it
    move the rope to the First Room when Marta has the bun
  end after
`;

test('a trade by someone who takes anything can still be deleted', async () => {
  const chart = charting(EARLIER);
  await chart.perform({ gesture: 'removeObstacle', before: BUN, after: ROPE });
  expect(chart.text()).not.toContain('giving');
  expect(heldAfter(chart.text(), 'take rope')).toEqual(['rope']);
});

test('a person whom the story may want given other things goes on taking them', async () => {
  const chart = charting(`${newStoryText('Tea')}
create Marta
  a person, proper
  in the First Room

create the tea
  in the First Room

  after giving it
    win
  end after
`);
  for (const name of ['bun', 'rope']) await chart.add('get', name, 'First Room');
  await chart.perform({ gesture: 'buildObstacle', obstacle: 'traded', before: BUN, after: ROPE, other: 'Marta' });
  expect(play(chart.text(), 'take tea. give tea to marta').ending).toBe('win');
});

test('a gift that loses the game is shown at whoever keeps it', () => {
  const text = `${EARLIER}
create the bell
  scenery
  in the First Room

  on touching it
    the player must have the rope: no-rope
    win
  end on

define phrase no-rope
  No rope.
end phrase
`;
  const { program, model } = compileValid(text);
  const { site, because = [] } = runAudit(program, () => false).findings.find(({ code }) => code === 'dead-end')!;
  const marta = program.entities.find(({ name }) => name === 'Marta')!;
  expect(because.at(-1)?.message).toBe('The rope is with Marta.');
  expect([site, because.at(-1)?.site].map((one) => model.sites[one!])).toEqual(Array(2).fill(model.sites[marta.site]));
});
