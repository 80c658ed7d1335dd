import {
  all,
  any,
  candidate,
  defineAction,
  each,
  exists,
  hasTrait,
  inSight,
  is,
  listOf,
  not,
  noun,
  reply,
  replyIf,
  some,
  type Term,
  type Test,
  when,
} from './vocabulary';

const isNoisy = (thing: Term): Test =>
  any(hasTrait(thing, 'loud'), all(is(thing, 'on'), not(hasTrait(thing, 'light-source'))));
const noises = inSight(isNoisy(candidate));

export const listening = defineAction({
  name: 'listening',
  help: 'Listens to a thing, or to the room.',
  grammar: each('hear, hear the target, listen, listen to the target'),
  isStealthy: true,
  fromAfar: true,
  effects: [
    when(exists(noun), [
      replyIf(isNoisy(noun), 'device-running'),
      replyIf(hasTrait(noun, 'switchable'), 'device-off'),
      reply('no-sound'),
    ]),
    replyIf(some(noises), 'active-devices', { devices: listOf(noises) }),
    reply('silence'),
  ],
  replies: {
    silence: 'You listen, and all is as it should be.',
    'active-devices': 'You make out the sound of {devices}.',
    'no-sound': 'No sound comes from {the target}.',
    'device-off': 'No sound comes from {the target}.',
    'device-running': 'A steady hum comes from {the target}.',
  },
});
