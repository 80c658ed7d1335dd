import type { JSX } from 'react';
import { hasDirection } from '../../engine/language/dialect';
import { bothSides, setDoor, turnExit } from '../../engine/editing/world';
import { namedBy } from '../../engine/graphs/naming';
import { type Direction, DIRECTIONS } from '../../engine/language/words';
import { holeText } from '../../engine/compiler/syntax/tree';
import { attempt, perform } from '../../src/studio/edit';
import { reveal } from '../../src/studio/selection';
import { compose } from '../forms/compose';
import { LineEditor } from '../forms/LineEditor';
import type { InspectorProps } from '../shell/contributions';
import { Select } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Button } from '../ui/parts';

export function ExitSettings({ node, story }: InspectorProps): JSX.Element {
  const door = namedBy(story.model, node).find(({ index }) => story.model.draft.entities[index]?.kind === 'door');
  const room = node.inline ? node.parent!.parent! : node.parent!;
  return (
    <>
      <Select
        label="Direction"
        value={holeText(node, 'direction') ?? ''}
        options={DIRECTIONS.filter((way) => hasDirection(story.model.dialect, way)).map((way) => [way, way])}
        onChange={(direction) => perform(turnExit, { exit: node, direction: direction as Direction })}
      />
      <LineEditor
        node={node}
        story={story}
        hidden={['direction', 'door', ...(bothSides(story, node).length > 1 ? ['to'] : [])]}
      />
      <TextField
        label="Door"
        placeholder="None"
        value={door?.name ?? ''}
        creates="door"
        options={() =>
          story.model.draft.entities
            .filter(({ kind, sides }) => kind === 'door' && !sides)
            .map(({ name }) => ({ value: name }))
        }
        onCommit={(name) => attempt(setDoor, { exit: node, name })}
      />
      <div className="row wrap">
        {door && (
          <Button look="small" onClick={() => reveal(door, 'inspector')}>
            Lock or describe the door
          </Button>
        )}
        <Button
          look="small"
          onClick={() =>
            compose({ parent: room, forms: ['barrier'], holes: { direction: holeText(node, 'direction') } })
          }
        >
          + Block this way
        </Button>
      </div>
    </>
  );
}
