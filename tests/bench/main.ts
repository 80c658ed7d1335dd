import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { programOf, readStory } from '../../src/cli/disk';
import { benchGrids, benchStory } from './engine';
import { benchStudio } from './studio';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, long: { type: 'boolean', default: false } },
});
const path = positionals[0] ?? 'samples/the-salt-observatory/the-salt-observatory.story';
const [disk, name] = [readStory(path), basename(path, '.story')];
const { sources } = disk.story;

programOf(disk);
const commands = benchStory(name, sources);
// The audit's tables would otherwise be collected in the middle of a timed compile.
setFlagsFromString('--expose-gc');
runInNewContext('gc')();
if (values.only !== 'studio') benchGrids();
if (values.only !== 'engine') await benchStudio(name, sources.files.get(sources.main)!, commands, values.long);
