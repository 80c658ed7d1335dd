import { entityNamed } from '../../compiler/analysis/symbols';
import { setHoles } from '../../compiler/syntax/placing';
import type { Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { lastBlockOf, newEntitySpec } from '../entities';
import { exitLine, namedIn, returnLines } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { lineInsertion } from '../inserting';
import { withDefinite } from '../names';
import { renameSymbol } from '../renaming';

export interface DoorSetting {
  readonly exit: Node;
  /** As typed. An empty name takes the door out. */
  readonly name: string;
}

/** Hangs the door of that name in an exit. A name that nothing has renames the exit's door, or makes its first. */
export const setDoor: Gesture<DoorSetting> = gesture((draft, { exit: node, name }) => {
  const { model, dialect } = draft;
  const exit = exitLine(node);
  const through = (door?: string): Change =>
    [exit, ...returnLines(model, exit)].flatMap((line) => setHoles(draft, line, { door }));
  if (name.trim() === '') {
    draft.apply(through(undefined));
    return 'Take a door out';
  }
  const written = withDefinite(name, 'door');
  const [own, named] = [namedIn(model, exit, exit.holes.door), entityNamed(model, written)];
  if (own && (!named || named === own)) return renameSymbol(draft, own, name);
  if (named) draft.apply(through(written));
  else {
    const after = lastBlockOf(model, ({ kind }) => kind === 'door' || kind === 'room');
    const { line } = lineInsertion(draft, newEntitySpec(dialect, written, 'door'), { after });
    draft.apply([...through(written), line], line);
  }
  return 'Add a door';
});
