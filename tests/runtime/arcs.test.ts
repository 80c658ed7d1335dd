import { expect, test } from 'vitest';
import { Party } from '../../engine/playtest/party';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { arcsOf } from '../../engine/runtime/status';
import { compileValid } from '../support/stories';
import { block, define, header, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const THINGS = [thing('cup'), thing('jug'), thing('pot'), 'define condition held: the player holds it'];
const arc = (...chapters: string[]) => [
  header('use arcs', 'use scoring', 'score packed worth 3'),
  define('arc trip', ...chapters),
  ...THINGS,
];
const has = (name: string) => `the player has the ${name}`;

test('steps tick and stay ticked, and a chapter that is already met follows at once', () => {
  const text = story(
    ...arc(
      under(
        'chapter pack "Pack"',
        under('step cup "A cup"', `when ${has('cup')}`),
        under('step two "Two things"', under('any 2 of', has('cup'), has('jug'), has('pot'))),
        block('on completion', 'award packed'),
      ),
      under('chapter rich "Rich"', under('step points "Points"', 'count the score to 3')),
      under(
        'chapter full "Full"',
        under('step three "Three things"', 'count held to 3'),
        under('step both "Both", count hidden', under('all of', has('cup'), has('pot'))),
      ),
    ),
  );
  expect(
    transcript(text, 'goals. take cup. drop cup. take jug. goals. take pot. goals. take cup. goals', {
      opening: true,
      events: ['arc-step', 'arc-chapter'],
    }),
  ).toMatchInlineSnapshot(`
    "title: Tiny
    heading: Hall
    You notice a cup, a jug and a pot. [looking-contents-list]
    rank: New chapter: Pack. Type GOALS to see what it asks. [arc-chapter-begins]
    > goals (no turn)
      Pack⏎• A cup⏎• Two things (0 / 2)
    > take cup
      You pick up the cup. [taking-taken]
      @ arc-step { site: "step cup \\"A cup\\"", owner: "trip", key: "cup", title: "A cup"}
      rank: Done: A cup. [arc-step-met]
      = cup: in player
    > drop cup
      You set down the cup. [dropping-dropped]
      = cup: in Hall
    > take jug
      You pick up the jug. [taking-taken]
      = jug: in player
    > goals (no turn)
      Pack⏎• Two things (1 / 2)
    > take pot
      You pick up the pot. [taking-taken]
      @ arc-step { site: "step two \\"Two things\\"", owner: "trip", key: "two", title: "Two things"}
      rank: Done: Two things. [arc-step-met]
      @ arc-chapter { site: "chapter pack \\"Pack\\"", owner: "trip", key: "pack", title: "Pack"}
      rank: Chapter complete: Pack. [arc-chapter-done]
      rank: New chapter: Rich. Type GOALS to see what it asks. [arc-chapter-begins]
      @ arc-step { site: "step points \\"Points\\"", owner: "trip", key: "points", title: "Points"}
      rank: Done: Points. [arc-step-met]
      @ arc-chapter { site: "chapter rich \\"Rich\\"", owner: "trip", key: "rich", title: "Rich"}
      rank: Chapter complete: Rich. [arc-chapter-done]
      rank: New chapter: Full. Type GOALS to see what it asks. [arc-chapter-begins]
      = score: 3; pot: in player
    > goals (no turn)
      Full⏎• Three things (2 / 3)⏎• Both
    > take cup
      You pick up the cup. [taking-taken]
      @ arc-step { site: "step three \\"Three things\\"", owner: "trip", key: "three", title: "Three things"}
      rank: Done: Three things. [arc-step-met]
      @ arc-step { site: "step both \\"Both\\", count hidden", owner: "trip", key: "both", title: "Both"}
      rank: Done: Both. [arc-step-met]
      @ arc-chapter { site: "chapter full \\"Full\\"", owner: "trip", key: "full", title: "Full"}
      rank: Chapter complete: Full. [arc-chapter-done]
      = cup: in player
    > goals (no turn)
      Every goal has been met. [arc-no-goals]"
  `);
});

test('a step may count a counter', () => {
  const text = story(
    'define counter tally',
    verb('add', 'raise tally by 1'),
    ...arc(under('chapter sum "Sum"', under('step two "Two"', 'count tally to 2'))),
  );
  expect(transcript(text, 'add. goals. add')).toMatchInlineSnapshot(`
    "> add
    > goals (no turn)
      Sum⏎• Two (1 / 2)
    > add
      rank: Done: Two. [arc-step-met]
      rank: Chapter complete: Sum. [arc-chapter-done]"
  `);
});

test('a party pools its steps, and a late seat catches up', () => {
  const text = story(
    ...arc(
      under(
        'chapter pack "Pack"',
        under('step sum "Three", pooled by sum', 'count held to 3'),
        under('step cups "Cups", pooled by each', `when ${has('cup')}`),
        block('on completion', 'phrase say-packed'),
      ),
      under(
        'chapter go "Go"',
        under('step jug "Jug"', `when ${has('jug')}`),
        under('step pot "Pot"', `when ${has('pot')}`),
      ),
    ),
  );
  const party = new Party(loadGame(compileValid(text).program));
  const status = () => arcsOf(party.host.world)[0]!;
  party.start(2);
  expect(status().alreadyTrue).toEqual([]);
  party.send('take cup and jug');
  expect(status().alreadyTrue).toHaveLength(1);
  expect(status().steps).toMatchObject([
    { key: 'sum', met: false, got: 2, want: 3, lacking: [], shares: [2, 0] },
    { key: 'cups', met: false, got: null, want: 1, lacking: [2], shares: [1, 0] },
  ]);
  const { events, others } = party.send('@2 take cup');
  expect([textOf(events), textOf(others.get(1)!)]).toEqual(Array(2).fill(expect.stringContaining('Packed.')));
  const late = party.send('@3 /join').events;
  expect(textOf(late).match(/Packed\./g)).toHaveLength(1);
  expect(textOf(party.send('@3 goals').events)).toBe('Go\n• Pot');
  for (const command of ['restart', 'restore'])
    expect(textOf(party.send(command).events)).toMatch(/cannot go back alone/);
});
