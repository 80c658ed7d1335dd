import pg from 'pg';
import type { Database } from './database';

export function openPostgres(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000, query_timeout: 60_000 });
  // An idle connection that is lost is only replaced. The next query tells whether the database has gone.
  pool.on('error', () => undefined);
  return {
    query: async (sql, parameters = []) => (await pool.query(sql, [...parameters])).rows,
    close: () => pool.end(),
  };
}
