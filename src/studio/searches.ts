import { proxy, type Remote } from 'comlink';
import type { AuditReport } from '../../engine/audit/report';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Thresholds } from '../../engine/rewards/stars';
import type { Translation } from '../../engine/script/translation';
import type { PublishedPage, Publishing, Searcher, SearchSettings, Target, Way } from '../workers/audit';
import { runOnce } from '../workers/connect';

// Each search has a worker of its own, which compiles the story for itself. The first screen does without this file.

export type { PublishedPage, SearchSettings, Target };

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
  settings: SearchSettings,
  onProgress: (report: AuditReport) => void,
): Promise<AuditReport> {
  return inWorker(signal, (searcher) => searcher.audit(sources, seconds, settings, proxy(onProgress)));
}

export function searchWay({ sources, seconds, signal }: Search, target: Target, seed: number): Promise<Way> {
  return inWorker(signal, (searcher) => searcher.wayTo(sources, seconds, target, seed));
}

export function searchToPublish(
  { sources, seconds, signal }: Search,
  thresholds: Thresholds,
  translation?: Translation,
): Promise<AuditReport> {
  return inWorker(signal, (searcher) => searcher.searchToPublish(sources, seconds, thresholds, translation));
}

export function makePage(sources: Sources, publishing: Publishing, signal: AbortSignal): Promise<PublishedPage> {
  return inWorker(signal, (searcher) => searcher.publish(sources, publishing));
}
