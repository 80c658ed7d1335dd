/**
 * The commands that every story understands, keyed by Chord's action names.
 *
 * Patterns and slot names are spelled exactly as in Chord, because `extend action` and
 * `remove from action` refer to them. Order matters: when two patterns fit a command equally
 * well the earlier one wins, so `take the item off` must come before `take up the item`, and
 * exiting's `go out` before going's `go the direction`.
 */

/** The built-in directions, each with the words that name it. */
export const STOCK_DIRECTIONS: readonly (readonly [string, ...string[]])[] = [
  ['north', 'n'],
  ['south', 's'],
  ['east', 'e'],
  ['west', 'w'],
  ['northeast', 'ne'],
  ['northwest', 'nw'],
  ['southeast', 'se'],
  ['southwest', 'sw'],
  ['up', 'u'],
  ['down', 'd'],
  ['in', 'inside'],
  ['out', 'outside'],
];

/** One pattern for each of the comma-separated `verbs`, all ending in `rest`. */
function each(verbs: string, rest = ''): string[] {
  return verbs.split(', ').map((verb) => `${verb} ${rest}`.trim());
}

const GRAMMAR = {
  looking: each('look, l, look [around]'),
  examining: each('examine, x, inspect, check, view, observe, look at, look [carefully] at', 'the target'),
  searching: [
    'search [carefully]',
    ...each('search, look in or inside, look through, rummage in or through', 'the target'),
  ],
  dropping: each('drop, discard, release, put down, throw away, let go of', 'the item'),
  wearing: each('wear, don, equip, put on', 'the item'),
  taking_off: [...each('remove, doff, unequip, take off', 'the item'), 'take the item off'],
  taking: each('take, get, grab, acquire, collect, pick up, take up', 'the item'),
  eating: each('eat, consume, devour, munch, nibble, munch on, nibble on', 'the item'),
  drinking: [...each('drink, sip, quaff, swallow, imbibe', 'the item'), ...each('drink, sip', 'from the target')],
  inserting: ['put the item in or into or inside the container', 'insert the item in or into the container'],
  putting: [
    'put the item on or onto the supporter',
    'hang the item on the hook',
    'move the item to the destination',
    'place the item in or into or inside the container',
    'place the item on or onto the supporter',
  ],
  reading: each('read, peruse, study', 'the target'),
  inventory: each('inventory, inv, i'),
  opening: [
    'open the door',
    'open the container with or using the tool',
    ...each('unwrap, uncover, open up', 'the door'),
  ],
  closing: each('close, shut, cover', 'the door'),
  switching_on: [
    ...each('turn, switch, flip', 'on the device'),
    'turn the device on',
    ...each('activate, start, power on', 'the device'),
  ],
  switching_off: [
    ...each('turn, switch, flip', 'off the device'),
    'turn the device off',
    ...each('deactivate, stop, power off', 'the device'),
  ],
  pushing: [
    ...each('push, press, shove, move', 'the target'),
    ...STOCK_DIRECTIONS.flat().map((word) => `move the target ${word}`),
  ],
  pulling: each('pull, drag, yank, tug', 'the target'),
  lowering: ['lower the target'],
  raising: each('raise, lift', 'the target'),
  waiting: each('wait, z'),
  saving: each('save, save game'),
  restoring: each('restore, load, load game, restore game'),
  restarting: ['restart'],
  sleeping: each('sleep, nap, doze, rest, slumber'),
  quitting: each('quit, q, exit game'),
  undoing: ['undo'],
  scoring: each('score, points'),
  version: ['version'],
  help: each('help, commands'),
  about: each('about, info, credits'),
  giving: [
    'give the item to the recipient',
    'give the recipient the item',
    ...each('offer, hand', 'the item to the recipient'),
    'hand the recipient the item',
  ],
  showing: [
    'show the item to the recipient',
    'show the recipient the item',
    ...each('display, present', 'the item to the recipient'),
  ],
  throwing: [
    'throw the item at the target',
    ...each('throw, toss, hurl', 'the item'),
    'throw the item to the recipient',
    'toss the item at the target',
    'toss the item to the recipient',
    'hurl the item at the target',
    'hurl the item to the recipient',
  ],
  removing: [
    'take the item from the container with or using the tool',
    ...each('remove, extract', 'the item from the container'),
  ],
  unlocking: ['unlock the door with or using the key', ...each('unlock, unsecure', 'the target')],
  locking: ['lock the target', 'lock the target with or using the key', 'secure the target'],
  cutting: ['cut the object with or using the tool', ...each('cut, slice, chop', 'the target')],
  attacking: [
    ...each('attack, kill, fight, slay, murder, hit, strike, break, smash, destroy', 'the target'),
    ...each('attack, kill, hit, strike', 'the target with or using the weapon'),
  ],
  digging: ['dig the location with or using the tool', 'dig the target'],
  telling: each('tell, inform', 'the recipient about the topic'),
  asking: each('ask, question, inquire of', 'the recipient about the topic'),
  talking: [
    ...each('talk to or with, speak to or with, chat with, converse with', 'the target'),
    ...each('tell me more, continue, go on'),
  ],
  exiting: [
    ...each('go out, exit, get out, leave, climb out'),
    ...each('exit, get out of, climb out of', 'the container'),
    'disembark',
    ...each('disembark, get off', 'the vehicle'),
    'alight',
  ],
  going: [...each('go, walk, run, head, travel', 'the direction'), 'the direction'],
  listening: each('hear, hear the target, listen, listen to the target'),
  turning: each('turn, rotate, twist', 'the target'),
  touching: each('touch, rub, feel, pat, stroke, poke, prod', 'the target'),
  smelling: each('smell, sniff, smell the target, sniff the target'),
  entering: [
    ...each('enter, get in, get into, climb in, climb into, go in, go into', 'the portal'),
    ...each('board, get on', 'the vehicle'),
  ],
  climbing: each('climb, climb up, climb down, scale, ascend, descend', 'the target'),
  again: each('again, g'),
  hiding: [
    ...each('hide, duck, crouch', 'behind the target'),
    ...each('hide, duck, crouch', 'under the target'),
    ...each('hide on, hide in, hide inside, duck inside', 'the target'),
  ],
  revealing: each('stand up, come out, reveal myself, unhide, stop hiding'),
};

