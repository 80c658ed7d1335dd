import { STOCK_ACTIONS } from '../../actions';
import { isStockMessage, STOCK_MESSAGES } from '../../actions/messages';
import { NOUN_NAMES, PLAYER_WORDS, readTemplate, SECOND_NAMES } from '../../runtime/narration/templates';
import { MARKER } from '../program/text';
import { anyHoles, type Node } from '../syntax/tree';
import { replace } from '../text/change';
import { nearest } from '../text/suggest';
import { type Analysis, sliceWords, type Words } from './analysis';
import { phrasesFor } from './references';

const parametersIn = (text: string): string[] => readTemplate(text).markers.map(({ parameter }) => parameter);

/** A reply may be given more than its stock text uses, so any name that some reply has is let through. */
function replyParameters(): Set<string> {
  const names = new Set([...NOUN_NAMES, ...SECOND_NAMES, ...Object.values(STOCK_MESSAGES).flatMap(parametersIn)]);
  JSON.stringify(STOCK_ACTIONS, (key, value) => {
    if (key === 'mentions') for (const name of Object.keys(value ?? {})) names.add(name.toLowerCase());
    return value;
  });
  // A line break, and how many things a room lists.
  return names.add('br').add('count');
}

/** Warns of each marker in an overridden reply that nothing would fill in. */
export function checkMessageMarkers(analysis: Analysis, message: Node, line: Node, words: Words): void {
  const key = anyHoles(message).key?.text ?? '';
  if (!isStockMessage(key) || analysis.unsimulated.has('hatches')) return;
  const places = [...words.text.matchAll(MARKER)];
  let speaksOfPlayer = false;
  for (const [at, { key: name, written, parameter }] of readTemplate(words.text).markers.entries()) {
    speaksOfPlayer ||= PLAYER_WORDS.has(name);
    // After `{You}`, a bare word in braces is the player's verb.
    const isVerb = speaksOfPlayer && name === parameter;
    const isFilled = analysis.once(replyParameters).has(parameter) || phrasesFor(analysis, name, line).length > 0;
    const { index = 0, 0: whole = '' } = places[at] ?? {};
    if (isVerb || isFilled) continue;
    const { span } = sliceWords(words, index + 1, index + whole.length - 1);
    const near = nearest(parameter, [...parametersIn(STOCK_MESSAGES[key]), ...analysis.names('phrase')]);
    const meant = near && written.slice(0, name.lastIndexOf(parameter)) + near;
    analysis.warn(
      'unbound-marker',
      `Nothing fills in the marker {${written}} of this reply.${meant ? ` Did you mean {${meant}}?` : ''}`,
      span,
      meant ? { title: `Change to {${meant}}`, change: [replace(span, meant)] } : undefined,
    );
  }
}
