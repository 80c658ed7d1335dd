import type { Query } from '../service/context';
import { addableInside, additionPlace, holderFor, roomBeingPlayed, selectedRooms } from './addition-places';
import { doorOptions, entityOptions, hasPhrase, holeOptions, pathFault, termOptions } from './choices';
import { inspected } from './inspected';
import { commandTrial, phrasePreview, rankCrossing } from './previews';
import { scoreOwnerIn, scoreOwners } from './score-owners';

/** What the inspector and the Add dialogs ask. */
export const INSPECTOR_QUERIES = {
  addableInside,
  additionPlace,
  commandTrial,
  doorOptions,
  entityOptions,
  hasPhrase,
  holderFor,
  holeOptions,
  inspected,
  pathFault,
  phrasePreview,
  rankCrossing,
  roomBeingPlayed,
  scoreOwnerIn,
  scoreOwners,
  selectedRooms,
  termOptions,
} satisfies Record<string, Query>;
