import type { ReactNode } from 'react';
import { Chip } from '../ui/parts';
import { useComments } from './use-comments';

export default function CommentsBadge(): ReactNode {
  const open = useComments(({ threads }) => threads.filter(({ resolved }) => !resolved).length);
  return open > 0 && <Chip tone="world">{open}</Chip>;
}
