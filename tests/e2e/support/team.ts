import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The real `fretboard team`, on a scratch folder. `stop` and `start` keep its port and its data. */
export async function teamServer() {
  const data = mkdtempSync(join(tmpdir(), 'fretboard-team-'));
  const cli = process.env.FRETBOARD_CLI ?? 'dist/cli/fretboard.js';

  async function run(port: string) {
    const child = spawn(process.execPath, [cli, 'team', '--data', data, '--port', port], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(child, 'exit');
    const [output] = await Promise.race([once(child.stdout, 'data'), ended]);
    return { child, ended, links: String(output).match(/^http\S+/gm) ?? [] };
  }

  let running = await run('0');
  const [address, ownerLink] = running.links as [string, string];
  async function stop() {
    running.child.kill('SIGKILL');
    await running.ended;
  }
  return {
    address,
    ownerLink,
    stop,
    pid: () => running.child.pid,
    start: async () => void (running = await run(new URL(address).port)),
    async remove() {
      await stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
