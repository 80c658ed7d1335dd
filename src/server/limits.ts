import { TokenBucket } from 'limiter';
import { MB } from '../storage/limits';

export const TEAM_LIMITS = {
  messageBytes: 8 * MB,
  /** Of a presence, and of all that a socket sends before its link is checked. */
  smallMessageBytes: 256 * 1024,
  /** A project's text, layout and settings, as Yjs holds them. */
  documentBytes: 16 * MB,
  fileBytes: 32 * MB,
  /** All of a project's other files. */
  filesBytes: 200 * MB,
  files: 5000,
  links: 200,
  connections: 1000,
  connectionsToDocument: 100,
  /** For each socket, and for each link's requests. Ten seconds' worth may come at once. */
  perSecond: 200,
  secondsToShowLink: 10,
};

export type TeamLimits = Readonly<typeof TEAM_LIMITS>;

/** Says of each call whether it is within the rate. */
export function pacer({ perSecond }: TeamLimits): () => boolean {
  const bucket = new TokenBucket({ bucketSize: perSecond * 10, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = bucket.bucketSize;
  return () => bucket.tryRemoveTokens(1);
}
