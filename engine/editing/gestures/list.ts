import { addAlias } from './add-alias';
import { addEntity } from './add-entity';
import { addExit } from './add-exit';
import { addLine } from './add-line';
import { addMilestone } from './add-milestone';
import { addRank } from './add-rank';
import { addScenery } from './add-scenery';
import { addStates } from './add-states';
import { addStep } from './add-step';
import { addTerm } from './add-term';
import { addVariant } from './add-variant';
import { applyFix } from './apply-fix';
import { askQuestion } from './ask-question';
import { awardScore } from './award-score';
import { buildObstacle } from './build-obstacle';
import { connectRooms } from './connect-rooms';
import { duplicate } from './duplicate';
import { editLine } from './edit-line';
import { extendMilestone } from './extend-milestone';
import { insertMarker } from './insert-marker';
import { lockWith } from './lock-with';
import { moveBeside } from './move-beside';
import { moveLine } from './move-line';
import { moveScore } from './move-score';
import { moveStep } from './move-step';
import { paste } from './paste';
import { placeThing } from './place-thing';
import { rejoin } from './rejoin';
import { removeExit } from './remove-exit';
import { removeNodes } from './remove-nodes';
import { removeObstacle } from './remove-obstacle';
import { rename } from './rename';
import { replaceLine } from './replace-line';
import { rewriteScript } from './rewrite-script';
import { setChapter } from './set-chapter';
import { setCondition } from './set-condition';
import { setDoor } from './set-door';
import { setHeaderField } from './set-header-field';
import { setKind } from './set-kind';
import { setList } from './set-list';
import { setPatrol } from './set-patrol';
import { setTermSetting } from './set-term-setting';
import { type IntentOf, together } from './together';
import { turnExit } from './turn-exit';
import { writeText } from './write-text';

const SINGLE_GESTURES = {
  addAlias,
  addEntity,
  addExit,
  addLine,
  addMilestone,
  addRank,
  addScenery,
  addStates,
  addStep,
  addTerm,
  addVariant,
  applyFix,
  askQuestion,
  awardScore,
  buildObstacle,
  connectRooms,
  duplicate,
  editLine,
  extendMilestone,
  insertMarker,
  lockWith,
  moveBeside,
  moveLine,
  moveScore,
  moveStep,
  paste,
  placeThing,
  rejoin,
  removeExit,
  removeNodes,
  removeObstacle,
  rename,
  replaceLine,
  rewriteScript,
  setChapter,
  setCondition,
  setDoor,
  setHeaderField,
  setKind,
  setList,
  setPatrol,
  setTermSetting,
  turnExit,
  writeText,
};

/** An intent as the service has it, with its nodes and symbols. */
export type SingleIntent = IntentOf<typeof SINGLE_GESTURES>;

/** Every gesture, by the name that an intent gives it. Each needs its cases in `tests/editing`. */
export const GESTURES = { ...SINGLE_GESTURES, together: together(SINGLE_GESTURES) };
