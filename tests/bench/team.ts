import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { utf8 } from '../../src/storage/files';
import { createDocument } from '../../src/studio/document/document';
import { documentFor } from '../../src/studio/document/loading';
import { teamApi } from '../../src/studio/team/api';
import { startSync } from '../../src/studio/team/sync';
import { tokenInFragment } from '../../src/team/protocol';
import { teamServer } from '../e2e/support/team';
import { report } from './stories';

const [SECONDS, KEYS_A_SECOND] = [20, 5];

const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)]!;

/** The real server in a process of its own, and the page's own syncing, with no screen, in this one. */
export async function benchTeam(name: string, text: string) {
  Object.assign(globalThis, { WebSocket });
  setMaxListeners(0);
  const server = await teamServer();
  const owner = { server: server.address, token: tokenInFragment(new URL(server.ownerLink).hash)! };
  const contents = { main: 'a.story', files: new Map([['a.story', utf8(text)]]) };
  const [api, record] = [teamApi(owner), documentFor(contents)];
  const memory = (field: string) =>
    Math.round(
      Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid()}/status`, 'utf8'))![1]) / 1024,
    );

  async function team(size: number, signal: AbortSignal) {
    const { id } = await api.addProject(record.seed, name, record.state);
    const { token } = await api.makeLink(id, { role: 'edit', label: '' });
    const editors = Array.from({ length: size }, (_, at) => {
      const document = createDocument(record, contents);
      const membership = { ...owner, token, project: id, role: 'edit' } as const;
      return { document, sync: startSync({ document, membership, signal, name: `Editor ${at}`, title: () => name }) };
    });
    while (editors.some(({ sync }) => sync.getState().status !== 'synced')) await pause(10);
    return editors;
  }

  /** Each key is a letter of its own, and moves the typist's cursor. Gives how long each took to reach each other editor. */
  async function typing(editors: Awaited<ReturnType<typeof team>>, keysASecond: number) {
    const [typedAt, times] = [new Map<string, number>(), new Array<number>()];
    const work = editors.map(async ({ document, sync }, at) => {
      const source = document.shared.sources.get('a.story')!;
      source.observe(({ delta }, { local }) => {
        const keys = local ? '' : delta.map(({ insert }) => insert ?? '').join('');
        for (const key of keys) times.push(performance.now() - typedAt.get(key)!);
      });
      for (let left = SECONDS * keysASecond; left > 0; left--) {
        await pause((Math.random() * 2000) / keysASecond);
        const [key, place] = [
          String.fromCharCode(0x4e00 + typedAt.size),
          Math.floor((source.length * at) / editors.length),
        ];
        typedAt.set(key, performance.now());
        source.insert(place, key);
        sync.setPresence({ cursor: document.anchorAt({ file: 'a.story', offset: place }) });
      }
    });
    await Promise.all(work);
    while (times.length < typedAt.size * (editors.length - 1)) await pause(10);
    return times;
  }

  const first = new AbortController();
  const times = await typing(await team(12, first.signal), KEYS_A_SECOND);
  for (const share of [50, 95, 100])
    report(`${name}, 12 editors: an edit reaches another, percentile ${share}`, percentile(times, share / 100), 'ms');
  first.abort();

  const [second, teams] = [new AbortController(), new Array<Awaited<ReturnType<typeof team>>>()];
  while (teams.length < 50) teams.push(await team(4, second.signal));
  const busy = (await Promise.all(teams.map((editors) => typing(editors, 0.5)))).flat();
  report('200 connections over 50 projects: the server’s memory', memory('VmRSS'), 'MB');
  report('Its peak, since the database was made', memory('VmHWM'), 'MB');
  report('With 100 keys a second in all, percentile 95', percentile(busy, 0.95), 'ms');
  second.abort();
  await server.remove();
}