export type StockAction = keyof typeof GRAMMAR;

export const STOCK_GRAMMAR: Readonly<Record<StockAction, readonly string[]>> = GRAMMAR;

export const STOCK_ACTIONS: readonly StockAction[] = Object.keys(GRAMMAR) as StockAction[];

/** The actions that came with Chord 4's traits. */
export const CHORD_4_GRAMMAR: Readonly<Record<string, readonly string[]>> = {
  burning: [...each('light, burn, ignite', 'the target'), 'light or burn the target with or using the tool'],
  extinguishing: each('extinguish, douse, snuff, put out, blow out', 'the target'),
  setting: each('set, turn', 'the target to the setting'),
  buying: each('buy, purchase, pay for', 'the item'),
};

export function isStockAction(name: string): name is StockAction {
  return Object.hasOwn(GRAMMAR, name);
}

/**
 * Phrasings that Chord's own grammar lacks. They give way to every pattern above and to a story's
 * own, so they only give meaning to commands that would otherwise fail.
 */
export const STOCK_SYNONYMS: Readonly<Partial<Record<StockAction, readonly string[]>>> = {
  examining: each('l at, look, l, describe, watch', 'the target'),
  searching: each('look or l under or behind or beneath or into or on, l in', 'the target'),
  dropping: ['put or set the item down', 'set down the item', 'throw the item away'],
  wearing: ['put the item on'],
  taking: ['pick the item up', 'pick or carry or hold the item'],
  inserting: ['drop the item in or into the container'],
  putting: ['drop or set or lay the item on or onto the supporter'],
  inventory: ['take inventory'],
  switching_on: ['switch or flip or power the device on', 'light the device'],
  switching_off: ['switch or flip or power the device off', 'extinguish the device'],
  giving: ['feed the item to the recipient'],
  removing: ['take or get the item from or off the container', 'take or get the item out of the container'],
  cutting: ['slice or chop the object with or using the tool'],
  attacking: [
    'kick or punch the target',
    'fight or slay or break or smash or destroy the target with or using the weapon',
  ],
  digging: ['dig in or up the target', 'dig in or up the location with or using the tool'],
  asking: ['ask the recipient for the topic', 'talk or speak to or with the recipient about the topic'],
  talking: ['greet the target'],
  exiting: ['get off or down or up', 'stand', 'leave the container', 'get off of the vehicle'],
  going: ['go or walk or run or head to the direction'],
  entering: [
    'sit or stand or lie on or in the portal',
    'go or walk through the portal',
    'get or climb onto the vehicle',
  ],
  help: each('hint, hints, ?'),
};
