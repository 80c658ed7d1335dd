import { arcsOf } from '../../runtime/status';
import type { QueryContext } from '../../service/context';
import type { ArcGoals } from '../arc-goals';

/** The arcs as the designer's seat sees them, without their conditions and statements. */
export function playGoals(context: QueryContext): ArcGoals[] | undefined {
  const playing = context.playing();
  if (!playing) return undefined;
  return arcsOf(playing.world).map(({ arc, index, chapter, steps }) => ({
    arc: { name: arc.name, chapters: arc.chapters.map(({ key, title }) => ({ key, title })) },
    index,
    chapter: chapter && { title: chapter.title, steps: chapter.steps.map(({ pool }) => ({ pool })) },
    steps,
  }));
}
