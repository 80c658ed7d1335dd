import {
  all,
  any,
  reportIf,
  defineAction,
  exists,
  hasOrder,
  headingOf,
  helm,
  namesWay,
  need,
  not,
  obey,
  reply,
  replyIf,
  typedText,
  vehicle,
  way,
  when,
} from './vocabulary';

const ORDERS = {
  'heave to': 'heave to',
  port: 'port',
  starboard: 'starboard',
  'port the turn': 'port',
  'starboard the turn': 'starboard',
  'hard to port': 'hard to port',
  'hard to starboard': 'hard to starboard',
  ahead: 'ahead',
  'come about': 'come about',
  'make sail': 'make sail',
  'shorten sail': 'shorten sail',
  'furl sails': 'furl sails',
  'furl [the] sails': 'furl sails',
} as const;

const CANVAS_SYNONYMS = {
  'set or raise or hoist or unfurl [the] sail or sails': 'make sail',
  'reef [the] sail or sails': 'shorten sail',
  'lower or drop or strike or furl [the] sail or sails': 'furl sails',
} as const;

export type HelmOrder = (typeof ORDERS)[keyof typeof ORDERS];

const given = (order: HelmOrder): ReturnType<typeof hasOrder> => hasOrder(order);
const craft = { vehicle, bearing: headingOf(vehicle), degrees: typedText, direction: way };

export const steering = defineAction({
  name: 'steering',
  help: 'Sets or clears the heading of the vehicle that the player is aboard, or works its sails.',
  grammar: ['steer the direction', ...Object.keys(ORDERS)],
  synonyms: Object.keys(CANVAS_SYNONYMS),
  only: 'chord-4',
  addedIn: '4.1',
  parsing: {
    implies: Object.fromEntries(
      Object.entries({ ...ORDERS, ...CANVAS_SYNONYMS }).map(([pattern, order]) => [pattern, { order }]),
    ),
    redirects: [{ when: all(namesWay, helm('drives')), action: 'going', way: 'same' }],
  },
  parties: [{ thing: vehicle }],
  requires: [
    need(exists(vehicle), 'not-in-vehicle'),
    need(helm('takes-order'), 'vehicle-no-such-command', craft),
    need(helm('has-way'), 'cannot-steer', craft),
    when(given('heave to'), [need(helm('under-way'), 'not-under-way', craft)]),
    need(helm('has-angle'), 'naval-how-far', craft),
    when(given('come about'), [
      need(helm('has-wind'), 'naval-no-wind', craft),
      need(helm('has-other-tack'), 'naval-cannot-come-about', craft),
    ]),
    when(
      given('make sail'),
      [need(helm('has-canvas'), 'sails-at-full', craft)],
      [need(helm('has-canvas'), 'sails-already-furled', craft)],
    ),
    need(not(helm('meets-edge')), 'expanse-edge', craft),
  ],
  effects: [
    obey,
    replyIf(namesWay, 'steered', craft),
    replyIf(given('heave to'), 'hove-to', craft),
    replyIf(given('ahead'), 'ahead', craft),
    replyIf(given('come about'), 'came-about', craft),
    replyIf(given('make sail'), 'sail-made', craft),
    replyIf(given('shorten sail'), 'sail-shortened', craft),
    replyIf(given('furl sails'), 'sails-furled', craft),
    reply('turned', craft),
  ],
  afterwards: [reportIf(all(any(namesWay, given('ahead')), helm('lacks-sail')), 'no-sail', craft)],
  replies: {
    'not-in-vehicle': 'You are aboard nothing that can be steered.',
    'vehicle-no-such-command': '{capitalize the vehicle} {verb:does vehicle} not answer to that.',
    'cannot-steer': '{capitalize the vehicle} cannot head that way.',
    'not-under-way': '{capitalize the vehicle} {verb:is vehicle} at rest already.',
    'naval-how-far': 'Say how many degrees, as in “port 30”.',
    'naval-no-wind': 'There is no wind to turn through.',
    'naval-cannot-come-about': 'On this heading there is no other tack.',
    'sails-at-full': 'Every stitch is set already.',
    'sails-already-furled': 'There is no sail left to take in.',
    'expanse-edge': 'There is no going further that way.',
    'no-sail': '{capitalize the vehicle} will make no way until you MAKE SAIL.',
    steered: 'You point {the vehicle} {verbatim:direction}.',
    'hove-to': 'You bring {the vehicle} to rest.',
    ahead: '{capitalize the vehicle} {verb:gathers vehicle} way.',
    'came-about': 'The bow swings through the wind, to {bearing} degrees.',
    'sail-made': 'You let out more canvas.',
    'sail-shortened': 'You take in some canvas.',
    'sails-furled': 'You bundle the sails away.',
    turned: '{capitalize the vehicle} {verb:swings vehicle} round to {bearing} degrees.',
  },
});
