import { describe, expect, test } from 'vitest';
import { newStoryText } from '../../engine/editing/new-story';
import { play } from '../support/stories';
import { charting } from './charting';

const [BUN, ROPE, COIN, LAMP] = ['entity:bun#get', 'entity:rope#get', 'entity:coin#get', 'entity:lamp#get'];
const KEEPS = 'Marta still keeps any other gift';

const thing = (name: string, rules = '') => `\ncreate the ${name}\n  in the First Room\n${rules}`;
const rule = (phase: string, ...body: string[]) =>
  `\n  ${phase} giving it\n${body.map((line) => `    ${line}\n`).join('')}  end ${phase}\n`;
const phrase = (key: string) => `\ndefine phrase ${key}\n  The words of ${key}.\nend phrase\n`;

function market(rules: string, rest = '') {
  const things = ['bun', 'rope', 'coin', 'lamp', 'pass', 'sword'].map((name) => thing(name)).join('');
  const chart = charting(
    `${newStoryText('Market', '3.3')}\ncreate Marta\n  a person, proper\n  in the First Room\n${rules}${things}${rest}`,
  );
  return {
    ...chart,
    trade: (before = BUN, after = ROPE) =>
      chart.perform({ gesture: 'buildObstacle', obstacle: 'traded', before, after, other: 'Marta' }),
    async drawTrade() {
      for (const name of ['bun', 'rope']) await chart.add('get', name);
      await chart.wire(BUN, ROPE, 'trades', 'Marta');
    },
    untrade: (before = BUN, after = ROPE) => chart.perform({ gesture: 'removeObstacle', before, after }),
    edit(old: string, next: string, more = '') {
      expect(chart.text()).toContain(old);
      chart.setText(chart.text().replace(old, next) + more);
    },
    held(commands: string) {
      const { world } = play(chart.text(), commands).session;
      return world.game.things.filter(({ id }) => world.get(id) === world.player).map(({ name }) => name);
    },
    endingOf: (commands: string) => play(chart.text(), commands).ending,
  };
}
const refusing = (more = '', rest = '') => market(rule('on', 'refuse no') + more, phrase('no') + rest);
const GIVE_PASS = 'take pass. give pass to marta';
const GONG = thing('gong', '\n  on every turn while Marta has the pass\n    win\n  end on\n');
const WIN = rule('after', 'win when Marta has the pass');

describe('the author’s own rules for gifts', () => {
  test.each([
    [['the player must have the pass: no', 'refuse when the player has the sword: no']],
    [['the player must have the pass: no']],
    [['refuse when the player has the bun: no']],
    [['refuse no with gift = the bun']],
    [['the player must have the bun: no', 'the player must have the pass: no']],
  ])('outlast a trade: %s', async (body) => {
    const chart = market(rule('on', ...body), phrase('no'));
    const before = chart.text();
    expect((await chart.trade()).notices?.join()).toMatch(/still keeps any other gift.*Check what it refuses/);
    expect(chart.text()).toContain(rule('on', ...body));
    await chart.untrade();
    expect(chart.text()).toBe(before);
  });

  test.each([
    ['a rule of hers', rule('on', 'the player must have the pass: no') + WIN, phrase('no')],
    ['a rule of hers behind the price', rule('on', 'the player must have the bun: no') + WIN, phrase('no')],
    [
      'a rule of the gift',
      rule('on', 'the player must have the bun: no'),
      phrase('no') + thing('tea', rule('after', 'win')),
    ],
    ['a rule elsewhere', '', GONG],
    ['a rule elsewhere, behind the price', rule('on', 'the player must have the bun: no'), phrase('no') + GONG],
  ])('still win after a trade is drawn and deleted: %s', async (_, rules, rest) => {
    const chart = market(rules, rest);
    const route = `take bun. ${GIVE_PASS}${rest.includes('tea') ? '. take tea. give tea to marta' : ''}`;
    expect(chart.endingOf(route)).toBe('win');
    await chart.trade();
    expect(chart.endingOf(route)).toBe('win');
    await chart.untrade();
    expect(chart.endingOf(route)).toBe('win');
  });

  test('that keep a wrong gift are told of', async () => {
    const chart = refusing(rule('after', 'phrase thanks'), phrase('thanks'));
    expect((await chart.trade()).notices?.join()).toContain(KEEPS);
    expect(chart.held('take bun. give bun to marta. take rope')).toEqual(['rope']);
  });

  test('that hand over a reward are not taken for a handing back', async () => {
    const reward = rule('after', 'each shiny', '  move the match to the player', 'end each');
    const chart = market(reward, '\ndefine condition shiny: it is the sword\n');
    const before = chart.text();
    expect((await chart.trade()).notices?.join()).toContain(KEEPS);
    await chart.untrade();
    expect(chart.text()).toBe(before);
  });
});

