/** How long after the work a field may take to appear. */
const GRACE_MS = 150;

function handOver(typed: string, field: HTMLInputElement | HTMLTextAreaElement): void {
  const [line = '', ...rest] = typed.split('\n');
  const isLine = field instanceof HTMLInputElement;
  // Only this way of inserting tells React, and keeps the caret.
  document.execCommand('insertText', false, isLine ? line : typed);
  if (!isLine || rest.length === 0) return;
  const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
  setTimeout(() => field.dispatchEvent(enter) && field.form?.requestSubmit());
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
  catcher.addEventListener('blur', ({ relatedTarget: next }) =>
    // A field may select its text as it is focused.
    queueMicrotask(() => {
      catcher.remove();
      const isField = next instanceof HTMLInputElement || next instanceof HTMLTextAreaElement;
      if (isField && next !== before && catcher.value !== '') handOver(catcher.value, next);
    }),
  );
  try {
    return await work;
  } finally {
    setTimeout(() => {
      if (document.activeElement !== catcher) return;
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
      catcher.blur();
    }, GRACE_MS);
  }
}
