import type { Wording } from '../../language/form';
import { capitalize } from '../text/names';
import { type Sources, textAt } from '../text/sources';
import { anyHoles, type Node } from './tree';

/** What a card says of a node, from the wording in its row. */

const HOLE = /<(\w+)>/g;
const OPTIONAL = /\[([^\]]*)\]/g;

export function templateFor(wording: Wording, wordIn: (hole: string) => string | undefined): string | undefined {
  if (typeof wording === 'string') return wording;
  const word = wordIn(wording.hole);
  return word !== undefined && Object.hasOwn(wording.cases, word) ? wording.cases[word] : wording.otherwise;
}

/** A broken line says as much as it has. */
function fill(wording: Wording | undefined, node: Node): string | undefined {
  const template = wording === undefined ? undefined : templateFor(wording, (hole) => anyHoles(node)[hole]?.text);
  const holes = anyHoles(node);
  const isFilled = (part: string): boolean => [...part.matchAll(HOLE)].every(([, name = '']) => holes[name]);
  return template
    ?.replace(OPTIONAL, (_, part: string) => (isFilled(part) ? part : ''))
    .replace(/ +(?=[ ,])/g, '')
    .replace(HOLE, (_, name: string) => {
      const hole = holes[name];
      if (!hole) return '';
      return hole.spec.type === 'action' ? hole.text.replaceAll('_', ' ') : hole.text;
    })
    .trim();
}

/** What heads a node's card, if its row has more to say than its label. */
export function titleInRow(node: Node): string | undefined {
  const title = fill(node.row.title, node);
  return title && capitalize(title);
}

/** A node's own line as it is written, on one line. */
export function lineText(sources: Sources, node: Node): string {
  return textAt(sources, node.head).replace(/\s+/g, ' ').replace(/:$/, '');
}
