import type { JSX } from 'react';
import { useSummary } from '../studio/context';
import { Chip } from '../ui/parts';

export function ProblemsBadge(): JSX.Element {
  const { errors, warnings } = useSummary((summary) => summary);
  const tone = warnings > 0 ? 'warning' : 'neutral';
  return <Chip tone={errors > 0 ? 'danger' : tone}>{errors + warnings}</Chip>;
}
