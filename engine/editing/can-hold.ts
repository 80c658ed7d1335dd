import { type FormId, FORMS } from '../language/forms';

/** Whether a line of this form can stand directly within `parent`. */
export function canHold(parent: { readonly form: FormId }, form: FormId): boolean {
  const { body } = FORMS[parent.form];
  if (form === 'prose') return body === 'variants';
  if (form === 'alternative') return body === 'alternatives';
  return FORMS[form].in.some((context) => context === body);
}
