import type { HoleValues } from '../compiler/syntax/print';
import type { Dialect } from '../language/dialect';
import { type FormId, FORMS } from '../language/forms';

/** What a new line's holes hold before the designer fills them in. */
export function starterHoles(dialect: Dialect, form: FormId): HoleValues {
  const defaults: Partial<Record<FormId, HoleValues>> = {
    clause: { phase: 'after', actor: dialect === '3.3' ? undefined : 'the player' },
    score: { worth: 5 },
    adjust: { way: 'raise', amount: 1 },
    barrier: { barrier: 'blocked' },
    compare: { comparison: 'at least' },
    'slot-scope': { scope: 'reachable' },
    'data-field': { type: 'number' },
    goal: { priority: 'medium' },
    knows: { marks: ['witnessed'] },
    'then-asks': { verb: 'asks' },
    select: { strategy: 'cycling' },
    phrases: { locale: 'en-US' },
    'define-phrases': { locale: 'en-US' },
    'override-messages': { locale: 'en-US' },
  };
  return defaults[form] ?? {};
}

/** Whether a new line of this form comes with a step's first condition, which only the designer can say. */
export function asksCondition(form: FormId): boolean {
  return FORMS[form].tone === 'arc' && FORMS[form].body !== undefined && FORMS[form].body !== 'statement';
}
