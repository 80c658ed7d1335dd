import { expect, test } from 'vitest';
import { block, define, header, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const RANKS = ['rank "Low" at 0', 'rank "Mid" at 2', 'rank "High" at 4 says risen', 'rank "Top" at 6'];
const ladder = (use: string) =>
  story(
    header(under(use, ...RANKS), 'score small worth 2', 'score big worth 4'),
    verb('nudge', 'award small'),
    verb('leap', 'award big'),
    define('phrase risen', '{verbatim:rank}, with {number:score}.'),
  );

test('the story, a thing, a trait and an action each own scores, which are earned once', () => {
  const text = story(
    header('use scoring', 'score found worth 1'),
    verb('idle', 'award found'),
    thing('cup', 'shiny', 'score found worth 2', block('after the player taking', 'award found')),
    thing('jug', 'shiny'),
    define('trait shiny', 'score found worth 4', block('after the player touching', 'award found')),
    verb('hum', 'score found worth 8', 'award found'),
  );
  expect(transcript(text, 'score. take cup. touch cup. touch jug. hum. hum. idle. score', { events: ['award'] }))
    .toMatchInlineSnapshot(`
    "> score (no turn)
      Your score stands at 0 of 15. [scoring-score-display]
    > take cup
      You pick up the cup. [taking-taken]
      @ award { site: "award found", rule: "after the player taking", score: 1, granted: true, total: 2}
      = score: 2; cup: in player
    > touch cup
      You lay a hand on the cup, and learn nothing new. [touching-touched]
      @ award { site: "award found", rule: "after the player touching", score: 2, granted: true, total: 6}
      = score: 6
    > touch jug
      You lay a hand on the jug, and learn nothing new. [touching-touched]
      @ award { site: "award found", rule: "after the player touching", score: 2, granted: false, total: 6}
    > hum
      @ award { site: "award found", rule: "define action hum-ing", score: 3, granted: true, total: 14}
      = score: 14
    > hum
      @ award { site: "award found", rule: "define action hum-ing", score: 3, granted: false, total: 14}
    > idle
      @ award { site: "award found", rule: "define action idle-ing", score: 0, granted: true, total: 15}
      = score: 15
    > score (no turn)
      Your score stands at 15 of 15: every point there is. [scoring-perfect-score]"
  `);
});

test('announce all names each rank crossed', () => {
  const text = ladder('use scoring, announce all');
  expect(transcript(text, 'score. leap. nudge. score', { events: ['rank'] })).toMatchInlineSnapshot(`
    "> score (no turn)
      Your score stands at 0 of 6. Your rank is Low. [scoring-score-with-rank]
    > leap
      @ rank { site: "rank \\"Mid\\" at 2", rung: 1, name: "Mid", from: "Low", announce: "all"}
      @ rank { site: "rank \\"High\\" at 4 says risen", rung: 2, name: "High", from: "Low", announce: "all"}
      rank: Your rank is now Mid. [scoring-promotion]
      rank: High, with 4.
      = score: 4; rank: High
    > nudge
      @ rank { site: "rank \\"Top\\" at 6", rung: 3, name: "Top", from: "High", announce: "all"}
      rank: Your rank is now Top. [scoring-promotion]
      = score: 6; rank: Top
    > score (no turn)
      Your score stands at 6 of 6. Your rank is Top. [scoring-score-with-rank]"
  `);
});

test('announce collapsed names the last', () => {
  const text = ladder('use scoring, announce collapsed');
  expect(transcript(text, 'leap. nudge')).toMatchInlineSnapshot(`
    "> leap
      rank: High, with 4.
      = score: 4; rank: High
    > nudge
      rank: Your rank is now Top. [scoring-promotion]
      = score: 6; rank: Top"
  `);
});

test('announce combined names the span, or the one rank', () => {
  const text = ladder('use scoring, announce combined');
  expect(transcript(text, 'leap. nudge')).toMatchInlineSnapshot(`
    "> leap
      rank: Your rank has climbed from Low to High. [scoring-promotion-span]
      = score: 4; rank: High
    > nudge
      rank: Your rank is now Top. [scoring-promotion]
      = score: 6; rank: Top"
  `);
});

test('announce silent names none', () => {
  const text = ladder('use scoring, announce silent');
  expect(transcript(text, 'leap')).toMatchInlineSnapshot(`
    "> leap
      = score: 4; rank: High"
  `);
});

test('a rank that is taken back is announced when it is earned again', () => {
  const text = ladder('use scoring');
  expect(transcript(text, 'nudge. wait. undo. undo. nudge')).toMatchInlineSnapshot(`
    "> nudge
      rank: Your rank is now Mid. [scoring-promotion]
      = score: 2; rank: Mid
    > wait
      You let a moment go by. [waiting-time-passes]
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
    > undo (no turn)
      You take back your last move. [undoing-undo-success]
      = score: 0; rank: Low
    > nudge
      rank: Your rank is now Mid. [scoring-promotion]
      = score: 2; rank: Mid"
  `);
});

test('a story with no scores says so', () => {
  const text = story();
  expect(transcript(text, 'score')).toMatchInlineSnapshot(`
    "> score (no turn)
      This story keeps no score. [scoring-no-scoring]"
  `);
});

test('a story with nothing to earn gives only the total', () => {
  const text = story(header('use scoring'));
  expect(transcript(text, 'score')).toMatchInlineSnapshot(`
    "> score (no turn)
      Your score stands at 0. [scoring-score-simple]"
  `);
});

test('hunger grows each turn, falls with food, and kills', () => {
  const text = story(
    header(under('use hunger', 'grows 2 each turn', 'peckish at 4', 'weak at 6 says say-weak', 'fatal at 9')),
    thing('bun', 'edible'),
  );
  expect(transcript(text, 'wait. wait. eat bun. wait. wait')).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
    > wait
      You let a moment go by. [waiting-time-passes]
      rank: You are growing hungrier. [hunger-crossed]
    > eat bun
      (picking up the bun first) [taking-implicit]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play
    > wait
      You let a moment go by. [waiting-time-passes]
      rank: Weak.
    > wait
      You let a moment go by. [waiting-time-passes]
      ending: Hunger has the last word. [hunger-starved]
      = ending: death"
  `);
});

test('hunger bands that are crossed together follow the announce mode', () => {
  const text = story(
    header(
      under(
        'use hunger, announce combined',
        'grows 5 each turn',
        'peckish at 2 says say-peckish',
        'weak at 4 says say-weak',
        'faint at 10 says say-faint',
      ),
    ),
  );
  expect(transcript(text, 'wait. wait. wait')).toMatchInlineSnapshot(`
    "> wait
      You let a moment go by. [waiting-time-passes]
      rank: Weak.
    > wait
      You let a moment go by. [waiting-time-passes]
      rank: Faint.
    > wait
      You let a moment go by. [waiting-time-passes]"
  `);
});
