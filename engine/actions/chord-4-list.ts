import { askingFor } from './asking-for';
import { burning } from './burning';
import { buying } from './buying';
import { emptying } from './emptying';
import { extinguishing } from './extinguishing';
import { lighting } from './lighting';
import { lookingUnder } from './looking-under';
import { setting } from './setting';
import { settingCourse } from './setting-course';
import { steering } from './steering';
import { tying } from './tying';
import { untying } from './untying';

/** The actions that most stories before Chord 4 do not play. Their published games are built without this module. */
export const CHORD_4_ACTIONS = [
  burning,
  extinguishing,
  setting,
  buying,
  lighting,
  tying,
  untying,
  emptying,
  lookingUnder,
  askingFor,
  steering,
  settingCourse,
] as const;
