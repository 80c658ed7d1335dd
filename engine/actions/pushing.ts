import { STOCK_DIRECTIONS } from '../language/words';
import { DOOR_OPEN } from './shared/doors';
import {
  actor,
  all,
  any,
  clear,
  convention,
  defineAction,
  destination,
  each,
  goTo,
  hasRule,
  hasTrait,
  helm,
  holds,
  is,
  isFixed,
  move,
  namesWay,
  need,
  not,
  noun,
  passBarriers,
  reply,
  replyIf,
  report,
  set,
  way,
  when,
  word,
} from './vocabulary';

const yields = any(hasTrait(noun, 'pushable'), all(hasRule(noun), convention('rulesImplyTraits')));

const isPushedAlong = all(namesWay, convention('hasChord4Actions'));
const MOVES = Object.fromEntries(
  STOCK_DIRECTIONS.flatMap((words) => words.map((typed) => [`move the target ${typed}`, { direction: words[0] }])),
);

export const pushing = defineAction({
  name: 'pushing',
  help: 'Pushes a thing, which works its switch if it has one. In Chord 4 it can be pushed to the next room.',
  grammar: [...each('push, press, shove, move', 'the target'), ...Object.keys(MOVES)],
  laterGrammar: each('push, shove', 'the target the direction'),
  synonyms: ['nudge or click the target', 'push or press on the target'],
  parsing: { uses: hasTrait(noun, 'pushable'), implies: MOVES },
  noNoun: 'no-target',
  requires: [
    need(not(all(hasTrait(noun, 'wearable'), holds(actor, noun))), 'wearing-it'),
    when(isFixed(noun), [need(yields, 'fixed-in-place')], [need(yields, 'pushing-does-nothing')]),
    when(isPushedAlong, [need(helm('takes-pushing'), 'wont-budge'), passBarriers, DOOR_OPEN]),
  ],
  effects: [
    when(
      isPushedAlong,
      [report('pushed-direction', { direction: way }), move(noun, destination), goTo(destination)],
      [
        replyIf(not(hasTrait(noun, 'switchable')), 'button-pushed'),
        when(
          is(noun, 'on'),
          [clear(noun, 'on'), reply('switch-toggled', { newState: word('off') })],
          [set(noun, 'on'), reply('switch-toggled', { newState: word('on') })],
        ),
      ],
    ),
  ],
  replies: {
    'no-target': 'What do you want to push?',
    'button-pushed': 'You give {the target} a firm press.',
    'switch-toggled': 'One push, and {the target} {verb:is target} {newState}.',
    'pushed-direction': 'You slide {the target} {verbatim:direction}.',
    'pushing-does-nothing': 'You lean on {the target}, to no purpose.',
    'wont-budge': '{capitalize the target} {verb:stays target} firmly put.',
    'fixed-in-place': '{capitalize the target} {verb:stays target} firmly put.',
    'wearing-it': 'You would have to take off {the target} first.',
  },
});
