import { proxy, type Remote } from 'comlink';
import type { Answer, AuditReport } from '../../engine/audit/report';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Thresholds } from '../../engine/rewards/stars';
import type { PublishedPage, Publishing, Searcher } from '../workers/audit';
import { runOnce } from '../workers/connect';

// Each search has a worker of its own, which compiles the story for itself. The first screen does without this file.

interface Search {
  /** The text of a valid revision. */
  readonly sources: Sources;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

function inWorker<T>(signal: AbortSignal, work: (searcher: Remote<Searcher>) => Promise<T>): Promise<T> {
  return runOnce(new Worker(new URL('../workers/audit.ts', import.meta.url), { type: 'module' }), signal, work);
}

export function searchStory(
  { sources, seconds, signal }: Search,
  thresholds: Thresholds,
  onProgress: (report: AuditReport) => void,
): Promise<AuditReport> {
  return inWorker(signal, (searcher) => searcher.audit(sources, seconds, thresholds, proxy(onProgress)));
}

export function searchWay({ sources, seconds, signal }: Search, site: number, seed: number): Promise<Answer> {
  return inWorker(signal, (searcher) => searcher.wayTo(sources, seconds, site, seed));
}

export function makePage({ sources, seconds, signal }: Search, publishing: Publishing): Promise<PublishedPage> {
  return inWorker(signal, (searcher) => searcher.publish(sources, seconds, publishing));
}
