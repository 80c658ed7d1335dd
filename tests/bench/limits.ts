import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '../../engine/compiler/compile';
import { textOf } from '../../engine/compiler/text/sources';
import { convert, TARGETS } from '../../engine/export/convert';
import { gridStory, median, rankedStory, repairableGrid, report, winnableGrid } from './stories';

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A whole command's time, and its most memory. */
export function benchCommand(name: string, words: string[]) {
  const start = performance.now();
  const command = ['--import', TELL_MEMORY, 'dist/cli/fretboard.js', ...words];
  const { stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] });
  report(name, (performance.now() - start) / 1000, 's');
  report(`${name}, most memory`, Number(stderr.trim().split('\n').at(-1)) / 1024, 'MB');
}

/** The whole `check` and `export` commands, in turn. */
export function benchExportCommand(name: string, path: string) {
  const folder = mkdtempSync(join(tmpdir(), 'fretboard-bench-'));
  const written = (file: string, text: string) => {
    writeFileSync(join(folder, file), text);
    return join(folder, file);
  };
  const secondsFor = (...words: string[]) => {
    const start = performance.now();
    execFileSync(process.execPath, ['dist/cli/fretboard.js', ...words], { stdio: 'ignore' });
    return (performance.now() - start) / 1000;
  };
  const arc =
    'define arc the walk\n  chapter out "Out"\n    step on "Go on"\n      when the player has visited the Cell alalalbe\nend arc\n';
  const stories = {
    [name]: path,
    '1,000 rooms': written('grid.story', gridStory(1000)),
    '1,000 rooms, with 3,000 repairs': written('repairable.story', repairableGrid(1000)),
    '1,000 rooms, with an arc': written(
      'arc.story',
      `${gridStory(1000).replace('  use scoring\n', '$&  use arcs\n')}\n${arc}`,
    ),
    '1,000 rooms in Chord 4.2': written('later.story', textOf(convert(compile(gridStory(1000)), '4.2').story.sources)),
  };
  for (const [title, story] of Object.entries(stories)) {
    const commands = [['check'], ...TARGETS.map((to) => ['export', '--to', to])];
    const output = (verb: string) => (verb === 'export' ? ['-o', join(folder, 'out.story')] : []);
    const runs = Array.from({ length: 9 }, () =>
      commands.map((words) => secondsFor(...words, story, ...output(words[0]!))),
    );
    commands.forEach((words, at) => report(`${title}: ${words.join(' ')}`, median(runs.map((run) => run[at]!)), 's'));
  }
  rmSync(folder, { recursive: true });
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
