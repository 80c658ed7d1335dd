import { adopt, makeNode, type OpenNode } from './building';
import { childrenOf, type Hole, holeEntries, type Node, type ValidNode } from './tree';

export const MOST_GROUPED_ROOMS = 1000;

/** The names that `rooms Dune 1 to 4` gives, or none if its numbers make no sense. */
export function namesInGroup(group: Node): string[] {
  if (group.form !== 'room-group') return [];
  const [, stem, first] = /^(.+) (\d+)$/.exec(group.holes.first?.text ?? '') ?? [];
  const length = Number(group.holes.last?.text) - Number(first) + 1;
  if (stem === undefined || !(length <= MOST_GROUPED_ROOMS)) return [];
  return Array.from({ length }, (_, at) => `the ${stem.replace(/^the /i, '')} ${Number(first) + at}`);
}

/** The rows of a region's `exits` table that belong to one room. */
export function exitRows(region: Node, name: string): Node<'exit-row'>[] {
  const bare = (text: string): string => text.toLowerCase().replace(/^the /, '');
  return childrenOf(region, 'exit-table')
    .flatMap((table) => childrenOf(table, 'exit-row'))
    .filter((row) => bare(row.holes.room?.text ?? '') === bare(name));
}

/** The rows of a region's tables that are for rooms with blocks of their own. */
export function ungroupedRows(region: Node): Node<'exit-row'>[] {
  const rows = childrenOf(region, 'exit-table').flatMap((table) => childrenOf(table, 'exit-row'));
  if (rows.length === 0) return rows;
  const names = childrenOf(region, 'room-group').flatMap(namesInGroup);
  const grouped = new Set(names.flatMap((name) => exitRows(region, name)));
  return rows.filter((row) => !grouped.has(row));
}

function copyHole(hole: Hole): Hole {
  return {
    ...hole,
    ...(hole.items && { items: hole.items.map(copyHole) }),
    ...(hole.node && { node: copy(hole.node) as ValidNode }),
  };
}

/** Each room needs its own nodes, since a rule finds its owner through its parents. */
function copy(node: Node, form: Node['form'] = node.form): Node {
  const holes = Object.fromEntries(holeEntries(node).map(([name, hole]) => [name, copyHole(hole)]));
  const made = makeNode(form, node.head, holes, node.broken);
  (made as OpenNode).spelledFor = node.spelledFor;
  adopt(
    made,
    node.children.map((child) => copy(child)),
  );
  return made;
}

/** A row as a room's own line, which is one-way if its table is. */
function asExits(row: Node<'exit-row'>): Node {
  const line = copy(row, 'exits');
  const oneWay = row.parent?.form === 'exit-table' ? row.parent.holes.oneWay : undefined;
  if (oneWay) Object.assign(line.holes, { oneWay });
  return line;
}

/** A `create` block for each room of a region's groups. Their spans point at the lines that they share. */
export function groupedRooms(region: Node<'create'>): Node[] {
  const holder = region.holes.name;
  return childrenOf(region, 'room-group').flatMap((group) => {
    const { head } = group;
    const { first } = group.holes;
    if (!first) return [];
    const word = (text: string): Hole => ({ spec: { type: 'words' }, span: first.span, text });
    return namesInGroup(group).map((name) => {
      const kind = { ...word('a room'), node: makeNode('kind', head, { kind: word('room') }) };
      const room = makeNode('create', head, { name: word(name) });
      adopt(room, [
        makeNode('composition', head, { terms: { ...word('a room'), items: [kind] } }),
        ...(holder ? [makeNode('placement', head, { relation: word('in'), holder })] : []),
        ...exitRows(region, name).map(asExits),
        ...group.children.map((child) => copy(child)),
      ]);
      return Object.assign(room, { span: group.span, grouped: true as const });
    });
  });
}
