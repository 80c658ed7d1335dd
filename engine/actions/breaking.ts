import { all, defineAction, is, not, noun, type Party, type Test } from './vocabulary';

export const breaking = defineAction({
  name: 'breaking',
  help: 'Has no command. Its rules run whenever a thing breaks: attacked, or fragile and dropped or thrown.',
  grammar: [],
  addedIn: '4.1',
  parties: [],
  replies: {},
});

/** For an action that breaks its noun, if that is whole and `mayBreak`. */
export function breaksIf(mayBreak: Test): { readonly breaks: Test; readonly party: Party } {
  const breaks = all(mayBreak, not(is(noun, 'broken')));
  return { breaks, party: { thing: noun, as: breaking.name, when: breaks } };
}
