/** PostgreSQL, embedded or not. Each statement is a transaction, and has committed by the time that it resolves. */
export interface Database {
  query<Row = unknown>(sql: string, parameters?: readonly unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

/** Why the server cannot start, in words for whoever runs it. */
export class SetupError extends Error {}
