import { describe, expect, it } from 'vitest';
import { HALL, lines, play } from '../support/stories';

const STORY = lines(
  ...HALL,
  'create the clock / scenery / in the Hall / on every turn /   phrase tick / end on',
  'create the bin / a container, scenery / in the Hall',
  'define action buffing / grammar /   buff the target',
  'define phrase tick / The clock ticks. / end phrase',
);

describe('`all` of nothing', () => {
  it.each([
    ['take all', 'There is nothing here that you could pick up.'],
    ['take all but bin', 'There is nothing here that you could pick up.'],
    ['drop all', 'You have nothing to set down.'],
    ['put all in bin', 'There is nothing here to do that with.'],
    ['remove all from bin', 'There is nothing here to do that with.'],
    ['smell all', 'There is nothing here to do that with.'],
    ['buff all', 'Nothing comes of that.'],
  ])('is refused and takes a turn: %s', (command, reply) => {
    const { last } = play(STORY, command);
    expect(last).toContain(reply);
    expect(last).toContain('The clock ticks.');
  });

  it.each(['take all spoons', 'put clock in all', 'put all in xyzzy', 'put all'])(
    'costs no turn where the command is not understood: %s',
    (command) => expect(play(STORY, command).last).not.toContain('The clock ticks.'),
  );

  it('takes a reply that the story overrides', () => {
    const story = `${STORY}\noverride message taking-nothing-to-take\n  Bare boards.\nend override\n`;
    expect(play(story, 'take all').last).toContain('Bare boards.');
  });
});
