import { expect, test } from 'vitest';
import { Audit, runAudit } from '../../engine/audit/audit';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { fuzzRuns, fuzzSeed } from '../support/thorough';
import { compileValid, play } from '../support/stories';
import { block, define, header, thing, under } from '../support/tiny-stories';
import { generatedCommands, generatedStory } from './generated';
import { asking, calm, topics, village } from './support';

function audited(text: string, mostTurns = 60_000) {
  const audit = new Audit(compileValid(text).program, {});
  while (audit.advance() && audit.progress.turns < mostTurns);
  return audit.report();
}

test('a win that needs an answer is found, by greeting first', () => {
  const text = village(calm('Ada'), ...asking('answer "no": phrase say-pity', 'answer "Yes, do.": win'));
  expect(runAudit(compileValid(text).program, () => false).win.commands).toEqual([
    'talk to ada',
    'tell ada about yes do',
  ]);
});

test('a win in a question that nothing asks is impossible', () => {
  const text = village(calm('Ada'), define('exchange well for Ada', 'answer "yes": win'));
  expect(audited(text).win.verdict).toBe('impossible');
});

test('an answer that is never on offer is listed as a line that nobody hears', () => {
  const answers = ['answer "no": win', 'answer "yes", when the player has the anvil: phrase say-heavy'];
  const { findings } = audited(village(calm('Ada'), thing('anvil', 'scenery'), ...asking(...answers)));
  expect(
    findings
      .filter(({ code }) => code.includes('never'))
      .map(({ message }) => message)
      .join(),
  ).toMatch(/yes|heavy/i);
});

test('a win that waits for a mood which never comes is unknown, and not impossible', () => {
  const text = village(
    calm('Ada'),
    thing('cup'),
    topics('Ada', 'about "hay": win when it is grieving', 'about "debt": change mood to content'),
  );
  expect(audited(text).win.verdict).toBe('unknown');
});

test('a topic is reached by its other spelling when a thread takes the first', () => {
  const thread = define(
    'conversation debt for Ada',
    'about "debt"',
    'beat: phrase say-one',
    'beat, when it is furious: phrase say-two',
    'conclusion: phrase say-end',
  );
  expect(audited(village(calm('Ada'), topics('Ada', 'about "debt", "money": win'), thread)).win.verdict).toBe('found');
});

test('a beat that is repeated after its condition has lapsed is no dead end', () => {
  const beats = [
    under('beat, when quiet:', 'phrase say-one', 'win when alert'),
    'beat, when the player has Ada: phrase say-two',
  ];
  const text = village(
    header('states: quiet, alert'),
    calm('Ada'),
    thing(
      'bell',
      'scenery, pushable',
      block('after pushing it', 'change the story to alert when the player is in the Hall'),
    ),
    define('conversation debt for Ada', 'about "debt"', ...beats, 'conclusion: phrase say-end'),
  );
  expect(audited(text).win.verdict).toBe('found');
  expect(play(text, 'ask ada about debt. push bell. ask ada about debt').ending).toBe('win');
});

const [FIRST, COUNT] = [fuzzSeed(), fuzzRuns(4, 8)];

test('in generated stories the audit rules out nothing that a wandering player does', () => {
  let ruledOut = 0;
  for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
    const text = generatedStory(seed, seed % 2 === 0, seed % 3 === 0);
    const [{ program }, { reach, findings, win }] = [compileValid(text), audited(text, 15_000)];
    const never = [
      ...reach.filter(({ verdict }) => verdict === 'impossible'),
      ...findings.filter(({ code }) => code.includes('never')),
    ];
    ruledOut += never.length;
    for (let run = 0; run < 8; run++) {
      const session = new Session(loadGame(program), { seed: 1 });
      const done = new Set<number | undefined>();
      session.world.onFire = (site) => done.add(site);
      session.start();
      const events = [...generatedCommands(seed * 31 + run, 80), 'south', 'south', 'push bell'].flatMap(
        (command) => session.send(command).events,
      );
      for (const event of events) {
        if (event.kind === 'award') done.add(program.scores[event.score]!.site);
        if (event.kind === 'text') done.add(event.pieces[0]?.phrase ?? -1);
        if (event.kind === 'ending') expect(win.verdict, `seed ${seed}`).not.toBe('impossible');
      }
      expect(
        never.filter(({ site }) => done.has(site)),
        `seed ${seed}`,
      ).toEqual([]);
    }
  }
  expect(ruledOut).toBeGreaterThan(0);
}, 3_600_000);
