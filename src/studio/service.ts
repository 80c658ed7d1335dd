import type { Answer, Args, Inputs, Intent, PlainOutcome, QueryName, Reply } from '../../engine/service/protocol';

/** A project's line to its story service. Requests are taken in order. Each rejects if the service has died. */
export interface ServiceLink {
  update(inputs: Partial<Inputs>): Promise<void> | void;
  ask<Name extends QueryName>(name: Name, args: Args<Name>): Promise<Reply<Answer<Name>>>;
  perform(intent: Intent): Promise<PlainOutcome>;
  preload(): Promise<void>;
  /** It has died, and a new one is needed. */
  hasEnded?(): boolean;
}

/** Starts a service, which ends when `signal` aborts. A `StoryService` itself will do, where there is no worker. */
export type StartService = (signal: AbortSignal) => ServiceLink;
