import type { JSX } from 'react';
import { isError } from '../../engine/compiler/text/diagnostic';
import { useStory } from '../../src/studio/document';
import { deferred } from '../ui/deferred';
import { Chip } from '../ui/parts';
import type { BottomTab } from './contributions';

const Problems = deferred(() => import('./Problems'));

function Count(): JSX.Element {
  const { diagnostics } = useStory();
  const { length } = diagnostics.filter(({ severity }) => severity !== 'hint');
  const tone = length > 0 ? 'warning' : 'neutral';
  return <Chip tone={diagnostics.some(isError) ? 'danger' : tone}>{length}</Chip>;
}

export default { id: 'problems', label: 'Problems', order: 10, Component: Problems, Badge: Count } satisfies BottomTab;
