import { lines } from './stories';
import { dice } from './wandering';

const ROOMS = ['Hall', 'Yard', 'Pit'];
const THINGS = ['key', 'bun'];

/** Three rooms, a box, a lever and two things, with rules drawn at random. */
export function smallWorld(seed: number) {
  const roll = dice(seed);
  const pick = <T>(items: readonly T[]) => items[roll(items.length)]!;
  const place = () => `in the ${pick([...ROOMS, 'box'])}`;
  const condition = (): string =>
    pick([
      `the player has the ${pick(THINGS)}`,
      `not the player has the ${pick(THINGS)}`,
      `the ${pick(THINGS)} is ${place()}`,
      `the box is ${pick(['open', 'closed', 'locked'])}`,
      `the lever is ${pick(['up', 'pushed'])}`,
      `pushes is at least ${1 + roll(2)}`,
    ]);
  const effect = () =>
    pick([
      `remove the ${pick(THINGS)}`,
      `move the ${pick(THINGS)} to the ${pick(ROOMS)}`,
      `move the player to the ${pick(ROOMS)}`,
      'change the lever to pushed',
      'raise pushes by 1',
      'lose',
    ]);
  const block = (way: string) => (roll(3) === 0 ? ` / ${way} is blocked while ${condition()}: no` : '');
  const rule = (action: string, body: string) => ` / after ${action} it while ${condition()} /   ${body} / end after`;
  return lines(
    'story / use scoring / score one worth 1 / score two worth 2',
    'define counter pushes starts 0 between 0 and 2',
    `create the Hall / a room / north to the Yard / down to the Pit${block('north')}`,
    `create the Yard / a room${block('south')}${pick(['', rule('entering', pick(['award one', effect()]))])}`,
    `create the Pit / a room${block('up')}${rule('entering', pick(['win', 'win', 'award two']))}`,
    `create the box / a container, scenery, openable${pick(['', ', lockable with the key', ', lockable with the key, starts locked'])} / in the ${pick(ROOMS)}`,
    `create the lever / scenery, pushable / in the ${pick(ROOMS)} / states: up, pushed / on pushing it /   ${effect()} /   ${effect()} when ${condition()} / end on`,
    `create the key / ${place()}${rule(pick(['taking', 'dropping']), pick(['award one', 'award two', 'win']))}`,
    `create the bun${pick(['', ' / edible'])} / ${place()}${rule('taking', pick(['win', 'award two', effect()]))}`,
    'create the player / starts in the Hall',
    'define phrase no / No. / end phrase',
  );
}
