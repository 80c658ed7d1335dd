import { type JSX, useMemo } from 'react';

/** Up to 200 lines, which is the height that the style sheet expects of a part that is out of view. */
const PART = /(?:[^\n]*\n){1,200}|[^\n]+/g;

/** The text is in parts, so that the browser lays out only those in view. */
export function SourcePreview({ text }: { readonly text: string }): JSX.Element {
  const parts = useMemo(() => text.match(PART)?.map((part, at) => <span key={at}>{part}</span>), [text]);
  return (
    <pre tabIndex={0} role="region" aria-label="Exported source">
      {parts}
    </pre>
  );
}
