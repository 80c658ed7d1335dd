import { addEntity } from './add-entity';
import { addExit } from './add-exit';
import { addLine } from './add-line';
import { addRank } from './add-rank';
import { addStates } from './add-states';
import { addTerm } from './add-term';
import { addVariant } from './add-variant';
import { applyFix } from './apply-fix';
import { awardScore } from './award-score';
import { connectRooms } from './connect-rooms';
import { duplicate } from './duplicate';
import { editLine } from './edit-line';
import { insertMarker } from './insert-marker';
import { moveBeside } from './move-beside';
import { moveLine } from './move-line';
import { moveScore } from './move-score';
import { paste } from './paste';
import { placeThing } from './place-thing';
import { removeExit } from './remove-exit';
import { removeNodes } from './remove-nodes';
import { rename } from './rename';
import { replaceLine } from './replace-line';
import { setDoor } from './set-door';
import { setHeaderField } from './set-header-field';
import { setKind } from './set-kind';
import { setList } from './set-list';
import { setTermSetting } from './set-term-setting';
import { turnExit } from './turn-exit';
import { writeText } from './write-text';

/** Every gesture, by the name that an intent gives it. Each needs its cases in `tests/editing`. */
export const GESTURES = {
  addEntity,
  addExit,
  addLine,
  addRank,
  addStates,
  addTerm,
  addVariant,
  applyFix,
  awardScore,
  connectRooms,
  duplicate,
  editLine,
  insertMarker,
  moveBeside,
  moveLine,
  moveScore,
  paste,
  placeThing,
  removeExit,
  removeNodes,
  rename,
  replaceLine,
  setDoor,
  setHeaderField,
  setKind,
  setList,
  setTermSetting,
  turnExit,
  writeText,
};
