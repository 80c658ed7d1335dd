import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STOCK_ACTIONS } from '../../engine/actions';
import { isStockMessage } from '../../engine/actions/messages';
import { leavesOf } from '../../engine/actions/vocabulary';
import { wordTest } from '../../engine/actions/wording';
import { compile } from '../../engine/compiler/compile';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { compileValid } from '../support/stories';
import { block, oldStory, story, thing } from '../support/tiny-stories';

test.each(STOCK_ACTIONS)('$name has a file of its own, and text for each reply that it names', (action) => {
  const steps = leavesOf([...action.requires, ...action.effects, ...action.afterwards]);
  const keys = steps.flatMap((step) => ('reply' in step ? step.reply.key : []));
  expect(keys.filter((key) => !isStockMessage(key))).toEqual([]);
  expect(readdirSync('engine/actions')).toContain(`${action.name.replaceAll('_', '-')}.ts`);
});

test('Why is told which requirement failed', () => {
  const text = story(thing('box', 'a container, openable, lockable with the key, starts locked'), thing('key'));
  const session = new Session(loadGame(compileValid(text).program), { explains: true });
  session.start();
  const why = (command: string) =>
    session.send(command).events.flatMap((event) => {
      return event.kind === 'unmet' ? wordTest(event.test, { actor: 'Ida', noun: 'box', second: 'key' }, false) : [];
    });
  expect(why('open box')).toEqual(['box is locked']);
  expect(why('unlock box with key')).toEqual(['Ida does not hold key']);
  expect(why('take key')).toEqual([]);
});

const warnings = (text: string) =>
  compile(text).diagnostics.flatMap(({ code, severity }) => (severity === 'warning' ? code : []));

test('a rule for an action that its owner’s traits rule out draws a warning', () => {
  const rule = block('after the player unlocking', 'phrase say-click');
  expect(warnings(story(thing('stone', '', rule)))).toEqual(['rule-needs-trait']);
  expect(warnings(story(thing('box', 'a container, openable, lockable with the key'), thing('key', '', rule)))).toEqual(
    [],
  );
});

test('in Chord 3.3 a rule for entering a thing draws a warning, since it never runs', () => {
  const bench = (head: string) => thing('bench', 'a supporter, enterable', block(head, 'phrase say-creak'));
  expect(warnings(oldStory(bench('after entering it')))).toEqual(['entering-non-room']);
  expect(warnings(story(bench('after the player entering')))).toEqual([]);
});
