// The runtime imports './stock' directly, which keeps the list of Chord's keys out of a published game.
import { CHORD_MESSAGE_KEYS } from './chord-keys';
import { STOCK_MESSAGES } from './stock';

export { CHORD_MESSAGE_KEYS } from './chord-keys';
export { STOCK_MESSAGES, type MessageKey } from './stock';

/** Whether `override message` accepts this key: any of Chord's, and any of our own. */
export function isMessageKey(key: string): boolean {
  return CHORD_MESSAGE_KEYS.has(key) || Object.hasOwn(STOCK_MESSAGES, key);
}
