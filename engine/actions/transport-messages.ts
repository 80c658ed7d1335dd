/** What vehicles and expanses say by themselves. A published game with none is built without them. */
export const TRANSPORT_MESSAGES = {
  'going-vehicle-arrived': '{capitalize the vehicle} {verb:comes vehicle} to {the stop}.',
  'going-vehicle-departed': '{capitalize the vehicle} {verb:moves vehicle} off.',
  'going-vehicle-stopped': '{capitalize the vehicle} {verb:slows vehicle}, and {verb:stands vehicle} still.',
  'going-vehicle-alongside': '{capitalize the vehicle} {verb:draws vehicle} up beside {the thing}.',
  'going-vehicle-in-irons': '{capitalize the vehicle} {verb:hangs vehicle} in the wind, going nowhere.',
  'going-expanse-edge': 'There is no going further that way.',
  'going-sailing-edge': 'Heavy weather lies beyond here, and you bring {the vehicle} up short.',
  'expanse-drifts': '{capitalize the thing} {verb:bobs thing} a little way off.',
  'expanse-lost': '{capitalize the thing} {verb:is thing} gone for good.',
  'expanse-sighting': '{capitalize the thing} {verb:lies thing} {verbatim:band}, to the {verbatim:direction}.',
  'expanse-nothing-in-sight': 'You make out nothing, however far you look.',
};
