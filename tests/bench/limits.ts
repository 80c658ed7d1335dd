import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rankedStory, report, winnableGrid } from './stories';

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A whole command's time, and its most memory. */
export function benchCommand(name: string, words: string[]) {
  const start = performance.now();
  const command = ['--import', TELL_MEMORY, 'dist/cli/fretboard.js', ...words];
  const { stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] });
  report(name, (performance.now() - start) / 1000, 's');
  report(`${name}, most memory`, Number(stderr.trim().split('\n').at(-1)) / 1024, 'MB');
}

/** How long the whole `audit` command takes on very large stories, and in how much memory. */
export function benchLimits() {
  const folder = mkdtempSync(join(tmpdir(), 'fretboard-bench-'));
  const stories = {
    '2,000 scores and ranks': rankedStory(2000),
    '1,000 rooms': winnableGrid(1000),
    '5,000 rooms': winnableGrid(5000),
  };
  for (const [name, text] of Object.entries(stories))
    for (const seconds of ['5', '20']) {
      const path = join(folder, 'large.story');
      writeFileSync(path, text);
      benchCommand(`${name}: audit for ${seconds} s`, ['audit', path, '--seconds', seconds]);
    }
  rmSync(folder, { recursive: true });
}
