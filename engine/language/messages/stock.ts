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
import { BODY_MESSAGES } from './body';
import { DEVICES_MESSAGES } from './devices';
import { GAME_MESSAGES } from './game';
import { HANDLING_MESSAGES } from './handling';
import { MOVEMENT_MESSAGES } from './movement';
import { OWN_MESSAGES } from './own';
import { PEOPLE_MESSAGES } from './people';
import { SENSES_MESSAGES } from './senses';

const MESSAGES = {
  ...HANDLING_MESSAGES,
  ...DEVICES_MESSAGES,
  ...MOVEMENT_MESSAGES,
  ...SENSES_MESSAGES,
  ...BODY_MESSAGES,
  ...PEOPLE_MESSAGES,
  ...GAME_MESSAGES,
  ...OWN_MESSAGES,
};

/** The key of a reply that has stock text. */
export type MessageKey = keyof typeof MESSAGES;

export const STOCK_MESSAGES: Readonly<Record<MessageKey, string>> = MESSAGES;
