import { about } from './about';
import { again } from './again';
import { answering } from './answering';
import { asking } from './asking';
import { attacking } from './attacking';
import { breaking } from './breaking';
import { CHORD_4_ACTIONS } from './chord-4-list';
import { climbing } from './climbing';
import { closing } from './closing';
import { consulting } from './consulting';
import { cutting } from './cutting';
import { digging } from './digging';
import { drinking } from './drinking';
import { dropping } from './dropping';
import { eating } from './eating';
import { entering } from './entering';
import { examining } from './examining';
import { exiting } from './exiting';
import { giving } from './giving';
import { goals } from './goals';
import { going } from './going';
import { help } from './help';
import { hiding } from './hiding';
import { inserting } from './inserting';
import { inventory } from './inventory';
import { jumping } from './jumping';
import { kissing } from './kissing';
import { listening } from './listening';
import { locking } from './locking';
import { looking } from './looking';
import { lowering } from './lowering';
import { opening } from './opening';
import { pulling } from './pulling';
import { pushing } from './pushing';
import { putting } from './putting';
import { quitting } from './quitting';
import { raising } from './raising';
import { reading } from './reading';
import { removing } from './removing';
import { restarting } from './restarting';
import { restoring } from './restoring';
import { revealing } from './revealing';
import { saving } from './saving';
import { sayingGoodbye } from './saying-goodbye';
import { sayingNo } from './saying-no';
import { sayingSorry } from './saying-sorry';
import { sayingYes } from './saying-yes';
import { scoring } from './scoring';
import { searching } from './searching';
import { showing } from './showing';
import { sleeping } from './sleeping';
import { smelling } from './smelling';
import { switchingOff } from './switching-off';
import { switchingOn } from './switching-on';
import { taking } from './taking';
import { takingOff } from './taking-off';
import { talking } from './talking';
import { telling } from './telling';
import { throwing } from './throwing';
import { touching } from './touching';
import { turning } from './turning';
import { undoing } from './undoing';
import { unlocking } from './unlocking';
import { version } from './version';
import { waiting } from './waiting';
import { waking } from './waking';
import { waving } from './waving';
import { wearing } from './wearing';

/**
 * Every stock action. When two patterns fit a command equally well the earlier one wins, so `take the item off` must
 * come before `take up the item`, and exiting's `go out` before going's `go the direction`.
 */
export const ACTION_LIST = [
  looking,
  examining,
  searching,
  dropping,
  wearing,
  takingOff,
  taking,
  eating,
  drinking,
  inserting,
  putting,
  reading,
  inventory,
  opening,
  closing,
  switchingOn,
  switchingOff,
  pushing,
  pulling,
  lowering,
  raising,
  waiting,
  saving,
  restoring,
  restarting,
  sleeping,
  quitting,
  undoing,
  scoring,
  version,
  help,
  about,
  giving,
  showing,
  throwing,
  removing,
  unlocking,
  locking,
  cutting,
  attacking,
  digging,
  consulting,
  telling,
  asking,
  talking,
  exiting,
  going,
  listening,
  turning,
  touching,
  smelling,
  entering,
  climbing,
  again,
  hiding,
  revealing,
  goals,
  kissing,
  waving,
  jumping,
  waking,
  sayingYes,
  sayingNo,
  sayingSorry,
  sayingGoodbye,
  answering,
  breaking,
  ...CHORD_4_ACTIONS,
] as const;
