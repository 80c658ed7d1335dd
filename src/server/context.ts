import type { Database } from './database/database';
import type { TeamLimits } from './limits';

export interface ServerContext {
  readonly database: Database;
  readonly limits: TeamLimits;
  /** Never give it a token. */
  readonly log: (line: string) => void;
}
