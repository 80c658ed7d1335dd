import type { JSX } from 'react';
import { useStore } from 'zustand';
import { useProject, useSummary } from '../studio/context';
import { Chip } from '../ui/parts';

export function ProblemsBadge(): JSX.Element {
  const { errors, warnings } = useSummary((summary) => summary);
  const isUnwinnable = useStore(
    useProject().problems,
    ({ reachability }) => errors === 0 && reachability?.findings[0]?.code === 'unwinnable',
  );
  const tone = warnings > 0 ? 'warning' : 'neutral';
  return <Chip tone={errors > 0 || isUnwinnable ? 'danger' : tone}>{errors + warnings + Number(isUnwinnable)}</Chip>;
}
