import { MOST_GROUPED_ROOMS, namesInGroup } from '../syntax/room-groups';
import { childrenOf } from '../syntax/tree';
import type { Analysis } from './analysis';

export function checkRoomGroups(analysis: Analysis): void {
  for (const region of analysis.declarationsOf('create')) {
    const groups = childrenOf(region, 'room-group');
    for (const group of groups.filter((node) => namesInGroup(node).length === 0))
      analysis.error(
        'bad-room-group',
        `Write a name and a rising range of at most ${MOST_GROUPED_ROOMS} rooms, as in “rooms Dune 1 to 4”.`,
        group.head,
      );
  }
}
