import { all, type Atom, type Formula, partsOf } from '../../causes/reach/logic';
import { capitalize } from '../../compiler/text/names';
import { conflictAmong, type Judge } from './conflicts';
import type { Link } from './link';
import type { Maker } from './makers';

/**
 * Why a formula cannot hold. Of all the ways to it, the chain follows one that gets somewhere: where the first thing
 * that is needed can be had, and a later one cannot. So it leads to the locked gate, and not round the rooms behind it.
 */

interface Hop {
  readonly formula: Formula;
  readonly from: Hop | undefined;
  /** The way to the value before it, of which it is a need. */
  readonly maker?: Maker | undefined;
  /** The needs before it can be had. */
  readonly isProgress?: boolean;
  /** Each of these can be had, but not all together. */
  readonly conflict?: readonly Formula[];
}

type Ending = 'progress' | 'conflict' | 'lack' | 'circle';

const MOST_LINKS = 24;

/** A way to set off a statement that lacks all that another way lacks, and more, is not the one that the author meant. */
function directOnes({ holds, makersOf }: Judge, atom: Atom): readonly Maker[] {
  const wordsFor = (need: Formula): unknown => (need.kind === 'noted' ? (need.note().needs ?? need) : need);
  const ways = makersOf(atom).map((maker) => ({
    maker,
    lacks: maker.site === undefined ? [] : maker.needs.filter((need) => !holds(need)).map(wordsFor),
  }));
  const isRoundabout = ({ maker, lacks }: (typeof ways)[number]): boolean =>
    ways.some(
      (other) =>
        other.maker.site === maker.site &&
        other.lacks.length > 0 &&
        other.lacks.length < lacks.length &&
        other.lacks.every((lack) => lacks.includes(lack)),
    );
  return ways.filter((way) => !isRoundabout(way)).map(({ maker }) => maker);
}

function hopsFrom(judge: Judge, from: Hop): Hop[] {
  const [{ holds }, { formula }] = [judge, from];
  const firstLacking = (needs: readonly Formula[], maker?: Maker): Hop => {
    const at = needs.findIndex((need) => !holds(need));
    const lacking = needs[at];
    return lacking ? { formula: lacking, from, maker, isProgress: at > 0 } : { formula, from, maker, conflict: needs };
  };
  if (formula.kind === 'atom') return directOnes(judge, formula).map((maker) => firstLacking(maker.needs, maker));
  if (formula.kind === 'all') return [firstLacking(formula.parts)];
  return partsOf(formula).flatMap((part) => (holds(part) ? [] : { formula: part, from }));
}

function isTold(formula: Formula): boolean {
  if (formula.kind === 'atom') return formula.variable.words(formula.value).never !== undefined;
  return formula.kind === 'enough' || formula.kind === 'noted';
}

/** The nearest hop that gets somewhere, or else the nearest at which there is no going on. */
function nextStretch(judge: Judge, start: Hop, onChain: ReadonlySet<Formula>): [Hop, Ending] {
  const [queue, seen] = [[start], new Set([start.formula])];
  let fallback: [Hop, Ending] | undefined;
  for (const hop of queue) {
    const next = hopsFrom(judge, hop);
    const isEnd = next.every(({ formula }) => formula.kind !== 'atom' && partsOf(formula).length === 0);
    if (isEnd && hop.formula.kind === 'noted' && hop.formula.note().says) return [hop, 'lack'];
    if (isEnd && isTold(hop.formula)) fallback ??= [hop, 'lack'];
    for (const one of next) {
      if (one.conflict) return [one, 'conflict'];
      if (onChain.has(one.formula) && one.formula !== start.formula) fallback ??= [one, 'circle'];
      else if (one.isProgress && one.formula !== start.formula) return [one, 'progress'];
      else if (!seen.has(one.formula) && seen.add(one.formula)) queue.push(one);
    }
  }
  const told = queue.filter(({ formula }) => isTold(formula));
  return fallback ?? [told.find(({ formula }) => formula.kind === 'atom') ?? told[0] ?? start, 'lack'];
}

function pathTo(last: Hop): Hop[] {
  const path: Hop[] = [];
  for (let hop: Hop | undefined = last; hop; hop = hop.from) path.push(hop);
  return path.reverse();
}

function lastWord(formula: Formula): Link[] {
  if (formula.kind === 'enough') {
    const most = formula.weights.reduce((sum, weight) => sum + weight, 0);
    return [{ message: `All that there is to count comes to ${most}.` }];
  }
  const { never, site } = formula.kind === 'atom' ? formula.variable.words(formula.value) : {};
  if (never) return [{ message: never, site }];
  return formula.kind === 'noted' && formula.note().says ? [] : [{ message: 'Nothing brings that about.' }];
}

/** The sentences of a path. A run of steps through one variable, as from room to room, is told by its last. */
function linksAlong(judge: Judge, path: readonly Hop[]): Link[] {
  const links: Link[] = [];
  const makers = path.flatMap(({ maker }) => maker ?? []);
  const chainGiven = (kept: Formula, wanted: Formula): Link[] =>
    judge.isConditional
      ? []
      : chainFor({ ...judge, isConditional: true, holds: (part) => judge.holds(all([kept, part])) }, wanted);
  let [subject, isSaid] = ['That', false];
  for (const { formula, maker, conflict } of path) {
    if (maker) {
      const { variable, value } = maker.atom;
      const [before, after] = [-1, 1].map((step) => makers[makers.indexOf(maker) + step]?.atom);
      const { comes, place, site } = variable.words(value);
      if (after?.variable === variable) {
        const last = makers.findLast(({ atom }) => atom.variable === variable)?.atom.value ?? value;
        const beyond = variable.words(last).place;
        if (place && beyond && before?.variable !== variable)
          links.push({ message: `${capitalize(place)} lies beyond ${beyond}.`, site });
        continue;
      }
      const isStorys = maker.site !== undefined && comes !== undefined;
      if (isStorys) links.push({ message: `${comes} ${maker.how()}.`, site: maker.site });
      isSaid = isStorys && maker.isWhollyTold;
      subject = isStorys ? 'That' : capitalize(maker.step.doing());
    }
    if (conflict) return [...links, ...conflictAmong(judge, conflict, subject, maker, chainGiven)];
    const { needs, says, site, remedy } = formula.kind === 'noted' ? formula.note() : {};
    const message = says ?? (needs && `${subject} needs ${needs}.`);
    if (!message) continue;
    if (!isSaid || says || remedy) links.push({ message, site, remedy });
    [subject, isSaid] = ['That', false];
  }
  return links;
}

export function chainFor(judge: Judge, goal: Formula): Link[] {
  const onChain = new Set<Formula>();
  let [last, ending]: [Hop, Ending] = [{ formula: goal, from: undefined }, 'progress'];
  for (let count = 0; ending === 'progress' && count < MOST_LINKS; count++) {
    for (const { formula } of pathTo(last)) onChain.add(formula);
    [last, ending] = nextStretch(judge, last, onChain);
  }
  const path = pathTo(last);
  const isRepeat = ending === 'circle' && last.formula.kind === 'noted';
  const links = linksAlong(judge, isRepeat ? path.slice(0, -1) : path);
  const closing: Link[] =
    ending === 'circle' ? [{ message: 'So each waits for the other, and none can come first.' }] : [];
  let site: Link['site'];
  return [...links, ...closing, ...(ending === 'lack' ? lastWord(last.formula) : [])].map((link) => ({
    ...link,
    site: (site = link.site ?? site),
  }));
}
