import Redis from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { storedContents } from '../../src/server/contents';
import { openPostgres } from '../../src/server/database/postgres';
import { compact } from '../../src/server/projects';
import { utf8 } from '../../src/storage/files';
import { eventually, sourceOf, story, typeAfter } from '../studio/browser';
import { arrive, kill, runServer, scratchFolder, share, synced, syncOf } from '../team/support';
import { startPostgres, startRedis } from './services';

const root = scratchFolder();
const [postgres, redis] = [await startPostgres(root), await startRedis(root)];
let databases = 0;

/** Two processes that start at once on a new database, with the owner on one and an editor on the other. */
async function cluster() {
  const [admin, name] = [openPostgres(postgres.urlOf('postgres')), `team${++databases}`];
  await admin.query(`create database ${name}`).finally(admin.close);
  const database = openPostgres(postgres.urlOf(name));
  onTestFinished(database.close);
  const start = () => runServer('--database', postgres.urlOf(name), '--redis', redis.url);
  const servers = await Promise.all([start(), start()]);
  const [first, second] = servers.toSorted((a, b) => Number(!a.owner.token) - Number(!b.owner.token)) as typeof servers;
  expect([typeof first.owner.token, second.owner.token]).toEqual(['string', undefined]);
  const host = await share(first.owner);
  const link = { ...(await host.link('edit')), server: second.owner.server };
  const stored = async () => new TextDecoder().decode((await storedContents(database, host.id)).files.get('a.story'));
  return { database, start, first, second, host, link, ada: await arrive(link, 'Ada'), stored };
}

test('text, files and presence cross between processes, and a revoked link is cut off in both', async () => {
  const { host, ada, link } = await cluster();
  typeAfter(host.project, 'Bare.', ' Cold.');
  ada.project.edits.writeFiles([['sea.png', utf8('waves')]], 'Add');
  ada.project.team.getState().sync!.setPresence({ at: 'Hall' });
  await eventually(() => sourceOf(ada.project)).toBe(story('Tide', 'Bare. Cold.'));
  await eventually(() => host.project.document.contents()).toEqual(ada.project.document.contents());
  await eventually(() => [...syncOf(host.project)!.peers.values()]).toEqual([{ at: 'Hall' }]);
  await host.api.revokeLink(host.id, link.id);
  await eventually(() => syncOf(ada.project)?.isCutOff).toBe(true);
});

test('all that either process called synced is stored, through compactions, when both are killed', async () => {
  const { database, host, ada, first, second, stored } = await cluster();
  for (let turn = 0; turn < 15; turn++) {
    typeAfter(host.project, 'Bare.', ` a${turn}.`);
    typeAfter(ada.project, 'Tide', ` b${turn}`);
    await Promise.all([synced(host.project, ada.project), compact(database, host.id), compact(database, host.id)]);
  }
  for (const { child } of [first, second]) await kill(child);
  expect((await stored()).match(/ [ab]\d+/g)).toHaveLength(30);
});

test('a lost database shows as not synced, and the work syncs when it is back', async () => {
  const { host, ada, stored } = await cluster();
  await postgres.stop();
  typeAfter(ada.project, 'Bare.', ' Cold.');
  await eventually(() => syncOf(ada.project)).toMatchObject({
    status: 'unsynced',
    reason: 'The server cannot use its database.',
  });
  await postgres.start();
  await synced(ada.project, host.project);
  expect(await stored()).toContain('Bare. Cold.');
});

test('without Redis each process still stores, and they meet again when it is back', async () => {
  const { host, ada, stored } = await cluster();
  await redis.stop();
  typeAfter(host.project, 'Tide', 's');
  typeAfter(ada.project, 'Bare.', ' Cold.');
  await synced(host.project, ada.project);
  expect(await stored()).toBe(story('Tides', 'Bare. Cold.'));
  await redis.start();
  for (const { project } of [host, ada]) await eventually(() => sourceOf(project)).toBe(story('Tides', 'Bare. Cold.'));
});

test('what a process stored while Redis was away reaches the others, though that process has stopped', async () => {
  const { host, ada, second } = await cluster();
  await redis.stop();
  typeAfter(ada.project, 'Bare.', ' Cold.');
  await synced(ada.project);
  await kill(second.child);
  await redis.start();
  await eventually(() => sourceOf(host.project)).toBe(story('Tide', 'Bare. Cold.'));
});

test('a process stops when it is told to, though Redis is away', async () => {
  const { host, first } = await cluster();
  await redis.stop();
  onTestFinished(redis.start);
  typeAfter(host.project, 'Bare.', ' Cold.');
  await synced(host.project);
  first.child.kill('SIGTERM');
  await eventually(() => first.child.exitCode).toBe(0);
});

test('a Redis that refuses to relay stops no process', async () => {
  const { host, first, stored } = await cluster();
  const admin = new Redis(redis.url);
  await admin.acl('SETUSER', 'default', '-publish');
  onTestFinished(
    async () => void (await admin.acl('SETUSER', 'default', '+publish').finally(() => admin.disconnect())),
  );
  typeAfter(host.project, 'Bare.', ' Cold.');
  await eventually(first.output).toContain('Redis failed: NOPERM');
  await synced(host.project);
  expect(await stored()).toContain('Bare. Cold.');
});

test('a database of a newer version is refused untouched', async () => {
  const { database, start } = await cluster();
  await database.query('update fretboard_format set version = 2');
  await database.query('delete from fretboard_links');
  await expect(start()).rejects.toThrow('The database was written by a newer Fretboard');
  expect(await database.query('select * from fretboard_links')).toEqual([]);
});
