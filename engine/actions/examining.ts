import {
  actor,
  defineAction,
  descriptionOf,
  detailsOf,
  each,
  hasDescription,
  hasTrait,
  hasWriting,
  isKind,
  listContents,
  noun,
  reply,
  replyIf,
  same,
  when,
} from './vocabulary';

const detailed = { detail: detailsOf(noun) };
const described = { ...detailed, description: descriptionOf(noun) };

export const examining = defineAction({
  name: 'examining',
  help: 'Describes a thing, with its details and what it holds.',
  grammar: each('examine, x, inspect, check, view, observe, look at, look [carefully] at', 'the target'),
  synonyms: [
    ...each('l at, look, l, describe, watch', 'the target'),
    'ex or exam or see or survey or scan or investigate or admire or scrutinize or scrutinise the target',
  ],
  isStealthy: true,
  isHarmless: true,
  noNoun: 'no-target',
  fromAfar: true,
  afterwards: [
    when(hasDescription(noun), [
      replyIf(same(noun, actor), 'examined-self', described),
      replyIf(isKind(noun, 'door'), 'examined-door', described),
      replyIf(isKind(noun, 'container'), 'examined-container', described),
      replyIf(isKind(noun, 'supporter'), 'examined-supporter', described),
      replyIf(hasTrait(noun, 'switchable'), 'examined-switchable', described),
      replyIf(hasWriting(noun), 'examined-readable', described),
      replyIf(hasTrait(noun, 'wearable'), 'examined-wearable', described),
      reply('examined', described),
    ]),
    replyIf(same(noun, actor), 'default-description-self', detailed),
    reply('default-description', detailed),
    listContents(noun),
  ],
  replies: {
    'no-target': 'What do you want to examine?',
    examined: '{verbatim:description}{slot:detail}',
    'examined-container': '{verbatim:description}{slot:detail}',
    'examined-supporter': '{verbatim:description}{slot:detail}',
    'examined-readable': '{verbatim:description}{slot:detail}',
    'examined-switchable': '{verbatim:description}{slot:detail}',
    'examined-wearable': '{verbatim:description}{slot:detail}',
    'examined-door': '{verbatim:description}{slot:detail}',
    'examined-self': '{verbatim:description}',
    'default-description': 'Nothing about {the item} catches your eye.{slot:detail}',
    'default-description-self': 'You look much as you did this morning.',
    'container-contents': '{capitalize the container} {verb:holds container} {items}.',
    'surface-contents': 'Resting on {the surface} you notice {items}.',
  },
});
