import { expect, test } from 'vitest';
import { ledgerOf } from '../../engine/playtest/ledger';
import { Run } from '../../engine/playtest/run';
import { loadGame } from '../../engine/runtime/load';
import { sample, compileValid } from '../support/stories';

function ledgerAfter(...inputs: string[]) {
  const { program } = compileValid(sample('first-light'));
  const run = new Run(loadGame(program));
  for (const input of inputs) run.send(input);
  return ledgerOf(run.party.host.world, run.turns, 1).flatMap((line) =>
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
