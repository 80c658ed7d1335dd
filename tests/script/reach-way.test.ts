import { expect, test } from 'vitest';
import { loadGame } from '../../engine/runtime/load';
import { textOf } from '../../engine/runtime/events';
import { Session } from '../../engine/runtime/session';
import { wayToRow } from '../../engine/script/way-to-row';
import { compileValid } from '../support/stories';
import { define, story, verb } from '../support/tiny-stories';
import { PORCH } from './reach-story';

/** Time is counted in questions, so that a slow machine finds the same. */
function playTo(text: string, id: string) {
  const { model, program } = compileValid(text);
  let left = 20_000;
  const way = wayToRow(model, program, id, () => left--, { seed: 1 });
  const session = new Session(loadGame(program), { seed: way.seed });
  const turns = [session.start(), ...(way.commands ?? []).map((command) => session.send(command))];
  return { ...way, last: textOf(turns.at(-1)!.events) };
}

test.each([
  ['description:hall', 'A bare hall.'],
  ['description:yard', 'A cobbled yard.'],
  ['description:coin', 'A worn coin'],
  ['name:coin', 'coin'],
  ['writing:note', 'Back soon.'],
  ['topic:bo/rain', 'Always.'],
  ['phrase:wet', 'Always.'],
  ['phrase:shine', 'still bright'],
  ['phrase:peal#3', 'Clank'],
  ['phrase:echo', 'and an echo'],
  ['phrase:gust#2', 'A lull.'],
  ['phrase:luck', 'Heads.'],
  ['phrase:luck#2', 'Tails.'],
  ['phrase:luck#3', 'Edge.'],
  ['phrase:wall', 'A wall.'],
  ['phrase:bolted', 'It is bolted.'],
  ['rank#5', 'Finder'],
  ['message:waiting-time-passes', 'A minute goes by.'],
  ['message:opening-already-open', 'open'],
  ['message:scoring-score-with-rank', 'Idler'],
])('the way to %s ends with its text', (id, text) => {
  const { verdict, last, remark } = playTo(PORCH, id);
  expect({ verdict, remark }).toEqual({ verdict: 'found', remark: undefined });
  expect(last).toContain(text);
});

test('a row that nothing says, or that is gone, is said to be so', () => {
  const text = story(define('phrase spare', 'Spare.'));
  expect(playTo(text, 'phrase:spare')).toMatchObject({ verdict: 'impossible', remark: 'No play says this text.' });
  expect(playTo(text, 'phrase:other').remark).toBe('This text is no longer in the story.');
});

test('a variant that repeating does not reach is played as far as its phrase, and owned up to', () => {
  const text = story(verb('leap', 'win last'), define('phrase last, cycling', 'First.', 'or', 'Second.'));
  const { verdict, last, remark } = playTo(text, 'phrase:last#2');
  expect(verdict).toBe('unknown');
  expect(last).toContain('First.');
  expect(remark).toContain('another variant');
});
