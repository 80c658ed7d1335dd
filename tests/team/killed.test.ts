import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { fingerprint, utf8 } from '../../src/storage/files';
import { sharedTypesOf } from '../../src/studio/document/shared-types';
import { teamApi } from '../../src/studio/team/api';
import { typeAfter } from '../studio/browser';
import { sized } from '../support/thorough';
import { dice } from '../support/wandering';
import { kill, runServer, scratchFolder, share, syncOf, withEmptyData } from './support';

const KILLS = sized(15, 50);
const data = withEmptyData(scratchFolder());

test(`the server is killed ${KILLS} times, and nothing that was shown as synced is missing`, async () => {
  let server = await runServer('--data', data);
  const { token } = server.owner;
  const host = await share(server.owner);
  const people = [host, await host.invite('Ada'), await host.invite('Bo')];
  const [roll, shownSynced] = [dice(Number(process.env.FUZZ_SEED ?? 20_261)), new Set<number>()];
  let serial = 0;
  const unconfirmed = people.map(({ project }) => {
    const marks: number[] = [];
    project.team
      .getState()
      .sync!.subscribe(({ status }) => status === 'synced' && marks.splice(0).forEach((mark) => shownSynced.add(mark)));
    return marks;
  });

  async function work(who: number, milliseconds: number) {
    const { project } = people[who]!;
    project.team.getState().sync!.retry();
    for (const until = Date.now() + milliseconds; Date.now() < until; await pause(roll(20))) {
      // Waiting for the word has the kill fall just after it, as often as just before.
      if (syncOf(project)?.status !== 'synced' && roll(20) > 0) continue;
      unconfirmed[who]!.push(++serial);
      typeAfter(project, 'Bare.', ` m${serial}m`);
      if (serial % 10 === 0) project.edits.writeFiles([[`${serial}.png`, utf8(`image ${serial}`)]], 'Add');
    }
  }

  for (let round = 0; round < KILLS; round++) {
    const lasting = 100 + roll(600);
    const working = people.map((_, who) => work(who, lasting));
    await pause(lasting - roll(100));
    await kill(server.child);
    await Promise.all(working);
    // The pages still lead to the old port, so they cannot make good what it lost before it has been looked at.
    server = await runServer('--data', data);
    const [api, doc] = [teamApi({ ...server.owner, token }), new Y.Doc()];
    Y.applyUpdate(doc, await api.state(host.id));
    const [text, { files }] = [sharedTypesOf(doc).sources.get('a.story')!.toString(), await api.project(host.id)];
    const isThere = (mark: number) =>
      text.includes(` m${mark}m`) && (mark % 10 > 0 || files.includes(fingerprint(utf8(`image ${mark}`))));
    expect(
      [...shownSynced].filter((mark) => !isThere(mark)),
      `after kill ${round + 1}`,
    ).toEqual([]);
    for (const { way } of people) way.leadTo(server.owner.server);
  }
  expect(shownSynced.size).toBeGreaterThan(KILLS);
}, 600_000);