describe('deleting a trade’s wire', () => {
  test('lists the rule, the condition and the phrase that go', async () => {
    const chart = refusing();
    await chart.drawTrade();
    const { lines } = await chart.cut(BUN, ROPE);
    expect(lines.slice(2)).toEqual([
      'Marta: the player must have the bun: no (only its test)',
      'Marta: after giving it',
      expect.stringMatching(/define condition unwanted-by-marta: .* the rope$/),
    ]);
    expect((await chart.untrade()).alsoGoes?.join()).toContain('the phrase “marta hands back”');
  });

  test.each(['phrase marta-hands-back', 'phrase no when any unwanted-by-marta'])('spares “%s”', async (line) => {
    const chart = refusing();
    await chart.trade();
    const showing = `\n  after showing it\n    ${line}\n  end after\n`;
    chart.edit(thing('sword'), thing('sword', showing));
    await chart.untrade();
    expect(chart.text()).toContain(showing);
    expect(chart.text()).not.toContain('the match');
  });
});

describe('an edited trade', () => {
  test('takes a second price, and keeps the added line to the last', async () => {
    const chart = refusing();
    await chart.trade();
    chart.edit('    end each\n', '    end each\n    phrase sigh\n', phrase('sigh'));
    await chart.trade(COIN, LAMP);
    expect(chart.held('take coin. give coin to marta. take lamp')).toEqual(['lamp']);
    await chart.untrade();
    await chart.untrade(COIN, LAMP);
    expect(chart.text()).toContain('phrase sigh\n  end after');
    expect(chart.held('take coin. give coin to marta')).toEqual(['coin']);
  });

  test('keeps a clause that was added to its condition', async () => {
    const chart = refusing();
    await chart.trade();
    chart.edit('it is not the rope', 'it is not the rope and (it is not the pass or the player has the sword)');
    const first = chart.text();
    await chart.trade(COIN, LAMP);
    expect(chart.held(`take coin. ${GIVE_PASS}`)).toEqual(['coin']);
    await chart.untrade(COIN, LAMP);
    expect(chart.text()).toBe(first);
  });

  test('tells of a refusal that it no longer keeps up', async () => {
    const chart = refusing();
    await chart.trade();
    chart.edit('the bun: no\n', 'the bun: no\n    refuse when the player has the sword: no\n');
    expect((await chart.trade(COIN, LAMP)).notices?.join()).toContain('Check what it refuses');
    expect(chart.held('take bun. take coin. give coin to marta. take lamp')).toEqual(['bun', 'lamp']);
  });
});

describe.each([BUN, ROPE])('deleting the card %s', (id) => {
  test('of the only trade puts the refusal back', async () => {
    const chart = refusing();
    await chart.drawTrade();
    await chart.must({ control: 'cutCard', id }, 'Delete');
    expect(chart.text()).toContain(rule('on', 'refuse no'));
    expect(chart.text()).not.toMatch(/after giving|unwanted|hands-back|In return/);
    expect(chart.held(GIVE_PASS)).toEqual(['pass']);
  });

  test('leaves another trade, and the author’s clause', async () => {
    const chart = refusing();
    await chart.drawTrade();
    await chart.trade(COIN, LAMP);
    chart.edit('Marta holds it', 'Marta holds it and it is not the sword');
    await chart.must({ control: 'cutCard', id }, 'Delete');
    expect(chart.text()).toContain('it is not the sword');
    expect(chart.held(`take coin. ${GIVE_PASS}. give coin to marta. take lamp`)).toEqual(['lamp', 'pass']);
  });
});
