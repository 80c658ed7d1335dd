import {
  actor,
  all,
  candidate,
  contentsOf,
  defineAction,
  each,
  firstOf,
  holderOf,
  is,
  isFarSeeing,
  isKind,
  isShut,
  listOf,
  listSightings,
  need,
  not,
  noun,
  reply,
  replyIf,
  reveal,
  shownIn,
  some,
  when,
} from './vocabulary';

const target = firstOf(noun, holderOf(actor), actor);
const concealed = contentsOf(target, is(candidate, 'concealed'));
const found = { target, items: listOf(concealed) };
const shown = { target, items: listOf(shownIn(target)) };

export const searching = defineAction({
  name: 'searching',
  help: 'Reveals what a thing, or the room, conceals.',
  grammar: [
    'search [carefully]',
    ...each('search, look in or inside, look through, rummage in or through', 'the target'),
  ],
  synonyms: [
    ...each('look or l under or behind or beneath or into or on, l in', 'the target'),
    'rummage or rifle or frisk or explore the target',
  ],
  requires: [need(not(all(isKind(noun, 'container'), isShut(noun))), 'container-closed')],
  effects: [
    when(isFarSeeing(noun), [listSightings(noun)]),
    when(some(concealed), [
      replyIf(isKind(target, 'container'), 'found-concealed-in-container', found),
      replyIf(isKind(target, 'supporter'), 'found-concealed-on-supporter', found),
      reply('found-concealed-here', found),
    ]),
    reveal(target),
    when(isKind(target, 'container'), [
      replyIf(some(shownIn(target)), 'container-contents', shown),
      reply('empty-container', shown),
    ]),
    replyIf(all(isKind(target, 'supporter'), some(shownIn(target))), 'supporter-contents', shown),
    replyIf(isKind(target, 'room'), 'searched-location', shown),
    replyIf(not(isFarSeeing(noun)), 'nothing-special', shown),
  ],
  replies: {
    'found-concealed-here': 'Your search turns up {items}.',
    'found-concealed-in-container': 'Tucked away in {the target} you find {items}.',
    'found-concealed-on-supporter': 'Tucked away on {the target} you find {items}.',
    'container-contents': '{capitalize the target} {verb:holds target} {items}.',
    'supporter-contents': 'Resting on {the target} you notice {items}.',
    'empty-container': 'There is nothing in {the target}.',
    'container-closed': 'You would have to open {the target} first.',
    'searched-location': 'You hunt about, and turn up nothing.',
    'nothing-special': 'Your search turns up nothing.',
  },
});
