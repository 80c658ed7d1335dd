import { flushSync } from 'react-dom';

/** How long after the work a field may take to appear. */
const GRACE_MS = 150;

type Field = HTMLInputElement | HTMLTextAreaElement;
const isField = (it: unknown): it is Field => it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;

/** It is all done at once, so that no key that is typed meanwhile gets in between. */
function handOver(typed: string, field: Field): void {
  const [line = '', ...rest] = typed.split('\n');
  const isLine = field instanceof HTMLInputElement;
  // Only this way of inserting tells React, and keeps the caret.
  flushSync(() => document.execCommand('insertText', false, isLine ? line : typed));
  if (!isLine || rest.length === 0) return;
  const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
  flushSync(() => field.dispatchEvent(enter) && field.form?.requestSubmit());
  const [next, left] = [document.activeElement, rest.join('\n')];
  if (left !== '' && isField(next)) handOver(left, next);
}

/**
 * For work that may end by focusing a field: what is typed meanwhile is caught, and goes into that field. If none takes
 * the focus, it goes back to where it was. `typed` is what has been typed for it already.
 */
export async function withTypeAhead<T>(work: Promise<T>, typed = ''): Promise<T> {
  const before = document.activeElement;
  const catcher = Object.assign(document.createElement('textarea'), {
    className: 'visually-hidden',
    ariaLabel: 'Type ahead',
    value: typed,
  });
  document.body.append(catcher);
  catcher.focus({ preventScroll: true });
  const waiting = new AbortController();
  // Tab or a click may take the focus away before the field has come, and the words still wait for it.
  const onFocus = ({ target }: FocusEvent): void => {
    if (!isField(target) || target === catcher) return;
    waiting.abort();
    // A field may select its text as it is focused.
    queueMicrotask(() => {
      catcher.remove();
      if (target !== before && catcher.value !== '') handOver(catcher.value, target);
    });
  };
  document.addEventListener('focusin', onFocus, { signal: waiting.signal });
  catcher.addEventListener('keydown', (event) => event.key === 'Tab' && event.preventDefault());
  try {
    return await work;
  } finally {
    setTimeout(() => {
      waiting.abort();
      if (document.activeElement === catcher && before instanceof HTMLElement) before.focus({ preventScroll: true });
      catcher.remove();
    }, GRACE_MS);
  }
}
