import type { Context, Form } from '../form';
import { ARC_FORMS } from './arcs';
import { ACTION_FORMS, RULE_FORMS } from './behaviour';
import { CHORD_4_FORMS } from './chord4';
import { CONDITIONS, CONNECTIVES } from './conditions';
import { ENTITY_FORMS } from './entities';
import { HEADER_FORMS } from './header';
import { KEPT_FORMS } from './kept';
import { MEDIA_STATEMENTS } from './media';
import { MEDIA_FORMS, PHRASE_FORMS } from './phrases';
import { SCHEDULE_FORMS } from './schedule';
import { BLOCKS, EFFECTS, OPEN_STATEMENTS, REFUSALS } from './statements';
import { STRUCTURE_FORMS } from './structure';

// A line is the first form of its context that fits it, so the order here matters.
const TABLE = {
  ...STRUCTURE_FORMS,
  ...KEPT_FORMS,
  ...CHORD_4_FORMS,
  ...RULE_FORMS,
  ...ACTION_FORMS,
  ...PHRASE_FORMS,
  ...HEADER_FORMS,
  ...ENTITY_FORMS,
  ...SCHEDULE_FORMS,
  ...MEDIA_FORMS,
  ...ARC_FORMS,
  ...REFUSALS,
  ...EFFECTS,
  ...BLOCKS,
  ...MEDIA_STATEMENTS,
  ...OPEN_STATEMENTS,
  ...CONNECTIVES,
  ...CONDITIONS,
};

export type FormId = keyof typeof TABLE;

/** The whole language. */
export const FORMS: Readonly<Record<FormId, Form>> = TABLE;

export const FORM_IDS = Object.keys(TABLE) as readonly FormId[];

export function formsIn(context: Context): FormId[] {
  return FORM_IDS.filter((id) => FORMS[id].in.includes(context));
}
