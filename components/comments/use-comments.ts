import './comments.css';
import { useStore } from 'zustand';
import { commentsOf, type CommentsState } from '../../src/studio/comments';
import { useProject } from '../studio/context';

export function useComments<T>(selector: (state: CommentsState) => T): T {
  return useStore(commentsOf(useProject()), selector);
}
