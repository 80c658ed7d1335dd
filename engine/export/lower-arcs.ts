import { symbolOf } from '../compiler/analysis/symbols';
import { formsWith, type FormWith } from '../language/forms';
import { allOf } from './sharpee/condition-text';
import { childIndent, insertText, insertTopText, removeLines } from '../compiler/syntax/placing';
import { childOf, childrenOf, type ValidNode } from '../compiler/syntax/tree';
import { type Change, type Edit, replace } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import type { Span } from '../compiler/text/span';
import { type Conversion, outermost } from './conversion';
import { lowerProgress, PROGRESS_TESTS, totalCounter } from './lower-progress';
import { type Arc, type Chapter, Lowering } from './lowering';
import { headerRepairs } from './repair';
import { declaredName, validChildren } from './sharpee/nodes';

/** Rewrites arcs as counters, every-turn rules and phrases, which tick on the same turns in solo play. */

function chaptersOf(arc: Arc): Chapter[] {
  return validChildren(arc, 'chapter').map((node, index) => ({ node, arc, index }));
}

function lowerVisited(lowering: Lowering, test: ValidNode<'visited'>): Change {
  const { conversion } = lowering;
  const [room] = conversion.symbolsIn(test, test.holes.room, 'entity');
  if (!room) return [];
  const [counter, isIn] = [toKey(`visited ${room.name}`), `the player is in ${declaredName(room.node)}`];
  if (!lowering.counters.has(conversion.freeName(counter)))
    lowering.rule(isIn, [`raise ${lowering.counter(counter)} by 1`]);
  return [replace(test.span, `(${lowering.counter(counter)} is at least 1 or ${isIn})`)];
}

function chapterTest(lowering: Lowering, { holes }: ValidNode<'arc-chapter'>, chapter: Chapter): string {
  const [counter, { index }] = [lowering.progress(chapter.arc), chapter];
  if (holes.status.text === 'done') return `${counter} is ${holes.not ? 'at most' : 'more than'} ${index}`;
  return holes.not
    ? `(${counter} is less than ${index} or ${counter} is more than ${index})`
    : `(${lowering.isCurrent(chapter)})`;
}

function lowerConditions(lowering: Lowering): Change {
  const { conversion } = lowering;
  const chapters = conversion.find('define-arc').flatMap(chaptersOf);
  return conversion.find('visited', 'arc-chapter').flatMap((test) => {
    if (test.form === 'visited') return lowerVisited(lowering, test);
    const [symbol] = conversion.symbolsIn(test, test.holes.chapter, 'chapter');
    const chapter = chapters.find(({ node }) => node === symbol?.node);
    return chapter ? replace(test.span, chapterTest(lowering, test, chapter)) : [];
  });
}

/** The condition under which a step is met. A question that counts things gets a rule that keeps its tally. */
function questionOf(lowering: Lowering, ask: ValidNode<FormWith<'question'>>, name: string, isOpen: string): string {
  const { conversion } = lowering;
  const textOf = ({ span }: { readonly span: Span }): string => conversion.textAfter(span, lowering.conditions);
  const listed = childrenOf(ask, 'listed-condition').map(textOf);
  if (ask.form === 'ask-when') return textOf(ask.holes.condition);
  if (ask.form === 'ask-all') return allOf(listed);
  const what = ask.form === 'ask-count' ? ask.holes.what.text : undefined;
  const need = ask.holes.need.text;
  if (what === 'the score') return `${totalCounter(lowering)} is at least ${need}`;
  if (what && !conversion.model.draft.conditions.some((condition) => condition.name === what))
    return `${what} is at least ${need}`;
  const tally = lowering.counter(`${name} tally`, Number(need));
  const counting = what
    ? [`each ${what}`, `  raise ${tally} by 1`, 'end each']
    : listed.map((condition) => `raise ${tally} by 1 when ${condition}`);
  lowering.rule(isOpen, [`lower ${tally} by ${need}`, ...counting], false);
  return `${tally} is at least ${need}`;
}

function titleOf({ holes }: ValidNode<'chapter' | 'step'>): string {
  return (holes.title ?? holes.key).text;
}

