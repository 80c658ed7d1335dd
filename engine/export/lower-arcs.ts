import { symbolOf } from '../compiler/analysis/symbols';
import { allOf } from './sharpee/condition-text';
import { childIndent, insertText, insertTopText, removeLines } from '../compiler/syntax/placing';
import { childOf, childrenOf, holeText, type Node } from '../compiler/syntax/tree';
import { type Edit, replace } from '../compiler/text/change';
import { toKey } from '../compiler/text/names';
import { type Conversion, outermost } from './conversion';

/** Rewrites arcs as counters, every-turn rules and phrases, which tick on the same turns in solo play. */

const MOST = 999_999;

class Lowering {
  readonly counters = new Map<string, string>();
  readonly rules: string[] = [];
  readonly phrases: string[] = [];
  readonly goals: string[] = [];

  constructor(readonly conversion: Conversion) {}

  counter(wanted: string, most = 1): string {
    const name = this.conversion.freeName(toKey(wanted));
    this.counters.set(name, `define counter ${name} starts 0 between 0 and ${most}`);
    return name;
  }

  phrase(wanted: string, text: string): string {
    const key = this.conversion.freeName(wanted);
    // A brace in a title is only text, where in a phrase it would begin a marker.
    this.phrases.push(`  ${key}:`, `    ${text.replaceAll('{', '(').replaceAll('}', ')')}`);
    return key;
  }

  rule(condition: string, body: readonly string[], once = true): void {
    const head = `on every turn while ${condition}${once ? ', once' : ''}`;
    this.rules.push(head, ...body.map((line) => line && `  ${line}`), 'end on', '');
  }

  /** The counter of an arc's finished chapters. */
  progress(arc: Node): string {
    return this.counter(`${holeText(arc, 'name')!.replace(/^the /i, '')} chapters`, childrenOf(arc, 'chapter').length);
  }

  isCurrent(chapter: Node): string {
    const [counter, index] = [
      this.progress(chapter.parent!),
      childrenOf(chapter.parent, 'chapter').findIndex((other) => other === chapter),
    ];
    return `${index > 0 ? `${counter} is at least ${index} and ` : ''}${counter} is at most ${index}`;
  }
}

function lowerConditions(lowering: Lowering): void {
  const { conversion } = lowering;
  const chapters = conversion.find('chapter');
  const lower = (node: Node): string => {
    if (node.form === 'visited') {
      const room = conversion.model.references.find((found) => found.node === node)!.symbol;
      const [counter, isIn] = [toKey(`visited ${room.name}`), `the player is in ${holeText(room.node, 'name')}`];
      if (!lowering.counters.has(conversion.freeName(counter)))
        lowering.rule(isIn, [`raise ${lowering.counter(counter)} by 1`]);
      return `(${lowering.counter(counter)} is at least 1 or ${isIn})`;
    }
    const chapter = chapters.find((found) => holeText(found, 'key') === holeText(node, 'chapter'))!;
    const [counter, index] = [
      lowering.progress(chapter.parent!),
      childrenOf(chapter.parent, 'chapter').findIndex((other) => other === chapter),
    ];
    if (holeText(node, 'status') === 'done')
      return `${counter} is ${node.holes.not ? 'at most' : 'more than'} ${index}`;
    return node.holes.not
      ? `(${counter} is less than ${index} or ${counter} is more than ${index})`
      : `(${lowering.isCurrent(chapter)})`;
  };
  conversion.apply(conversion.find('visited', 'arc-chapter').map((node) => replace(node.span, lower(node))));
}

/** Chord cannot test the score, so a counter follows it, raised once for each score. */
function shadowScore(lowering: Lowering): void {
  const { conversion } = lowering;
  if (!conversion.find('ask-count').some((ask) => holeText(ask, 'what') === 'the score')) return;
  const { references, draft } = conversion.model;
  const shadow = lowering.counter('score so far', MOST);
  conversion.apply(
    references.flatMap(({ symbol, node }) => {
      if (symbol.kind !== 'score' || node.form !== 'award') return [];
      const earned = lowering.counter(`earned ${symbol.owner?.name ?? ''} ${symbol.name}`);
      const when = node.holes.when && conversion.text(node.holes.when);
      return conversion.addAfter(node, [
        `raise ${shadow} by ${draft.scores[symbol.index]!.worth} when ${earned} is at most 0${when ? ` and (${when})` : ''}`,
        `raise ${earned} by 1${when ? ` when ${when}` : ''}`,
      ]);
    }),
  );
}

/** The condition under which a step is met. A question that counts things gets a rule that keeps its tally. */
function questionOf(lowering: Lowering, step: Node, name: string, isOpen: string): string {
  const { conversion } = lowering;
  const ask = childrenOf(step, 'ask-when', 'ask-count', 'ask-any', 'ask-all')[0]!;
  const [what, need] = [holeText(ask, 'what'), holeText(ask, 'need')];
  const listed = childrenOf(ask, 'listed-condition').map((line) => conversion.text(line));
  if (ask.form === 'ask-when') return conversion.text(ask.holes.condition!);
  if (ask.form === 'ask-all') return allOf(listed);
  if (what === 'the score') return `${lowering.counter('score so far', MOST)} is at least ${need}`;
  if (what && !conversion.model.draft.conditions.some((condition) => condition.name === what))
    return `${what} is at least ${need}`;
  const tally = lowering.counter(`${name} tally`, Number(need));
  const counting = what
    ? [`each ${what}`, `  raise ${tally} by 1`, 'end each']
    : listed.map((condition) => `raise ${tally} by 1 when ${condition}`);
  lowering.rule(isOpen, [`lower ${tally} by ${need}`, ...counting], false);
  return `${tally} is at least ${need}`;
}

