/**
 * The stock replies, under the keys that Chord's `override message` uses.
 *
 * A reply is a template. An override sees the same parameters as the reply that it replaces.
 *
 *   {item}                    a parameter: a thing's bare name, a list with articles, a number or text
 *   {the item} {a item}       the name with its article; proper names take none, plurals take "some"
 *   {capitalize the item}     the same, with a capital first letter
 *   {verb:is item}            a verb, written in the singular, that agrees with the parameter
 *   {verbatim:direction}      text exactly as given
 *   {slot:detail}             whatever details the story adds to a description
 *   {You} {your} {yourself} {You're}   the player, for overrides; any other bare word is the player's verb: {take}
 */
import { type ListedAction, STOCK_ACTIONS } from './index';
import { TALK_MESSAGES } from './talk-messages';
import { TRANSPORT_MESSAGES } from './transport-messages';

/** The replies that belong to no one action. */
const GENERAL_MESSAGES = {
  'banner-byline': 'by {verbatim:authors}',
  'scope-not-reachable': '{capitalize the item} {verb:is item} out of reach.',
  'action-unanswered': 'Nothing comes of that.',
  'action-all-of-nothing': 'There is nothing here to do that with.',

  'hunger-crossed': 'You are growing hungrier.',
  'hunger-starved': 'Hunger has the last word.',

  'arc-step-met': 'Done: {verbatim:step}.',
  'arc-chapter-done': 'Chapter complete: {verbatim:chapter}.',
  'arc-chapter-begins': 'New chapter: {verbatim:chapter}. Type GOALS to see what it asks.',
  'arc-no-goals': 'Every goal has been met.',

  'npc-enters': '{capitalize the speaker} {verb:comes speaker} in from {verbatim:direction}.',
  'npc-leaves': '{capitalize the speaker} {verb:heads speaker} {verbatim:direction}.',
  'npc-arrives': '{capitalize the speaker} {verb:comes speaker} in.',
  'npc-departs': '{capitalize the speaker} {verb:goes speaker} out.',
  'npc-follows': '{capitalize the speaker} {verb:comes speaker} along behind you.',
  'npc-blocks': '{capitalize the speaker} {verb:stands speaker} in your way.',
  'npc-misses': '{capitalize the speaker} {verb:strikes speaker} at you, and the blow goes wide.',
  'npc-hits': '{capitalize the speaker} {verb:lands speaker} a blow on you ({damage} damage).',
};

type KeysOf<Action> = Action extends { messages: infer Messages } ? keyof Messages : never;

/** The key of a reply that has stock text. */
export type MessageKey =
  KeysOf<ListedAction> | keyof typeof GENERAL_MESSAGES | keyof typeof TALK_MESSAGES | keyof typeof TRANSPORT_MESSAGES;

export const STOCK_MESSAGES: Readonly<Record<MessageKey, string>> = Object.assign(
  {},
  ...STOCK_ACTIONS.map(({ messages }) => messages),
  GENERAL_MESSAGES,
  TALK_MESSAGES,
  TRANSPORT_MESSAGES,
);

export function isStockMessage(key: string): key is MessageKey {
  return Object.hasOwn(STOCK_MESSAGES, key);
}
