import {
  clear,
  defineAction,
  each,
  hasTrait,
  here,
  is,
  isDark,
  need,
  not,
  noun,
  reply,
  replyIf,
  when,
} from './vocabulary';

export const switchingOff = defineAction({
  name: 'switching_off',
  help: 'Switches a device off.',
  grammar: [
    ...each('turn, switch, flip', 'off the device'),
    'turn the device off',
    ...each('deactivate, stop, power off', 'the device'),
  ],
  synonyms: [
    'shut off or down the device',
    'disable the device',
    'switch or flip or power the device off',
    'extinguish the device',
  ],
  parsing: { uses: is(noun, 'on') },
  noNoun: 'no-target',
  requires: [need(hasTrait(noun, 'switchable'), 'not-switchable'), need(is(noun, 'on'), 'already-off')],
  effects: [
    clear(noun, 'on'),
    when(hasTrait(noun, 'closes'), [clear(noun, 'open')]),
    replyIf(not(hasTrait(noun, 'light-source')), 'device-stops'),
    replyIf(isDark(here), 'light-off'),
    reply('light-off-still-lit'),
  ],
  replies: {
    'no-target': 'What do you want to switch off?',
    'light-off': '{capitalize the target} {verb:goes target} out, and the dark closes in.',
    'light-off-still-lit': '{capitalize the target} {verb:goes target} out.',
    'device-stops': '{capitalize the target} {verb:stops target} running.',
    'not-switchable': '{capitalize the target} {verb:has target} no switch.',
    'already-off': '{capitalize the target} {verb:is target} off already.',
  },
});
