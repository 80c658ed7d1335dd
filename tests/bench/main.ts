import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { internalsOf } from '../../engine/library/story';
import { readStory, validStory } from '../../src/cli/disk';
import { benchGrids, benchStory } from './engine';
import { benchHints } from './hints';
import { benchExportCommand, benchLimits } from './limits';
import { benchMutations } from './mutations';
import { benchChart, benchSimulation } from './pacing';
import { benchScript } from './script';
import { benchAgainstSharpee } from './sharpee';
import { benchStudio } from './studio';
import { benchTeam } from './team';
import { benchViews } from './views';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, long: { type: 'boolean', default: false } },
});
const path = positionals[0] ?? 'samples/the-salt-observatory/the-salt-observatory.story';
const name = basename(path, '.story');
const compiled = internalsOf(validStory(readStory(path)));
const { sources } = compiled.compilation;

if (values.only === 'mutations') {
  for (const story of positionals) benchMutations(story, readFileSync(story, 'utf8'));
  process.exit();
}
if (values.only === 'hints') {
  benchHints(name, compiled.program);
  process.exit();
}
if (values.only === 'views') {
  await benchViews();
  process.exit();
}
if (values.only === 'script') {
  await benchScript();
  process.exit();
}
if (values.only === 'team') {
  await benchTeam(name, sources.files.get(sources.main)!);
  process.exit();
}
if (values.only === 'export') {
  benchExportCommand(name, path);
  process.exit();
}
if (values.only === 'limits') {
  benchLimits();
  process.exit();
}

if (values.only === 'pacing') {
  benchSimulation(name, path);
  await benchChart(name, sources.files.get(sources.main)!);
  process.exit();
}

const commands = benchStory(name, sources);
// The audit's tables would otherwise be collected in the middle of a timed compile.
setFlagsFromString('--expose-gc');
runInNewContext('gc')();
if (process.env.SHARPEE_MODULE) await benchAgainstSharpee(process.env.SHARPEE_MODULE, name, sources, commands);
if (values.only !== 'studio') benchGrids();
if (values.only !== 'engine') await benchStudio(name, sources.files.get(sources.main)!, commands, values.long);