function lowerChapter(lowering: Lowering, chapter: Chapter, next: Chapter | undefined): void {
  const [key, isOpen] = [chapter.node.holes.key.text, lowering.isCurrent(chapter)];
  const begins = ({ node }: Chapter): string =>
    `phrase ${lowering.phrase(`${node.holes.key.text}-begins`, `New chapter: ${titleOf(node)}. Type GOALS to see what it asks.`)}`;
  if (chapter.index === 0) lowering.rule(isOpen, [begins(chapter)]);
  const ticks = validChildren(chapter.node, 'step').flatMap((step) => {
    const [ask] = validChildren(step, ...formsWith('question'));
    if (!ask) return [];
    const name = `${key}-${step.holes.key.text}`;
    const met = lowering.met(key, step.holes.key.text);
    const question = questionOf(lowering, ask, name, isOpen);
    lowering.rule(allOf([isOpen, question]), [
      `raise ${met} by 1`,
      `phrase ${lowering.phrase(`${name}-done`, `Done: ${titleOf(step)}.`)}`,
    ]);
    const goal = lowering.phrase(`${name}-goal`, `To do: ${titleOf(step)}.`);
    lowering.goals.push(`  phrase ${goal} when ${isOpen} and ${met} is at most 0`);
    return `${met} is at least 1`;
  });
  lowering.rule(ticks.join(' and '), [
    `raise ${lowering.progress(chapter.arc)} by 1`,
    `phrase ${lowering.phrase(`${key}-complete`, `Chapter complete: ${titleOf(chapter.node)}.`)}`,
    ...(childOf(chapter.node, 'completion')?.children ?? []).flatMap((line) =>
      lowering.conversion.linesOf(line, lowering.conditions),
    ),
    ...(next ? [begins(next)] : []),
  ]);
}

/** Arcs are checked after everything else in a turn. In 3.3 the player's rules run last if that block stands last. */
function placeRules({ conversion, rules }: Lowering): Change {
  if (rules.length === 0) return [];
  const { model } = conversion;
  const player = model.dialect === '3.3' ? conversion.blockOf(model.draft.entities[model.draft.player]) : undefined;
  const lines = rules.slice(0, -1);
  if (player) {
    const block = `${conversion.text(player)}\n\n${conversion.indented(lines, childIndent(conversion, player))}`;
    const last = model.declarations.findLast(({ form }) => form === 'create');
    return last === player
      ? [replace(player.span, block)]
      : [removeLines(conversion, player), insertTopText(conversion, block, last)];
  }
  const { header } = model;
  if (!header) throw new RangeError('A story that uses arcs says so in its header.');
  const block = conversion.indented(lines, childIndent(conversion, header));
  if (conversion.find('every-turn').some(({ parent }) => parent?.form !== 'story'))
    conversion.note('differs', 'A step that a thing’s every-turn rule meets ticks one turn later.');
  return [insertText(conversion, header, 'every-turn', block, header.children.length)];
}

/** Sequences run in the order that they are written, and the others may ask what turn it is. */
function placeClock({ conversion, clock }: Lowering): Change {
  if (clock.length === 0) return [];
  const block = conversion.indented([
    `define sequence ${conversion.freeName('counting turns')}`,
    ...clock,
    'end sequence',
  ]);
  const { declarations } = conversion.model;
  const first = declarations.findIndex(({ form }) => form === 'define-sequence');
  return [insertTopText(conversion, block, declarations[first - 1])];
}

/** Lowers arcs, and the tests of progress. */
export function lowerArcs(conversion: Conversion): void {
  const lowering = new Lowering(conversion);
  const isArcLine = (node: ValidNode<'use' | 'override-message' | 'message-entry'>): boolean =>
    node.form === 'use' ? node.holes.extension.text === 'arcs' : node.holes.key.text.startsWith('arc-');
  if (!conversion.find('use').some(isArcLine) && conversion.find(...PROGRESS_TESTS).length === 0) return;
  lowerProgress(lowering);
  lowering.conditions = lowerConditions(lowering);
  const arcs = conversion.find('define-arc');
  for (const arc of arcs) chaptersOf(arc).forEach((chapter, at, all) => lowerChapter(lowering, chapter, all[at + 1]));
  const overrides = conversion.find('override-message', 'message-entry').filter(isArcLine);
  for (const node of overrides) conversion.note('lost', `${conversion.cite(node)} has nothing left to override.`, node);
  const blocks = [[...lowering.counters.values()]];
  if (arcs.length > 0) {
    const action = conversion.freeName('listing-goals');
    blocks.push([`define action ${action}`, '  grammar', '    goals', ...lowering.goals]);
    blocks.push(['define phrases en-US', ...lowering.phrases]);
    const names = arcs
      .flatMap((arc) => symbolOf(conversion.model, arc) ?? [])
      .map(({ name }) => `“${name}”`)
      .join(', ');
    conversion.note(
      'differs',
      `The arc ${names} is now counters and rules, for one player. GOALS takes a turn.`,
      arcs[0],
    );
  }
  if (arcs.length > 0 && conversion.dialect !== '3.3')
    conversion.note('differs', 'In Chord 4 a step that is met on the turn that ends the game may not tick.', arcs[0]);
  if (arcs.length > 1) conversion.note('differs', 'A step that waits on a later arc ticks one turn later.', arcs[1]);
  const gone: Edit[] = [...arcs, ...overrides, ...conversion.find('use').filter(isArcLine)].map((node) =>
    removeLines(conversion, node),
  );
  const added = blocks.filter((block) => block.length > 0).map((block) => conversion.indented(block));
  conversion.rewrite(
    () => outermost([...gone, ...lowering.conditions]),
    () => placeRules(lowering),
    () => (added.length > 0 ? [insertTopText(conversion, added.join('\n\n'))] : []),
    () => placeClock(lowering),
    headerRepairs,
  );
}
