import { exitRows, MOST_GROUPED_ROOMS, namesInGroup } from '../syntax/room-groups';
import { childrenOf } from '../syntax/tree';
import type { Analysis } from './analysis';

export function checkRoomGroups(analysis: Analysis): void {
  for (const region of analysis.declarationsOf('create')) {
    if (!region.children.some(({ form }) => form === 'room-group' || form === 'exit-table')) continue;
    const groups = childrenOf(region, 'room-group');
    for (const group of groups.filter((node) => namesInGroup(node).length === 0))
      analysis.error(
        'bad-room-group',
        `Write a name and a rising range of at most ${MOST_GROUPED_ROOMS} rooms, as in “rooms Dune 1 to 4”.`,
        group.head,
      );
    const rows = childrenOf(region, 'exit-table').flatMap((table) => childrenOf(table, 'exit-row'));
    const known = new Set(
      rows.length > 0 ? groups.flatMap(namesInGroup).flatMap((name) => exitRows(region, name)) : [],
    );
    for (const row of rows.filter((node) => !known.has(node)))
      analysis.error(
        'unknown-grouped-room',
        'This row does not name a room from one of this region’s groups.',
        row.head,
      );
  }
}
