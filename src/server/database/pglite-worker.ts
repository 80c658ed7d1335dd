import { PGlite, types } from '@electric-sql/pglite';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { fsyncSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';

// PGlite works without pause, so it has a thread of its own, which can also be replaced when it gives up.

const SMALL_CACHE = 'shared_buffers=16MB';
const SETTINGS = [SMALL_CACHE, 'max_wal_size=128MB', 'wal_sync_method=fsync'];

let opened: PGlite | undefined;

/** Its file system takes `fsync` for done, which would leave a commit at the mercy of a power cut. */
async function flushToDisk(database: PGlite): Promise<void> {
  const { rows } = await database.query<{ data_directory: string }>('show data_directory');
  const { node } = database.Module.FS.lookupPath(rows[0]?.data_directory ?? '', {});
  const fsync = ({ nfd }: { nfd?: number }): number => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  Object.assign((node as unknown as { stream_ops: object }).stream_ops, { fsync });
}

const embedded = {
  async open(folder: string): Promise<void> {
    opened = await PGlite.create(folder, {
      startParams: [
        ...PGlite.defaultStartParams.filter((word) => word !== '-F'),
        ...SETTINGS.flatMap((one) => ['-c', one]),
      ],
      initDbStartParams: ['-c', SMALL_CACHE],
      // Its own take seconds over a sound.
      serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
      parsers: { [types.BYTEA]: (text: string) => new Uint8Array(Buffer.from(text.slice(2), 'hex')) },
    });
    await flushToDisk(opened);
  },
  query: async (sql: string, parameters: readonly unknown[]): Promise<unknown[]> =>
    (await opened?.query(sql, [...parameters]))?.rows ?? [],
  close: async (): Promise<void> => opened?.close(),
};

export type EmbeddedDatabase = typeof embedded;

if (parentPort) expose(embedded, nodeEndpoint(parentPort));
