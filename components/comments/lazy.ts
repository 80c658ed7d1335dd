import type { ComponentType } from 'react';
import type { ShownTurn } from '../../engine/playtest/transcript';
import { type LazyModule, lazyModule } from '../../src/studio/lazy';
import type { Command } from '../studio/commands';
import { lateComponent, lazyComponent } from '../ui/lazy';

// All that the first screen holds of comments.

export const withComments: LazyModule<typeof import('../../src/studio/comments')> = lazyModule(
  () => import('../../src/studio/comments'),
);

export const CommentsPanel: ComponentType = lazyComponent(() => import('./CommentsPanel'));
export const CommentsBadge: ComponentType = lateComponent(() => import('./CommentsBadge'), null);
export const TurnComments: ComponentType<{ readonly turn: ShownTurn }> = lateComponent(
  () => import('./TurnComments'),
  null,
);

export const COMMENT_COMMANDS: readonly Command[] = [
  {
    id: 'comment',
    label: 'Comment',
    group: 'Comments',
    keywords: 'remark feedback review',
    shortcut: 'Alt+C',
    whileTyping: true,
    run(project) {
      const isPlaying = document.activeElement?.matches('#play-command, .transcript, .transcript *');
      return withComments(project, (comments) =>
        isPlaying ? comments.commentOnTurn(project) : comments.commentOnSelection(project),
      );
    },
  },
  {
    id: 'comment.turn',
    label: 'Comment on the last turn',
    group: 'Comments',
    run: (project) => withComments(project, ({ commentOnTurn }) => commentOnTurn(project)),
  },
];
