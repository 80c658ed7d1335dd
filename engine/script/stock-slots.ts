import { STOCK_MESSAGES } from '../actions/messages';
import type { Program } from '../compiler/program/program';
import { spacedKey } from '../compiler/text/names';
import { repliesOf } from './replies';
import type { Slot } from './slot';
import { wordingsOf } from './wordings';

/** The stock texts that a story's players can meet. Translations of them are put in `texts`, by key. */
export function stockSlots(program: Program, texts: Record<string, string> = {}): Slot[] {
  const overrides = new Map(program.messages.map((phrase) => [phrase.key, phrase]));
  const slot = (key: string, text: string) =>
    ({
      kind: 'stock',
      // As an override would have to write it, since lines flow together there.
      text: text.replace(/(?<!\n)\n(?!\n)/g, '{br}'),
      node: undefined,
      sites: [],
      message: key,
      put: (translated: string) => void Object.assign(texts, { [key]: translated }),
    }) as const;
  const replies = repliesOf(program).flatMap((key): Slot[] => {
    const [override, label] = [overrides.get(key), `Reply ${spacedKey(key)}`];
    if (!override)
      return [{ ...slot(key, STOCK_MESSAGES[key]), id: `message:${key}`, label, home: { in: 'stock', key } }];
    const home = {
      in: 'nowhere',
      reason: 'The story overrides this reply at other times, and can only do so once.',
    } as const;
    return override.while ? [{ ...slot(key, STOCK_MESSAGES[key]), id: `otherwise:${key}`, label, home }] : [];
  });
  const home = { in: 'nowhere', reason: 'Chord has no way to change this text. It can be translated.' } as const;
  return [
    ...replies,
    ...wordingsOf(program).map(({ key, text, label }): Slot => ({
      ...slot(key, text),
      id: `stock:${key}`,
      label,
      home,
    })),
  ];
}
