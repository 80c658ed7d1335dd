import type { StorySymbol } from '../../../compiler/analysis/model';
import { ownerOf, symbolsOfKind } from '../../../compiler/analysis/symbols';
import { MAX_NUMBER } from '../../../language/limits';
import { setHoles } from '../../../compiler/syntax/placing';
import { anyHoles, hasHole, type Hole, type ValidNode } from '../../../compiler/syntax/tree';
import { replace } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import { asLines, dropping, replacing } from '../edits';
import { declaredName } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** The numbers that a counter is declared with, compared with or set to. */
function valuesOf({ node, references }: StorySymbol): Hole[] {
  const lines = [node, ...references.map((reference) => reference.node)].filter(({ form }) => form !== 'adjust');
  return [...new Set(lines)]
    .map(anyHoles)
    .flatMap(({ starts, min, max, amount, value }) => [starts, min, max, amount, value])
    .flatMap((hole) => (hole && /^-?\d+$/.test(hole.text) ? hole : []));
}

function inspectRange(view: StoryView, counter: StorySymbol): Finding | undefined {
  const { node, name, references } = counter;
  const values = valuesOf(counter);
  const shift = -values.reduce((least, { text }) => Math.min(least, Number(text)), 0);
  if (shift === 0 || !hasHole(node, 'min')) return undefined;
  const starts = (view.model.draft.counters[counter.index]?.starts ?? 0) + shift;
  const isShown = references.some((found) => found.node.form === 'parameter' || found.node.form === 'setting');
  const isOwn = (hole: Hole): boolean => Object.values(node.holes).includes(hole);
  const moved = (hole: Hole | undefined): number | undefined => hole && Number(hole.text) + shift;
  const holes = { starts, min: moved(node.holes.min), max: moved(node.holes.max) };
  return {
    node,
    problem: `Sharpee has no numbers below zero, and ${quote(name)} is given one.`,
    repair: {
      does: `adds ${shift} to all its values`,
      cost: isShown ? 'differs' : undefined,
      change: () => [
        ...setHoles(view, node, holes),
        ...values.filter((hole) => !isOwn(hole)).map((hole) => replace(hole.span, String(moved(hole)))),
      ],
    },
  };
}

export const negativeNumbers: SharpeeRule = {
  code: 'sharpee-negative',
  inSharpee: 'refused',
  find: (view) => [
    ...findingsAmong(view.find('adjust'), (node) => {
      const amount = Number(node.holes.amount.text);
      const way = node.holes.way.text === 'raise' ? 'lower' : 'raise';
      return (
        amount < 0 && {
          node,
          problem: 'Sharpee has no numbers below zero.',
          repair: { does: `writes ${quote(way)}`, change: () => setHoles(view, node, { way, amount: -amount }) },
        }
      );
    }),
    ...findingsAmong(symbolsOfKind(view.model, 'counter'), (counter) => inspectRange(view, counter)),
  ],
};

function inspectCounter(view: StoryView, node: ValidNode<'compare' | 'adjust'>): Finding | undefined {
  const hole = node.holes.counter;
  if (view.symbolsIn(node, node.holes.counter, 'field').length > 0)
    return { node, problem: 'Sharpee cannot count or compare with a trait’s field.', repair: dropping(view, node) };
  const counters = view.symbolsIn(node, node.holes.counter, 'counter');
  const [counter] = counters;
  if (!counter?.owner) return undefined;
  const isBare = !/^its |['’]s? /.test(hole.text);
  const isOwn = ownerOf(view.model, node) === counter.owner;
  if (
    !isBare &&
    (isOwn || view.symbolsIn(node, node.holes.counter, 'entity').length > 0 || hole.text.startsWith('the player'))
  )
    return undefined;
  const problem = 'Sharpee needs to be told whose counter this is.';
  if (counters.length > 1) return { node, problem, repair: dropping(view, node) };
  const owner = isOwn && view.dialect === '3.3' ? 'its' : `${declaredName(counter.owner.node)}'s`;
  return { node, problem, repair: replacing(`writes ${quote(owner)}`, hole, `${owner} ${counter.name}`) };
}

export const counterOwners: SharpeeRule = {
  code: 'sharpee-counter',
  inSharpee: 'refused',
  until: '3.6',
  find: (view) => findingsAmong(view.find('compare', 'adjust'), (node) => inspectCounter(view, node)),
};

function inspectSet(view: StoryView, node: ValidNode<'set'>): Finding | undefined {
  const [symbol] = view.symbolsIn(node, node.holes.target, 'counter');
  if (!symbol) return undefined;
  const problem = 'Chord 3.3 can only raise and lower a counter.';
  const { min, max = MAX_NUMBER } = view.model.draft.counters[symbol.index] ?? {};
  const wanted = Number(node.holes.value.text);
  const { when } = node.holes;
  // The first line would spoil a condition about the counter itself.
  if (min === undefined || Number.isNaN(wanted) || when?.text.includes(symbol.name))
    return { node, problem, repair: dropping(view, node) };
  const [name, tail] = [node.holes.target.text, when ? ` when ${view.text(when)}` : ''];
  const lines = [`lower ${name} by ${max - min}${tail}`];
  if (wanted > min) lines.push(`raise ${name} by ${wanted - min}${tail}`);
  return { node, problem, repair: { does: 'empties it, then raises it', change: () => [asLines(view, node, lines)] } };
}

export const setCounters: SharpeeRule = {
  code: 'sharpee-set-counter',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => findingsAmong(view.find('set'), (node) => inspectSet(view, node)),
};
