import { expect, test } from 'vitest';
import { eventually } from '../studio/browser';
import { LARDER, sitDown, SOUP, watch } from '../team/party-support';
import { runServer, scratchFolder, share } from '../team/support';
import { startPostgres, startRedis } from './services';

const root = scratchFolder();
const [postgres, redis] = [await startPostgres(root), await startRedis(root)];

test('a party plays, is watched and starts afresh across two processes', async () => {
  const start = () => runServer('--database', postgres.urlOf('postgres'), '--redis', redis.url);
  const [first, second] = [await start(), await start()];
  const team = await share(first.owner, { 'a.story': SOUP });
  const play = await team.link('play');
  const [ada, bo] = [await sitDown(play, 'Ada'), await sitDown({ ...play, server: second.owner.server }, 'Bo')];
  const watching = watch(team.project);
  bo.send(LARDER);
  for (const page of [ada, bo]) await eventually(() => page.status()?.score).toBe(10);
  await eventually(watching.inputs).toEqual([[], [LARDER]]);
  expect(await watching.startAfresh()).toBeUndefined();
  await eventually(() => [bo.names(), bo.status()?.score]).toEqual([['1 Ada', '2 Bo'], 0]);
  bo.send('w. chop wood');
  await eventually(() => ada.step(0)?.got).toBe(1);
  bo.close();
  await eventually(() => [ada.names(), ada.step(0)?.got]).toEqual([['1 Ada'], 0]);
});
