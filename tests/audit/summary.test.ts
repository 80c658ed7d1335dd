import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { outlookOf, summarise } from '../../engine/audit/summary';
import { asking, calm } from '../characters/support';
import { compileValid } from '../support/stories';
import { block, door, oldStory, room, thing } from '../support/tiny-stories';

const audit = (...blocks: string[]) => runAudit(compileValid(oldStory(...blocks)).program, () => false);
const winning = (name: string, terms: string, action: string) => thing(name, terms, block(`after ${action} it`, 'win'));

test('an ending that several lines lead to is listed once, by its quickest way', () => {
  const report = audit(room('Hall'), winning('pear', 'edible', 'dropping'), winning('fig', '', 'taking'));
  const endings = (given = report) => summarise(given).flatMap(({ label, text }) => (label === 'Ending' ? text : []));
  expect(report.endings).toHaveLength(2);
  expect(endings()).toEqual(['win (win) in 1 command, by the quickest of 2 ways.']);
  const unfound = { site: 0, kind: 'win', phrase: null, verdict: 'unknown' } as const;
  expect(endings({ ...report, endings: [...report.endings, unfound] })[1]).toMatch(/not found by 1 other way after/);
});

const toll = () =>
  audit(
    room('Hall', 'north to the Yard through the gate', 'south to the Lane'),
    room('Lane'),
    room('Yard', block('after entering it', 'win')),
    door('gate', 'lockable with the key'),
    thing('key'),
    calm('Ada'),
    ...asking('answer "yes": move the key to the player', 'answer "no": phrase say-pity'),
  );

test('a dead end tells of the question that was walked away from, and of the key that is kept', () => {
  const told = toll().findings.map(({ because = [] }) => because.map(({ message }) => message).join(' '));
  expect(told.find((words) => words.startsWith('After going south'))).toContain(
    'the player is in the Lane and Ada’s question goes unanswered. By then Ada has the key. The gate needs it.',
  );
});

test('publishing tells of the dead ends that are not meant', () => {
  const { win, findings } = toll();
  const keys = findings.flatMap(({ code, key }) => (code === 'dead-end' ? key! : []));
  expect(outlookOf(win, findings, keys.slice(1))).toMatch(/can be won.* the audit shows 1 dead end\.$/);
  expect(outlookOf(win, findings, keys)).toMatch(/commands\.$/);
});
