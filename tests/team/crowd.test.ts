import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { storedContents } from '../../src/server/contents';
import { digestOf, manifestOf } from '../../src/storage/files';
import { eventually } from '../studio/browser';
import { designer, marksIn, START } from '../studio/designer';
import { dice } from '../support/wandering';
import { share, sharedDatabase, startServer, synced } from './support';

const database = await sharedDatabase();
const SEED = Number(process.env.FUZZ_SEED ?? 20_261);
const KINDS = [
  'type',
  'type',
  'type',
  'erase',
  'gesture',
  'move',
  'nudge',
  'file',
  'replace',
  'undo',
  'undo',
  'drop',
  'offline',
  'online',
  'online',
] as const;

test('twelve people work through dropped connections, end with the same bytes, and undo only their own work', async () => {
  const { owner, log } = await startServer(database);
  const host = await share(owner, START);
  const people = [host, ...(await Promise.all(Array.from({ length: 11 }, (_, at) => host.invite(`Editor ${at}`))))];
  const [members, roll] = [people.map(({ project }) => designer(project)), dice(SEED)];
  for (let serial = 0; serial < 800; serial++) {
    const [who, kind] = [roll(12), KINDS[roll(KINDS.length)]!];
    const { way, project } = people[who]!;
    if (kind === 'drop') way.drop();
    else if (kind === 'offline' || kind === 'online') way.setUp(kind === 'online');
    else await members[who]!.act[kind](roll(1000), serial);
    if (kind === 'online') project.team.getState().sync?.retry();
    await pause(roll(6));
  }
  for (const { way } of people) way.setUp(true);
  await synced(...people.map(({ project }) => project));
  const stored = digestOf(manifestOf((await storedContents(database, host.id)).files));
  for (const { project } of people)
    await eventually(() => digestOf(manifestOf(project.document.contents().files))).toBe(stored);

  expect(members.flatMap(({ trespasses }) => trespasses)).toEqual([]);
  const [left, taken] = [
    marksIn(host.project),
    new Set(members.flatMap(({ erased, undone }) => [...erased, ...undone])),
  ];
  expect(members.flatMap(({ made }) => [...made]).filter((mark) => !left.has(mark) && !taken.has(mark))).toEqual([]);
  expect(Math.min(left.size, taken.size)).toBeGreaterThan(50);
  expect(log).toEqual([]);
}, 180_000);
