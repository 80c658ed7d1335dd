import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ledgerOf } from '../../engine/playtest/ledger';
import { Run } from '../../engine/playtest/run';
import { loadGame } from '../../engine/runtime/load';
import { sample, compileValid } from '../support/stories';

function ledgerAfter(...inputs: string[]) {
  const { program } = compileValid(sample('first-light'));
  const run = new Run(loadGame(program));
  for (const input of inputs) run.send(input);
  return ledgerOf(run.party.host.world, run.turnsOf(1)).flatMap((line) =>
    line.kind === 'open'
      ? []
      : `${line.kind} ${line.kind === 'rank' ? line.name : program.scores[line.score]!.name} on ${line.turn}`,
  );
}

test('commands on one line are entered as they would be one by one', () => {
  const commands = ['north', 'stroke cat', 'open coat', 'take key', 'stroke cat'];
  const entered = ['earned friend on 3', 'earned found on 5', 'repeat friend on 6'];
  expect(ledgerAfter(...commands).filter((line) => !line.startsWith('rank'))).toEqual(entered);
  expect(ledgerAfter(commands.join('. '))).toEqual(ledgerAfter(...commands));
});

test('an award that was undone is left out, with its repeats', () => {
  const ledger = ledgerAfter('north', 'stroke cat', 'stroke cat', 'undo', 'undo', 'wait', 'stroke cat');
  expect(ledger.filter((line) => !line.startsWith('rank'))).toEqual(['earned friend on 4']);
});

const awardsAfter = (commands: string) => {
  const [byLine, onOneLine] = [ledgerAfter(...commands.split('. ')), ledgerAfter(commands)];
  expect(onOneLine).toEqual(byLine);
  return byLine.filter((line) => !line.startsWith('rank'));
};

test.each([
  ['stroke cat. stroke cat. undo', ['earned friend on 3']],
  ['stroke cat. save. stroke cat. restore', ['earned friend on 3']],
  ['stroke cat. save. stroke cat. restore. undo', ['earned friend on 3', 'repeat friend on 4']],
  ['stroke cat. save. undo. wait. stroke cat. restore', ['earned friend on 3']],
  ['stroke cat. save. restart. restore', ['earned friend on 3']],
  ['stroke cat. stroke cat. restart. wait. north. stroke cat', ['earned friend on 4']],
  ['stroke cat. restore. score. undo. undo. undo', []],
  ['stroke cat. restore', ['earned friend on 3']],
])('the ledger holds only what stands after “%s”', (commands, expected) => {
  expect(awardsAfter(`north. ${commands}`)).toEqual(expected);
});

test('in any play, the ledger adds up to the score and has no line from a later turn', () => {
  const game = loadGame(compileValid(sample('first-light')).program);
  const command = fc.constantFrom('north', 'stroke cat', 'open coat. take key', 'undo', 'save', 'restore', 'restart');
  fc.assert(
    fc.property(fc.array(command, { minLength: 10, maxLength: 30 }), (commands) => {
      const run = new Run(game);
      for (const input of ['north', ...commands]) run.send(input);
      const { score, turn } = run.turns.at(-1)!.status;
      const lines = ledgerOf(run.party.host.world, run.turnsOf(1));
      const worths = lines.map((line) => (line.kind === 'earned' ? game.program.scores[line.score]!.worth : 0));
      expect(worths.reduce((sum, worth) => sum + worth)).toBe(score);
      expect(lines.filter((line) => line.kind !== 'open' && line.turn > turn)).toEqual([]);
    }),
  );
});
