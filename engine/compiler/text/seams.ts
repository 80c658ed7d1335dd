/** Joins a marker's text to what stands before it, where the author left no space. */
export function seamFor(before: string, text: string): string {
  if (!/[^\s([“‘—–-]$/.test(before) || !/^[\p{L}\p{N}“"‘—–(]/u.test(text)) return '';
  return /^[—–(]/.test(text) || /[.,;:!?…”"]$/.test(before) ? ' ' : ', ';
}
