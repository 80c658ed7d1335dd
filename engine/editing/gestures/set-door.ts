import { entityNamed } from '../../compiler/analysis/symbols';
import { setHoles } from '../../compiler/syntax/placing';
import type { Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { gesture } from '../drafting';
import { lastBlockOf, newEntitySpec } from '../entities';
import { exitLine, returnLines } from '../exits';
import type { Gesture } from '../gesture';
import { lineInsertion } from '../inserting';
import { withDefinite } from '../names';

export interface DoorSetting {
  readonly exit: Node;
  /** As typed. An empty name takes the door out. */
  readonly name: string;
}

/** Hangs a door in an exit, making it if there is none of that name. */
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
  if (entityNamed(model, written)) draft.apply(through(written));
  else {
    const after = lastBlockOf(model, ({ kind }) => kind === 'door' || kind === 'room');
    const { line } = lineInsertion(draft, newEntitySpec(dialect, written, 'door'), { after });
    draft.apply([...through(written), line], line);
  }
  return 'Add a door';
});
