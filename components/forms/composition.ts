import type { HoleValues } from '../../engine/compiler/syntax/print';
import type { FormId } from '../../engine/language/forms';
import type { NodeRef } from '../../engine/service/references';

/** A line that the designer is asked to fill in, and where it goes. */
export interface Composition {
  /** With several, the designer picks one first. */
  readonly forms: readonly FormId[];
  readonly holes?: HoleValues;
  /** A block, the header, or nothing for the top level. */
  readonly parent?: NodeRef | 'header';
  /** The line of that block, or the declaration, that it follows. Left out, it goes where its form usually does. */
  readonly after?: NodeRef;
  /** The line whose place it takes. */
  readonly replaces?: NodeRef;
  /** What only the story service can say. The dialog opens without waiting for it, so that no key is lost. */
  readonly correction?: Promise<Partial<Pick<Composition, 'forms' | 'parent'>> | undefined>;
}

export async function corrected({ correction, ...given }: Composition): Promise<Composition> {
  return { ...given, ...(await correction) };
}
