import type { Slot } from '../shell/contributions';
import { Button } from '../ui/parts';
import { openExport, openPublish } from './export.commands';

export default [
  { id: 'Export', place: 'actions', order: 10, Component: () => <Button onClick={openExport}>Export</Button> },
  {
    id: 'Publish',
    place: 'actions',
    order: 20,
    Component: () => (
      <Button look="primary" onClick={openPublish}>
        Publish
      </Button>
    ),
  },
] satisfies Slot[];
