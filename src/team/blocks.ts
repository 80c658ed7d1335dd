/** A story's top-level blocks, told by their indentation alone, so that a broken story has them too. */
export function blocksIn(text: string): string[] {
  return text
    .split(/\n[^\S\n]*\n(?=\S)(?!(?:end [a-z]+|or)\s*$)/m)
    .map((block) => block.trimEnd())
    .filter(Boolean);
}

export const headingOf = (block: string): string => block.split('\n', 1).join().trim();
