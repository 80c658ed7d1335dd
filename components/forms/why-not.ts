import { quote, series } from '../../engine/compiler/text/wording';
import { type Dialect, inRange } from '../../engine/language/dialect';
import type { Body } from '../../engine/language/form';
import { FORM_IDS, formHasRole, type FormId, FORMS } from '../../engine/language/forms';

const MOST_HOLDERS = 3;

function labelsOf(dialect: Dialect, keep: (form: FormId) => boolean): string[] {
  const forms = FORM_IDS.filter((form) => keep(form) && !FORMS[form].unplayed && inRange(dialect, FORMS[form]));
  return [...new Set(forms.map((form) => quote(FORMS[form].label)))];
}

/** Why a form is not offered within a body. There is no answer for one that is only ever part of another line. */
export function whyNot(form: FormId, dialect: Dialect, body: Body | undefined): string | undefined {
  const row = FORMS[form];
  const standsIn = (place: Body | undefined): boolean => row.in.some((context) => context === place);
  const { within } = row;
  const holders = labelsOf(dialect, (other) => (within ? formHasRole(other, within) : standsIn(FORMS[other].body)));
  if (holders.length === 0 && !standsIn('file')) return undefined;
  if (row.unplayed) return 'This is kept but not played, and is written in the source.';
  if (!inRange(dialect, row))
    return row.from && dialect < row.from
      ? `This needs Chord ${row.from}. Convert the project to it under Export.`
      : `This ended with Chord ${row.until}.`;
  if (standsIn(body) && formHasRole(form, 'refusal'))
    return 'Only an “on” rule can stop an action, and not from within a branch. An “after” rule runs once it has succeeded.';
  if (standsIn(body) && !within) return 'This has a section or command of its own.';
  return standsIn('file') && !within
    ? 'This stands by itself, in no other block.'
    : `This goes inside ${series(holders, 'or', MOST_HOLDERS)}.`;
}
