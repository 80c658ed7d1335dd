import { toKey } from '../compiler/text/names';
import type { Dialect } from '../language/dialect';

/** The smallest valid story that reads as this dialect. */
export function newStoryText(title: string, dialect: Dialect = '3.3'): string {
  const name = title.replace(/\s+/g, ' ').trim() || 'Untitled';
  const header = `story\n  title: ${name}\n  authors:\n    Anonymous\n  id: ${toKey(name) || 'story'}\n  story-version: 0.1.0\n`;
  const room = 'create the First Room\n  a room\n\n  A bare room, waiting for its story.\n';
  const player =
    dialect === '3.3'
      ? 'create the player\n  starts in the First Room\n'
      : `create Alex\n  a person, playable\n  starts in the First Room\n\nbefore the game starts\n  change the player to Alex\nend before\n`;
  const marks = {
    '3.3': [],
    '3.6': ['create the pebble\n  in the First Room\n'],
    '4.1': ['create the pebble\n  a thing\n  in the First Room\n'],
    '4.2': ['create the pebble\n  a thing, singular\n  in the First Room\n'],
  }[dialect];
  return [header, room, ...marks, player].join('\n');
}
