import { HIDING_POSITIONS } from '../language/traits';
import {
  actor,
  any,
  covers,
  defineAction,
  each,
  hasPreposition,
  hasTrait,
  hide,
  isHidden,
  need,
  not,
  noun,
  type Preposition,
  replyIf,
  type Test,
  when,
} from './vocabulary';

const asksFor = (position: Preposition): Test =>
  position === 'behind' ? any(hasPreposition(position), hasPreposition(undefined)) : hasPreposition(position);

export const hiding = defineAction({
  name: 'hiding',
  help: 'Hides behind, under, on or inside a hiding place, until the next noisy action.',
  grammar: [
    ...each('hide, duck, crouch', 'behind the target'),
    ...each('hide, duck, crouch', 'under the target'),
    ...each('hide on, hide in, hide inside, duck inside', 'the target'),
  ],
  parsing: { prepositions: { behind: 'behind', under: 'under', on: 'on', in: 'inside', inside: 'inside' } },
  isStealthy: true,
  noNoun: 'nothing-to-hide',
  requires: [
    need(not(isHidden(actor)), 'already-hidden'),
    need(hasTrait(noun, 'hiding-spot'), 'nothing-to-hide'),
    ...HIDING_POSITIONS.map((position) =>
      when(asksFor(position), [need(covers(noun, position), `cant-hide-there-${position}`)]),
    ),
  ],
  effects: [hide, ...HIDING_POSITIONS.map((position) => replyIf(asksFor(position), position))],
  replies: {
    behind: 'You tuck yourself behind {the target}.',
    under: 'You wriggle in under {the target}.',
    on: 'You lie flat on top of {the target}.',
    inside: 'You fold yourself into {the target}.',
    'cant-hide-there-behind': 'There is no cover behind {the target}.',
    'cant-hide-there-under': 'There is no cover under {the target}.',
    'cant-hide-there-on': 'There is no cover on {the target}.',
    'cant-hide-there-inside': 'There is no cover inside {the target}.',
    'nothing-to-hide': 'That offers no cover.',
    'already-hidden': 'You are out of sight already.',
  },
});
