import type { Model } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import { neededBlocks } from './copy-needs';
import { pageOf } from './drafting';
import { branchedSteps, stepsText } from './flow/copying';
import { textAtMargin } from './inserting';

/** A comment, which parts what was copied from the declarations that it needs. */
const NEEDS_HEADING = '## What the lines above need';

function isWithinAny(nodes: ReadonlySet<Node>, { parent }: Node): boolean {
  return parent !== undefined && (nodes.has(parent) || isWithinAny(nodes, parent));
}

/** The whole lines among `nodes`, each once, the doors between the rooms among them, and all that their people say. */
function copiedNodes({ draft, sites, topicOwners }: Model, nodes: readonly Node[]): Node[] {
  const chosen = new Set(nodes.filter(({ inline }) => !inline));
  const blockOf = (id: number): Node | undefined => sites[draft.entities[id]?.site ?? -1];
  for (const { sides, site } of draft.entities) {
    const door = sites[site];
    if (door && sides?.map(blockOf).every((room) => room && chosen.has(room))) chosen.add(door);
  }
  for (const [block, person] of topicOwners) if (chosen.has(person.node)) chosen.add(block);
  return [...chosen].filter((node) => !isWithinAny(chosen, node));
}

/** Some nodes as Chord: first the lines from within blocks, and then whole declarations. */
export function linesText(story: Compilation, nodes: readonly Node[]): string {
  const copied = copiedNodes(story.model, nodes);
  const branched = branchedSteps(story, copied);
  if (branched) return stepsText(story, branched);
  const textOf = (node: Node): string => textAtMargin(pageOf(story), node);
  const lines = copied.filter(({ parent }) => parent).map(textOf);
  const blocks = copied.filter(({ parent }) => !parent).map(textOf);
  return [lines.join('\n'), ...blocks].filter(Boolean).join('\n\n');
}

/** The clipboard holds plain Chord, so it also pastes into the source or another story. */
export function copyText(story: Compilation, nodes: readonly Node[]): string {
  const needs = neededBlocks(story, copiedNodes(story.model, nodes));
  return [linesText(story, nodes), ...(needs.length > 0 ? [NEEDS_HEADING, ...needs] : [])].join('\n\n');
}

export function readClipboard(text: string): { readonly copied: string; readonly needs: string } {
  const [copied = '', ...needs] = text.replace(/\r\n?/g, '\n').split(`\n${NEEDS_HEADING}\n`);
  return { copied: copied.trim(), needs: needs.join('\n').trim() };
}
