import { isStockMessage, type MessageKey, STOCK_MESSAGES } from '../actions/messages';
import type { Program } from '../compiler/program/program';

/** The stock replies that a story can give. */
export function repliesOf(_program: Program): MessageKey[] {
  return Object.keys(STOCK_MESSAGES).filter(isStockMessage);
}