function lowerChapter(lowering: Lowering, chapter: Node, next: Node | undefined): void {
  const titleOf = (node: Node): string => holeText(node, 'title') ?? holeText(node, 'key')!;
  const [key, isOpen] = [holeText(chapter, 'key')!, lowering.isCurrent(chapter)];
  const begins = (node: Node): string =>
    `phrase ${lowering.phrase(`${holeText(node, 'key')}-begins`, `New chapter: ${titleOf(node)}. Type GOALS to see what it asks.`)}`;
  if (childOf(chapter.parent, 'chapter') === chapter) lowering.rule(isOpen, [begins(chapter)]);
  const ticks = childrenOf(chapter, 'step').map((step) => {
    const name = `${key}-${holeText(step, 'key')}`;
    const met = lowering.counter(`${name} met`);
    const question = questionOf(lowering, step, name, isOpen);
    lowering.rule(allOf([isOpen, question]), [
      `raise ${met} by 1`,
      `phrase ${lowering.phrase(`${name}-done`, `Done: ${titleOf(step)}.`)}`,
    ]);
    const goal = lowering.phrase(`${name}-goal`, `To do: ${titleOf(step)}.`);
    lowering.goals.push(`  phrase ${goal} when ${isOpen} and ${met} is at most 0`);
    return `${met} is at least 1`;
  });
  lowering.rule(ticks.join(' and '), [
    `raise ${lowering.progress(chapter.parent!)} by 1`,
    `phrase ${lowering.phrase(`${key}-complete`, `Chapter complete: ${titleOf(chapter)}.`)}`,
    ...(childOf(chapter, 'completion')?.children ?? []).flatMap((line) => lowering.conversion.linesOf(line)),
    ...(next ? [begins(next)] : []),
  ]);
}

/** Arcs are checked after everything else in a turn. In 3.3 the player's rules run last if that block stands last. */
function placeRules({ conversion, rules }: Lowering): void {
  const { model } = conversion;
  const player = model.dialect === '3.3' ? model.sites[model.draft.entities[model.draft.player]!.site] : undefined;
  const lines = rules.slice(0, -1);
  if (player?.form === 'create') {
    const block = `${conversion.text(player)}\n\n${conversion.indented(lines, childIndent(conversion, player))}`;
    const last = model.declarations.findLast(({ form }) => form === 'create')!;
    return conversion.apply(
      last === player
        ? [replace(player.span, block)]
        : [removeLines(conversion, player), insertTopText(conversion, block, last)],
    );
  }
  const header = model.header!;
  const block = conversion.indented(lines, childIndent(conversion, header));
  conversion.apply([insertText(conversion, header, 'every-turn', block, header.children.length)]);
  if (conversion.find('every-turn').some(({ parent }) => parent?.form !== 'story'))
    conversion.note('differs', 'A step that a thing’s every-turn rule meets ticks one turn later.');
}

export function lowerArcs(conversion: Conversion): void {
  const lowering = new Lowering(conversion);
  const isArcLine = (node: Node): boolean =>
    node.form === 'use' ? holeText(node, 'extension') === 'arcs' : holeText(node, 'key')!.startsWith('arc-');
  if (!conversion.find('use').some(isArcLine)) return;
  lowerConditions(lowering);
  shadowScore(lowering);
  const arcs = conversion.find('define-arc');
  for (const arc of arcs)
    childrenOf(arc, 'chapter').forEach((chapter, at, all) => lowerChapter(lowering, chapter, all[at + 1]));
  const overrides = conversion.find('override-message', 'message-entry').filter(isArcLine);
  for (const node of overrides) conversion.note('lost', `${conversion.cite(node)} has nothing left to override.`, node);
  const blocks = [[...lowering.counters.values()]];
  if (arcs.length > 0) {
    const action = conversion.freeName('listing-goals');
    blocks.push([`define action ${action}`, '  grammar', '    goals', ...lowering.goals]);
    blocks.push(['define phrases en-US', ...lowering.phrases]);
    const names = arcs.map((arc) => `“${symbolOf(conversion.model, arc)!.name}”`).join(', ');
    conversion.note(
      'differs',
      `The arc ${names} is now counters and rules, for one player. GOALS takes a turn.`,
      arcs[0],
    );
  }
  if (arcs.length > 1) conversion.note('differs', 'A step that waits on a later arc ticks one turn later.', arcs[1]);
  const gone: Edit[] = [...arcs, ...overrides, ...conversion.find('use').filter(isArcLine)].map((node) =>
    removeLines(conversion, node),
  );
  conversion.apply(outermost(gone));
  const added = blocks.filter((block) => block.length > 0).map((block) => conversion.indented(block));
  if (added.length > 0) conversion.apply([insertTopText(conversion, added.join('\n\n'))]);
  if (lowering.rules.length > 0) placeRules(lowering);
}
