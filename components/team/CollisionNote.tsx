import { GitMerge } from 'lucide-react';
import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Problem } from '../../src/studio/problems';
import { blocksOf, recentChangesOf } from '../../src/studio/team/changes';
import { mend } from '../../src/studio/team/mend';
import { type Collision, collisionAt } from '../../src/studio/team/collisions';
import { useIsReadOnly, useProject } from '../studio/context';
import { Button } from '../ui/parts';

/** Under an error that two people's changes made: whose they were, and the repair. */
export function CollisionNote({ span }: Pick<Problem, 'span'>): JSX.Element | null {
  const [project, isReadOnly] = [useProject(), useIsReadOnly()];
  const recent = recentChangesOf(project);
  const changes = useStore(recent);
  useEffect(() => recent.watch(), [recent]);
  function find(sources: Sources): Collision | undefined {
    const place = project.revisions.follow(span);
    return place && collisionAt({ sources, blocks: blocksOf(sources), changes }, place);
  }
  const collision = find(useStore(project.document, ({ sources }) => sources));
  if (!collision) return null;
  const { says, repair } = collision;
  return (
    <div className="team-collision tone-warning">
      <GitMerge size={14} aria-hidden />
      <span className="grow">{says}</span>
      {repair && !isReadOnly && (
        <Button look="small primary" onClick={() => void mend(project, repair.title, (now) => find(now)?.repair?.edit)}>
          {repair.title}
        </Button>
      )}
    </div>
  );
}
