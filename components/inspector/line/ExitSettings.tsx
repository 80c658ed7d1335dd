import type { JSX } from 'react';
import { wordsIn } from '../../../engine/editing/offers';
import type { ExitSettings as Exit } from '../../../engine/inspector/line-settings';
import { DIRECTIONS, OPPOSITES } from '../../../engine/language/words';
import type { Plain } from '../../../engine/service/references';
import { compose } from '../../forms/compose';
import { LineEditor } from '../../forms/LineEditor';
import { useProject, useSummary } from '../../studio/context';
import { EditButton } from '../../ui/fields';
import { Button } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { StorySelect } from '../parts/choices';
import { useReveal } from '../parts/reveal';

export function ExitSettings({ exit: settings }: { readonly exit: Plain<Exit> }): JSX.Element {
  const [project, reveal] = [useProject(), useReveal()];
  const dialect = useSummary((summary) => summary.dialect);
  const { story } = project;
  const { line, room, direction, door, isInBothRooms, backTo } = settings;
  const exit = line.node;
  return (
    <>
      {direction && (
        <StorySelect
          label="Direction"
          value={direction}
          words={wordsIn(dialect, 'direction', DIRECTIONS)}
          onChoose={(way) =>
            story.perform(
              { gesture: 'turnExit', exit, direction: backTo === undefined ? way : OPPOSITES[way] },
              { keepSelection: true },
            )
          }
        />
      )}
      {backTo !== undefined && <p>To {backTo}, which declares this way.</p>}
      <LineEditor
        line={line}
        hidden={['direction', 'door', ...(isInBothRooms || backTo !== undefined ? ['to'] : [])]}
      />
      <TextField
        label="Door"
        placeholder="None"
        value={door?.name ?? ''}
        creates="door"
        // Retyping a door's name renames it, so there is nothing to pick until it is taken out.
        options={door ? undefined : () => story.ask('doorOptions', undefined)}
        onCommit={(name) => story.attempt({ gesture: 'setDoor', exit, name })}
      />
      <div className="row wrap">
        {door && (
          <Button look="small" onClick={() => reveal(door.node)}>
            Lock or describe the door
          </Button>
        )}
        <EditButton onClick={() => compose(project, { parent: room, forms: ['barrier'], holes: { direction } })}>
          + Block this way
        </EditButton>
      </div>
    </>
  );
}
