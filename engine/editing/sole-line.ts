import { insertChild, type Page, removeLines, setHoles } from '../compiler/syntax/placing';
import type { HoleValues } from '../compiler/syntax/print';
import { childOf, type Node } from '../compiler/syntax/tree';
import type { Change } from '../compiler/text/change';
import type { FormId } from '../language/forms';

/** Sets the one line of a form that a block has, adding it if need be. With no holes, takes it away. */
export function soleLineChange(page: Page, block: Node, form: FormId, holes: HoleValues | undefined): Change {
  const line = childOf(block, form);
  if (line) return holes ? setHoles(page, line, holes) : [removeLines(page, line)];
  return holes ? [insertChild(page, block, { form, holes })] : [];
}
