import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { hasDirection } from '../../../language/dialect';
import { type Direction, OPPOSITES } from '../../../language/words';
import type { Entity, Exit } from '../../../compiler/program/entity';
import { insertChild, removeLines, setHoles } from '../../../compiler/syntax/placing';
import { childrenOf, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import type { Change } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { anyOf, negation } from '../condition-text';
import { dropping, withOwnerNamed } from '../edits';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Exits, and the lines that block them. */

interface Link {
  readonly room: Entity;
  readonly exit: Exit;
  readonly far: Entity;
  /** The far room's exit in the opposite direction, wherever it leads. */
  readonly back: Exit | undefined;
}

function linkOf(view: StoryView, line: Node): Link | undefined {
  const { draft, sites } = view.model;
  const room = entityMadeBy(view.model, line.parent);
  const exit = room?.exits.find(({ site, inferred }) => sites[site] === line && !inferred);
  const far = exit && draft.entities[exit.to];
  return (
    room &&
    exit &&
    far && { room, exit, far, back: far.exits.find(({ direction }) => direction === OPPOSITES[exit.direction]) }
  );
}

/** The line that blocks a direction some of the time. Sharpee has room for no second one. */
function partialBlock(view: StoryView, room: Entity, direction: Direction): Node | undefined {
  const barriers = room.barriers.filter((barrier) => barrier.direction === direction);
  const blocked = barriers.every((barrier) => barrier.while)
    ? barriers.find(({ kind }) => kind === 'blocked')
    : undefined;
  return blocked && view.model.sites[blocked.site];
}

/** A repair that closes ways off, with its cost where one of them has a “blocked” line already. */
function closing(
  view: StoryView,
  does: string,
  ways: readonly [Entity, Direction][],
  change: Repair['change'],
): Repair {
  const [line] = ways.flatMap(([room, direction]) => partialBlock(view, room, direction) ?? []);
  if (!line) return { does, change };
  return {
    does: `${does}, with the reply of ${view.cite(line)} where there was no way at all`,
    cost: 'differs',
    change,
  };
}

/** Makes a direction act as if it had no exit, always or while a condition holds. */
function closeOff(view: StoryView, additions: Additions, room: Entity, direction: Direction, gate?: string): Change {
  const block = view.blockOf(room);
  if (!block || room.barriers.some((barrier) => barrier.direction === direction && !barrier.while)) return [];
  const line = partialBlock(view, room, direction);
  const old = line && view.whileText(line);
  if (old) return setHoles(view, line, { while: gate ? anyOf([old, gate]) : '' });
  const holes = {
    direction,
    barrier: 'blocked',
    while: gate,
    phrase: additions.stockReply('going-no-exit-that-way', 'no-way-there'),
  };
  return [insertChild(view, block, { form: 'barrier', holes })];
}

export const newDirections: SharpeeRule = {
  code: 'sharpee-direction',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.find('exit', 'barrier'),
      (node) =>
        !node.inline &&
        !hasDirection(view.dialect, node.holes.direction.text) && {
          node,
          problem: 'Before Chord 4 no way leads “in” or “out”.',
          repair: dropping(view, node),
        },
    ),
};

export const conditionalExits: SharpeeRule = {
  code: 'sharpee-exit-while',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('exit'), (node) => {
      const gate = node.holes.while?.node;
      if (!gate || node.inline) return undefined;
      const link = linkOf(view, node);
      const closed = negation(withOwnerNamed(view, gate));
      const ways: [Entity, Direction][] = link ? [[link.room, link.exit.direction]] : [];
      if (link?.back && link.back.site === link.exit.site) ways.push([link.far, link.back.direction]);
      return {
        node,
        problem: 'In Chord 3.3 an exit takes no “while”.',
        repair: closing(view, 'blocks the way whenever the condition fails', ways, (additions) => [
          ...setHoles(view, node, { while: '' }),
          ...ways.flatMap(([room, direction]) => closeOff(view, additions, room, direction, closed)),
        ]),
      };
    }),
};

function inspectOneWay(view: StoryView, node: Node): Finding {
  const { draft, sites, declarations } = view.model;
  const link = linkOf(view, node);
  const problem = 'In Chord 3.3 every exit has a way back.';
  const plain = (): Change => setHoles(view, node, { oneWay: '' });
  if (link && !link.back) {
    const way = OPPOSITES[link.exit.direction];
    const change = (additions: Additions): Change => [...plain(), ...closeOff(view, additions, link.far, way)];
    return { node, problem, repair: closing(view, 'blocks it', [[link.far, way]], change) };
  }
  const beyond = link?.back && draft.entities[link.back.to];
  const order = (line: Node | undefined): number => (line?.parent ? declarations.indexOf(line.parent) : -1);
  // Of two lines that claim one direction from a room, the later has it.
  if (!link?.back || !beyond || beyond === link.room || order(sites[link.back.site]) > order(node))
    return { node, problem, repair: { does: 'drops the word', change: plain } };
  const does = `drops the word, so ${link.back.direction} from ${quote(link.far.name)} leads back here and not to ${quote(beyond.name)}`;
  return { node, problem, repair: { does, cost: 'differs', change: plain } };
}

export const oneWayExits: SharpeeRule = {
  code: 'sharpee-one-way',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('exit'), (node) => node.holes.oneWay && !node.inline && inspectOneWay(view, node)),
};

export const conditionalDeaths: SharpeeRule = {
  code: 'sharpee-deadly-while',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      view.find('barrier'),
      (node) =>
        node.holes.while &&
        node.holes.barrier.text === 'deadly' && {
          node,
          problem: 'In Sharpee a deadly way takes no “while”.',
          repair: dropping(view, node),
        },
    ),
};

function inspectBlocked(view: StoryView, node: ValidNode<'barrier'>): Finding | undefined {
  const lines = childrenOf(node.parent, 'barrier').filter(
    (line) => line.holes.barrier?.text === 'blocked' && line.holes.direction?.text === node.holes.direction.text,
  );
  if (lines[0] !== node || lines.length === 1) return undefined;
  const gates = lines.flatMap(({ holes }) => (holes.while ? view.text(holes.while) : []));
  const phrase = node.holes.phrase.text;
  const isSame = !node.holes.while || lines.every((line) => line.holes.phrase?.text === phrase);
  return {
    node,
    problem: 'Of the lines that block one direction, Sharpee keeps only the last.',
    repair: {
      does: `joins them into one, which always says ${quote(phrase)}`,
      cost: isSame ? undefined : 'differs',
      change: () => [
        ...setHoles(view, node, { while: gates.length === lines.length ? anyOf(gates) : '' }),
        ...lines.slice(1).map((line) => removeLines(view, line)),
      ],
    },
  };
}

export const repeatedBarriers: SharpeeRule = {
  code: 'sharpee-blocked-twice',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => findingsAmong(view.find('barrier'), (node) => inspectBlocked(view, node)),
};
