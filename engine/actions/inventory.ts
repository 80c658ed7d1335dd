import {
  actor,
  all,
  candidate,
  defineAction,
  each,
  is,
  itemised,
  not,
  reply,
  replyIf,
  reportIf,
  shownIn,
  some,
} from './vocabulary';

const carried = shownIn(actor, not(is(candidate, 'worn')));
const worn = shownIn(actor, is(candidate, 'worn'));

export const inventory = defineAction({
  name: 'inventory',
  help: 'Lists what the player carries and wears.',
  grammar: each('inventory, inv, i'),
  synonyms: ['take inventory', 'invent'],
  isStealthy: true,
  unheardInSharpee: 'always',
  effects: [
    replyIf(all(some(carried), some(worn)), 'carrying-and-wearing'),
    replyIf(some(carried), 'carrying'),
    replyIf(some(worn), 'wearing'),
    reply('inventory-empty'),
  ],
  afterwards: [
    reportIf(some(carried), 'holding-list', { items: itemised(carried) }),
    reportIf(some(worn), 'worn-list', { items: itemised(worn) }),
  ],
  replies: {
    'inventory-empty': 'You have nothing with you.',
    carrying: 'You have with you:',
    'carrying-and-wearing': 'You have with you:',
    wearing: 'You have on:',
    'holding-list': '{items}',
    'worn-list': '{items} (being worn)',
  },
});
