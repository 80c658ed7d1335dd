import { describe, expect, it } from 'vitest';
import { lines, play } from '../support/stories';

const yard = (...rules: string[]) =>
  lines(
    'create the Yard / a room / north to the Barn through the hatch',
    ['create the Barn / a room', ...rules].join(' / '),
    'create the hatch / a door, openable, starts open / after going it /   phrase creak / end after',
    'create the player / starts in the Yard',
    'define phrases en-US / creak: /   The hatch creaks. / chaff: /   Chaff swirls. / held: /   The hay holds you.',
  );

describe("a room's going rules", () => {
  it('run on the way out and not on the way in, while a door answers both ways', () => {
    const { said } = play(yard('after going it /   phrase chaff / end after'), 'north. south');
    expect(said[1]).not.toContain('Chaff swirls.');
    expect(said[2]).toContain('Chaff swirls.');
    expect(said[1]).toContain('The hatch creaks.');
    expect(said[2]).toContain('The hatch creaks.');
  });

  it('keep the player in, and never out', () => {
    const { said, room } = play(yard('on going it /   refuse held / end on'), 'north. south');
    expect(said[1]).not.toContain('The hay holds you.');
    expect(said[2]).toBe('The hay holds you.');
    expect(room).toBe('Barn');
  });
});
