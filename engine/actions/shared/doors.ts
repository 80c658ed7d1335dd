import { borrowed, destination, door, exists, is, need, type Requirement, when } from '../vocabulary';

const through = { door, second: destination };

/** A door on the way that the command names must be open. */
export const DOOR_OPEN: Requirement = when(exists(door), [
  when(
    is(door, 'locked'),
    [need(is(door, 'open'), borrowed('going-door-locked'), through)],
    [need(is(door, 'open'), borrowed('going-door-closed'), through)],
  ),
]);
