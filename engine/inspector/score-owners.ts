import type { StorySymbol } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import { canHold } from '../editing/can-hold';
import { ownerName } from '../graphs/naming';
import { FORMS } from '../language/forms';

export interface ScoreOwner {
  /** The story has none. */
  readonly node?: Node;
  readonly name: string;
}

export interface Ownership {
  readonly score: StorySymbol;
  readonly owner: string;
  /** Left out where they are too many to send with every answer. `scoreOwners` gives them then. */
  readonly candidates: readonly ScoreOwner[] | undefined;
}

const THE_STORY = 'the story';
const MOST_CANDIDATES = 300;

function nameOf(story: Compilation, owner: Node): string {
  const name = ownerName(story, owner);
  return owner.form === 'create' ? name : `${FORMS[owner.form].label.toLowerCase()} ${name}`;
}

export function scoreOwners({ story }: { readonly story: Compilation }): ScoreOwner[] {
  const blocks = story.model.declarations.filter((node) => node.form !== 'story' && canHold(node, 'score'));
  return [{ name: THE_STORY }, ...blocks.map((node) => ({ node, name: nameOf(story, node) }))];
}

/** Whose a score would be, were it added to this block. */
export function scoreOwnerIn(
  { story }: { readonly story: Compilation },
  { parent }: { readonly parent?: Node | 'header' },
): string {
  return typeof parent !== 'object' || parent.form === 'story' ? THE_STORY : nameOf(story, parent);
}

export function ownershipOf(story: Compilation, score: StorySymbol): Ownership {
  const candidates = scoreOwners({ story });
  return {
    score,
    owner: score.owner ? nameOf(story, score.owner.node) : THE_STORY,
    candidates: candidates.length > MOST_CANDIDATES ? undefined : candidates,
  };
}
