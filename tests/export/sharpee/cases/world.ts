import { BO, hall, HEADER, rule, thing, trial, VANE, yard } from '../case';

const hallWith = (exit: string) => hall().replace('north to the Yard', exit);
const SHED = (more = '') => `create the Shed / a room${more && ` / ${more}`} /  / Rakes lean in every corner.`;
const DOOR = 'create the hatch / a door';

export default [
  trial('a one-way exit', 'north. south', hallWith('north to the Yard, one-way')),
  trial(
    'a one-way exit into a room that leads elsewhere',
    'north. south',
    hallWith('north to the Yard, one-way'),
    yard('south to the Shed'),
    SHED(),
  ),
  trial(
    'a one-way exit that takes another’s place',
    'north. south. north',
    yard('south to the Shed, one-way').replace('south', 'west'),
    SHED('east to the Hall, one-way'),
    hallWith('north to the Yard / west to the Yard, one-way'),
  ),
  trial('a conditional exit', 'north. x vane. north. south', VANE, hallWith('north to the Yard while windy')),
  trial(
    'a conditional one-way exit',
    'north. x vane. north. south',
    VANE,
    hallWith('north to the Yard while windy, one-way'),
  ),
  trial('a way in', 'north', hall('in to the Shed'), SHED()),
  trial('a conditional deadly way', 'down', hall('down is deadly while windy: one')),
  trial(
    'two blocked lines with one phrase',
    'north. x vane. north',
    VANE,
    hall('north is blocked while calm: nope / north is blocked while wild: nope'),
  ),
  trial(
    'two blocked lines with two phrases',
    'north',
    hall('north is blocked while calm: one / north is blocked while windy: two'),
  ),
  trial(
    'a door on no exit',
    'north',
    DOOR,
    thing('mug', '', rule('after taking it', 'phrase one when the hatch is open')),
  ),
  trial(
    'a door with a place',
    'open hatch. north',
    hallWith('north to the Yard through the hatch'),
    `${DOOR} / in the Hall`,
  ),
  trial(
    'a door with a tool',
    'open hatch',
    hallWith('north to the Yard through the hatch'),
    `${DOOR}, openable with the bar /  / ${rule('after opening it', 'phrase one')}`,
    thing('bar'),
  ),
  trial('an empty region', 'north', 'create the Moor / a region'),
  trial(
    'a thing in two rooms',
    'north. x sky',
    'create the sky / scenery / in the Hall, the Yard /  / Grey from edge to edge today.',
  ),
  trial(
    'a thing in a region',
    'x sky',
    'create the Grounds / a region / containing the Hall and the Yard',
    'create the sky / scenery / in the Grounds /  / Grey from edge to edge today.',
  ),
  trial(
    'what another person carries and wears',
    'take mug',
    BO.replace('in the Hall', 'in the Hall / carries the peg, the knife / wears the hat'),
    'create the peg',
    'create the knife / in the Yard',
    'create the hat / wearable',
    thing('mug', '', rule('after taking it', 'phrase one when Bo has the knife')),
  ),
  trial(
    'a list of what the player carries',
    'x peg. x knife',
    'create the player / starts in the Hall / carries the peg, the knife',
    'create the peg',
    'create the knife /  / The blade is worn thin.',
  ),
  trial('a proper thing', 'north', thing('mug', 'proper, scenery')),
  trial('a thing with pronouns', 'north', thing('boat', 'pronouns she')),
  trial('a cuttable thing with no rule', 'north', thing('rope', 'cuttable')),
  trial(
    'a tool that is held',
    'take knife. cut rope',
    thing('knife'),
    thing('rope', 'cuttable with the knife', rule('on cutting it', 'phrase one')),
  ),
  trial(
    'a rank out of reach',
    'take mug',
    `${HEADER} /   rank "Idler" at 0 /   rank "Hero" at 50 / score lifted worth 5`,
    thing('mug', '', rule('after taking it', 'award lifted')),
  ),
  trial(
    'hunger past the fatal level',
    'north',
    `${HEADER} / use hunger /   grows 1 each turn /   peckish at 30 /   famished at 90 /   fatal at 60`,
  ),
  trial('food', 'take bun. eat bun. x bun', thing('bun', 'edible')),
  trial(
    'food with a rule',
    'take bun. eat bun. x bun',
    thing('bun', 'edible', rule('on eating it', 'refuse when windy: nope', 'phrase one')),
  ),
  trial(
    '“a thing”, a capacity and a folded line',
    'put mug in box',
    'create the mug, a thing / in the Hall',
    'create the box / a container / holds 2 / in the Hall',
  ),
  trial('a line of exits', 'east. west. north', hallWith('exits: north to the Yard, east to the Shed'), SHED()),
  trial(
    'a room in a region',
    'north',
    'create the Grounds / a region /  / after entering it /   phrase one / end after',
    yard('in the Grounds'),
  ),
  trial(
    'a group of rooms',
    'east. east',
    hall('east to the Dune 1'),
    'create the Dunes / a region / rooms Dune 1 to 2 /   Sand lies in long ridges here. / exits /   Dune 1: east to Dune 2',
  ),
  trial('a number', 'x oars', 'create the oars / plural of oar / in the Hall /  / They are worn smooth by hands.'),
  trial(
    'a state of Chord 4',
    'take vase',
    thing('vase', 'breakable', rule('after taking it', 'phrase one when it is broken', 'phrase two')),
  ),
  trial('a vehicle', 'x cart', thing('cart', 'a vehicle, enterable / movement: steered')),
  trial('a timer', 'north', 'define timer boil / warm\nend timer'),
];
