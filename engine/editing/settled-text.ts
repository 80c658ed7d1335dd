/** Typed text as the story will hold it. Unless it is verbatim, each paragraph flows as one line. */
export function settledText(text: string, isVerbatim: boolean): string {
  if (isVerbatim) return text.trimEnd();
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, ' '))
    .join('\n\n');
}
