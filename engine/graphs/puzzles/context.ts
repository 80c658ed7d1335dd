import type { Compilation } from '../../compiler/compilation';
import type { ChartControls } from '../controls/chart-control';
import type { Response } from '../controls/meaning';
import type { Charted } from './charted';

export interface ChartContext {
  readonly story: Compilation;
  readonly chart: Charted;
}

export type ChartHandler<Name extends keyof ChartControls> = (
  context: ChartContext,
  control: ChartControls[Name],
  typed: string,
) => Response;

export const GONE = 'That milestone is no longer on the chart.';
