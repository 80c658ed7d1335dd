import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { statusOf } from '../../engine/runtime/status';
import { Seat } from '../../src/player/party/seat';
import type { Project } from '../../src/studio/project';
import type { Credentials } from '../../src/studio/team/membership';
import { watchParty } from '../../src/studio/team/party-watch';
import { eventually } from '../studio/browser';

export const SOUP = readFileSync('samples/soup-for-the-ferry/soup-for-the-ferry.story', 'utf8');
export const LARDER = 'w. chop wood. chop wood. chop wood. chop wood. take turnip. e. n. take all. s. s. take all. n';

/** A play link's page. Opening it with the same `stored` is a reload. */
export function openPage({ server, token }: Credentials, stored = new Map<string, string>()) {
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => void stored.set(key, value),
  };
  const seat = new Seat({ server, token, storage, signal: closing.signal, onChange: () => undefined });
  return {
    seat,
    stored,
    close: () => closing.abort(),
    send: (input: string) => seat.own!.playthrough.send(input),
    names: () => seat.view.peers.map((peer) => `${peer.seat} ${peer.name}`),
    status: () => seat.own && statusOf(seat.own.playthrough.session.world),
    step: (at: number) => seat.own?.standing().arcs[0]?.steps[at],
    read: () => seat.own?.playthrough.transcript(),
  };
}

export async function knock(link: Credentials, name: string) {
  const page = openPage(link);
  await eventually(() => page.seat.publication !== undefined).toBe(true);
  page.seat.join(name);
  return page;
}

export async function sitDown(link: Credentials, name: string) {
  const page = await knock(link, name);
  await eventually(() => page.seat.view.trouble ?? page.seat.own !== undefined).toBe(true);
  return page;
}

export function watch({ team, signal }: Project) {
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const watching = watchParty(team.getState().membership!, AbortSignal.any([signal, closing.signal]));
  return {
    ...watching,
    inputs: () => watching.getState().seats?.map(({ turns }) => turns.flatMap(({ input }) => input ?? [])),
  };
}
