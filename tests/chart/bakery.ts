import { lines } from '../support/stories';

/** Its best run earns 5, 5, 5 and 15 on turns 3, 6, 10 and 11, and never greets Marta. */
export const BAKERY = lines(
  'story / title: Bakery / use scoring /   rank "Early" at 15 /   rank "Ringer" at 20 / on every turn while the bell is rung /   win / end on',
  'create the Green / a room / north to the Belfry / south to the Bakery / east to the Yard / north is blocked while asked is less than 1: stuck',
  'create the Belfry / a room / score climbed worth 5 / after entering it, once /   award climbed / end after',
  'create the Bakery / a room',
  'create the Yard / a room',
  'create Marta / a person, proper / in the Yard / carries the rope / score told worth 5 / mood calm',
  'create the rope',
  'create the bun / in the Bakery / score fed worth 5 / after giving it /   move the rope to the Yard when Marta has the bun / end after / after taking it, once /   award fed / end after',
  'create the bell / scenery / in the Belfry / states: silent, rung / score woke worth 15 / on touching it /   the player must have the rope: stuck /   award woke /   change the bell to rung / end on',
  'create the player / starts in the Green',
  'define topics for Marta / about "the door": /   phrase shove /   award told /   raise asked by 1 / end topics',
  'define greetings for Marta / first time: /   phrase early /   then asks early\nend greetings',
  'define exchange early for Marta / answer "yes": /   phrase shove\nend exchange',
  'define counter asked starts 0 between 0 and 1',
  'define phrase stuck / Not yet. / end phrase',
  'define phrase shove / Shove it. / end phrase',
  'define phrase early / Are you up early? / end phrase',
);

export const BEST =
  'south. take bun. north. east. ask marta about the door. give bun to marta. take rope. west. north. touch bell';
export const GREETING = 'entity:marta#learn#greeting first time';
