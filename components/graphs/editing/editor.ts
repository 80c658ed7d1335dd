export { press, removeChosen } from './acting';
export { carryCard, dropCard, dropRow } from './dropping';
export { focusField } from './focus';
export { Overlays } from './Overlays';
export { dragFromPort, dragWireEnd } from './wiring';
