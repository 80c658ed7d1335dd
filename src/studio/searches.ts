import { proxy, type Remote } from 'comlink';
import type { AuditOptions } from '../../engine/audit/audit';
import type { Answer, AuditReport } from '../../engine/audit/report';
import type { Program } from '../../engine/compiler/program/program';
import type { Searcher } from '../workers/audit';
import { runOnce } from '../workers/connect';
import { CAPABILITIES } from './play';

// Each search has a worker of its own. The first screen does without this file.

interface Search {
  readonly program: Program;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

function inWorker<T>(signal: AbortSignal, work: (searcher: Remote<Searcher>) => Promise<T>): Promise<T> {
  return runOnce(new Worker(new URL('../workers/audit.ts', import.meta.url), { type: 'module' }), signal, work);
}

export function searchStory(
  { program, seconds, signal }: Search,
  options: AuditOptions,
  onProgress?: (report: AuditReport) => void,
): Promise<AuditReport> {
  const all = { ...options, capabilities: CAPABILITIES };
  return inWorker(signal, (searcher) => searcher.audit(program, seconds, all, onProgress && proxy(onProgress)));
}

export function searchWay({ program, seconds, signal }: Search, site: number, seed: number): Promise<Answer> {
  return inWorker(signal, (searcher) => searcher.wayTo(program, site, seconds, { seed, capabilities: CAPABILITIES }));
}
