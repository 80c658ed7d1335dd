import { MessageSquare } from 'lucide-react';
import type { CSSProperties, JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { commentsOf, countIn, showNext, type Thread } from '../../src/studio/comments';
import { useProject } from '../studio/context';

interface Props {
  readonly threads: readonly Thread[];
  readonly on: string;
  readonly style?: CSSProperties;
}

/** Counts the comments on something, and leads to each of its threads in turn. */
export function Bubble({ threads, on, style }: Props): JSX.Element {
  const [project, count] = [useProject(), countIn(threads)];
  return (
    <button
      type="button"
      className="comment-bubble nopan nodrag nokey"
      style={style}
      aria-label={`${counted(count, 'comment')} on ${on}`}
      title={threads[0]?.messages[0].text.slice(0, 200)}
      onClick={(event) => {
        event.stopPropagation();
        showNext(commentsOf(project), threads);
      }}
    >
      <MessageSquare size={12} aria-hidden />
      {count}
    </button>
  );
}
