import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { compileValid, HALL, lines, play } from '../support/stories';

const audited = (text: string, triesEveryMove = true) =>
  runAudit(compileValid(text).program, () => false, { triesEveryMove });
const missable = (text: string, triesEveryMove?: boolean) =>
  audited(text, triesEveryMove).findings.filter(({ code }) => code === 'step-missable');
const arc = (condition: string) =>
  `define arc tea\n  chapter one "One"\n    step serve "Serve"\n      when ${condition}\nend arc\n`;
const joined = (...parts: string[]) => parts.join('\n');

test('a step is not called lost while a bag can still carry what it needs', () => {
  const text = joined(
    'story\n  title: T\n  use arcs\n  on every turn while the player holds the gem\n    win\n  end on\n',
    lines(
      ...HALL,
      'create the Yard / a room / south to the Hall',
      'create the bag / a container / in the Hall',
      'create the gem / in the Hall',
    ),
    'create the chute\n  scenery\n  in the Hall\n  states: sound, broken\n  on touching it\n    move the gem to the Yard when the chute is sound\n  end on\n  on smelling it\n    change the chute to broken\n  end on\n',
    arc('the gem is in the Yard and the player is in the Yard'),
  );
  expect(play(text, 'smell chute. put gem in bag. take bag. north').last).toContain('Serve');
  expect(missable(text, false).map(({ commands }) => commands)).not.toContainEqual(['smell chute']);
});

const TEA = joined(
  'story\n  title: T\n  use arcs\n  use scoring\n',
  lines(...HALL),
  'create the cake\n  in the Hall\n  score taken worth 5\n  after taking it\n    award taken\n  end after\n  on smelling it\n    remove the cake\n  end on\n',
  'create the gong\n  scenery\n  in the Hall\n  score cracked worth 9\n  on touching it\n    win\n  end on\n  on attacking it\n    award cracked\n    lose\n  end on\n',
  arc('the player has the cake'),
);

test('the win that is said to leave steps undone is the best one, even where a loss scores more', () => {
  expect(audited(TEA)).toMatchObject({ best: { score: 14 } });
  expect(audited(TEA).undone).toBeUndefined();
});

test('under a deadline, the game can still be won only given time', () => {
  const rest = (text: string) => missable(text)[0]?.because?.at(-1)?.message;
  expect(rest(TEA)).toMatch(/^The game can still be won, but/);
  expect(rest(`${TEA}\ndefine sequence dusk\n  at turn 4\n    lose\nend sequence\n`)).toMatch(/won, given time, but/);
});
