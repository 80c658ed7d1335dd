import { deflectedRow } from '../compiler/analysis/characters/rows';
import type { Compilation } from '../compiler/compilation';
import { removeLines, setHoles } from '../compiler/syntax/placing';
import { quoted } from '../compiler/syntax/print';
import { anyHoles, childrenOf, type Node, textsOf } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import { foldTopic } from '../compiler/text/names';
import { FORM_SEPARATOR, formsIn } from '../script/row';
import { settledCorrection } from '../script/settling';
import type { Slot } from '../script/slot';
import { pageOf } from './drafting';
import { singleSpaced } from './names';
import { testsOfRank } from './rank-tests';
import { textChange } from './texts';

/** How a row's new text is written into the line that has it. */

const asString = (text: string): string => quoted(text).slice(1, -1);

/** What a row reads once `typed` is written into it. */
export function asWritten({ home, isVerbatim }: Slot, typed: string): string {
  const text = settledCorrection(typed, isVerbatim === true);
  switch (home.in) {
    case 'hole':
      return home.isQuoted || home.node.row.holes[home.hole]?.type === 'string'
        ? asString(singleSpaced(text))
        : singleSpaced(text);
    case 'spellings':
      return [...new Set(formsIn(singleSpaced(text)).filter(Boolean).map(asString))].join(FORM_SEPARATOR);
    case 'field':
    case 'name':
      return singleSpaced(text);
    default:
      return text;
  }
}

/** A description may stand in several places among its block's lines. Those that keep their words are left alone. */
function proseChange(story: Compilation, nodes: readonly Node<'prose'>[], text: string): Change {
  const [page, changed] = [pageOf(story), [...nodes]];
  const wordsAt = (at: number): string => changed.at(at)?.holes.text.text ?? '';
  let rest = text;
  for (; changed.length > 1 && rest.startsWith(`${wordsAt(0)}\n\n`); changed.shift())
    rest = rest.slice(wordsAt(0).length + 2);
  for (; changed.length > 1 && rest.endsWith(`\n\n${wordsAt(-1)}`); changed.pop())
    rest = rest.slice(0, -wordsAt(-1).length - 2);
  const [first, ...emptied] = changed;
  const holder = first?.parent;
  if (!first || !holder) return [];
  const index = childrenOf(holder, 'prose').indexOf(first);
  return [...textChange(page, { holder, index }, rest), ...emptied.map((node) => removeLines(page, node))];
}

/** A deflection names its topic by a spelling, and follows if that one goes. */
function spellingsChange(story: Compilation, row: Node, spellings: readonly string[]): Change {
  const { model } = story;
  const [page, old, kept] = [pageOf(story), textsOf(anyHoles(row).spellings).map(foldTopic), spellings.map(foldTopic)];
  const followers = model.sites.flatMap((line) => {
    const named = line?.form === 'deflect' && line.holes.spelling && foldTopic(line.holes.spelling.text);
    if (!line || !named || kept.includes(named) || deflectedRow(model, line) !== row) return [];
    return setHoles(page, line, { spelling: spellings[old.indexOf(named)] ?? spellings[0] });
  });
  return [...setHoles(page, row, { spellings }), ...followers];
}

/** Nothing for a row that needs more than its own lines changed. `text` is as `asWritten` gives it. */
export function changeInPlace(story: Compilation, { home }: Slot, text: string): Change | undefined {
  if (home.in === 'prose') return proseChange(story, home.nodes, text);
  if (home.in === 'spellings') return spellingsChange(story, home.node, formsIn(text));
  if (home.in !== 'hole') return undefined;
  const [page, { node, hole, isQuoted }] = [pageOf(story), home];
  return [
    ...setHoles(page, node, { [hole]: isQuoted ? quoted(text) : text }),
    ...(node.row.body === 'prose' ? childrenOf(node, 'prose').map((rest) => removeLines(page, rest)) : []),
    ...testsOfRank(story.model, node).flatMap((test) => setHoles(page, test, { rank: text })),
  ];
}
